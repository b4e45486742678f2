### The ladder of difficulty.

ladder-level = Level
ladder-order = Level 0 is the scenario as it stands; lower levels are easier, higher ones harder.
ladder-thresholds =
    The number for a figure is its reinforcement threshold: once destroyed, it returns on a d10 of
    { $reading ->
        [over] that or more
       *[under] that or less
    }, and never at 0.
ladder-rule = Go up one level after a win, and down one after a loss.
ladder-only-zero =
    There is only level 0: changing these values did not move the chances of winning enough to make
    another level.
ladder-start = { $player } should start at level { $level }.
ladder-start-too-easy = Even the hardest level, { $level }, is too easy for { $player }.
ladder-start-too-hard = Even the easiest level, { $level }, is too hard for { $player }.
ladder-wins-in-ten = Wins in ten games at level 0
ladder-play-at = Level to play
ladder-still-easy = { $level } (still too easy)
ladder-still-hard = { $level } (still too hard)
