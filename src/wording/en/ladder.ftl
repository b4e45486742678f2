### The ladder of difficulty.

ladder-level = Level
ladder-order = Level 0 has the starting rules; lower levels are easier, higher ones harder.
ladder-thresholds =
    The number for a figure is its reinforcement threshold: once destroyed, it returns on a d10 of
    { $reading ->
        [over] that or more
       *[under] that or less
    }, and never at 0.
ladder-card-test =
    The action-card test is a d10 before each Scorpion roll: on that number or less, the Scorpion
    gains action points.
ladder-rule =
    Keep a score: +{ $win } for a win, −{ $loss } for a loss. When the score reaches +{ $limit }, go up
    a level; at −{ $limit }, go down one; then count from 0 again. Each time that you turn back, double
    that limit.
ladder-only-zero =
    There is only level 0: changing these values did not move the chances of winning enough to make
    another level.
ladder-start = { $fit ->
    [too-easy] Even the hardest level, { $level }, is too easy for { $player }.
    [too-hard] Even the easiest level, { $level }, is too hard for { $player }.
   *[nearest] { $player } should start at level { $level }.
}
ladder-start-rough = It would take more games to be sure of this level.
ladder-wins-in-ten = Wins in ten games at level 0
ladder-play-at = Level to play
ladder-placed = { $fit ->
    [too-easy] { $level } (still too easy)
    [too-hard] { $level } (still too hard)
   *[nearest] { $level }
}
ladder-about =
    The ladder below runs from the easiest level to the hardest. To find your own, you need no
    computer. { $rule }
ladder-wins-there = There it wins { $rate } of { $games }.
ladder-shortcut =
    To find your level sooner, play ten games at level 0 and count your wins. Ten games prove less
    than a rate that is known, so this table may send you less far than a
    player who wins as often. Keep score from there.
ladder-games = Each rate comes from { $each }.
ladder-chart = Wins at each level
ladder-chart-about = A ring marks where each player should start. The figures are for { $player }.
ladder-overview-about = { $thresholds ->
    [yes] Under a figure's name is its reinforcement threshold. A ring
   *[no] A ring
} marks where each simulated player should start. The figures on the right are for { $player }.
ladder-in-ten = Find your level in ten games
ladder-details = Every level's figures
ladder-paste = The levels, to paste into a scenario
ladder-variant = Level { $level }

## A person's record

record = You won { $wins } of { $games } at level { $level }: { $values }.
record-play = Play at level { $level }: { $values }.
record-nearest = That is where you would win nearest to { $middle } of your games.
record-too-easy = By your record, even this level, the hardest, is too easy for you.
record-too-hard = By your record, even this level, the easiest, is too hard for you.
record-range = { $same ->
    [yes] Your record points to no other level ({ $confidence } range).
   *[no] Your true level may be anywhere from { $low } to { $high } ({ $confidence } range); more
        games would narrow that.
}

## Values tuned for a win rate

tuning-setting = { $reach ->
    [reached] To win { $target }: { $changes }.
    [unsettled] These games cannot tell whether { $target } is reached. The nearest setting found:
        { $changes }.
    [missed] The target of { $target } was not reached. The nearest setting found: { $changes }.
   *[beyond] The target of { $target } is out of reach of these values. The nearest setting found:
        { $changes }.
}
tuning-result = Then { $player } wins { $rate } of { $games } ({ $range }).
tuning-more-games =
    That range is wider than the tolerance: more games are needed, and --games { $games } would
    narrow it enough.
tuning-too-fine = No allowed number of games would narrow that range to the tolerance.
tuning-more-values = More values or a wider tolerance may find one.
tuning-search =
    A target is reached by the smallest change found, in steps from this scenario's values, that
    comes within { $tolerance ->
        [one] 1 point
       *[other] { $tolerance } points
    } of it. The search varied { $keys }, over { $settings ->
        [one] 1 setting
       *[other] { $settings } settings
    } and { $games }.
tuning-target = Target { $target }
tuning-unknown = not yet known
tuning-chart = Wins with the tuned values
tuning-chart-about =
    The best player, in { $games } that the search never saw, with { $confidence } ranges.
tuning-variant = { $reached ->
    [yes] { $target } wins
   *[no] Nearest to { $target } wins
}
tuning-own-values = The scenario's own values.
