### The ladder of difficulty.

ladder-level = Level
ladder-label = { $start ->
    [yes] Advised{ "\u00a0" }{ $level }
   *[no] { $level }
}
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
ladder-fairest = { $fit ->
    [too-easy] Even the hardest level, { $level }, is too easy for { $player }, which wins
    [too-hard] Even the easiest level, { $level }, is too hard for { $player }, which wins
   *[nearest] For { $player }, the fairest level is { $rough ->
        [yes] about { $level }
       *[no] { $level }
    }: it wins
} { $rate } of { $games } there.
ladder-out-of-reach = No level is { $hard ->
    [yes] hard
   *[no] easy
} enough for { $players }: that would take a change to the mission itself.
ladder-about = Begin at the advised level, and let your own games move you. { $rule }
ladder-games = Each rate comes from { $each }.
ladder-chart = Wins at each level
ladder-chart-about = A ring marks each player's fairest level. The figures follow the legend's order.
ladder-paste = The levels, to paste into a scenario
ladder-variant = Level { $level }

## A person's record

record = You won { $wins } of { $games } at level { $level }: { $values }.
record-play = Play at level { $level }: { $values }.
record-score =
    Your score is { $score }, at +{ $win } for a win and −{ $loss } for a loss. At +{ $limit } you go up a
    level, and at −{ $limit } down.
record-out-of-reach = By your record, even this level, { $hard ->
    [yes] the hardest, is too easy
   *[no] the easiest, is too hard
} for you.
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
tuning-other = Or, as choice { $number }: { $changes }.
tuning-result = Then { $player } wins { $rate } of { $games } ({ $range }).
tuning-fair = { $sure ->
    [yes] That is fair: well inside the band of { $low } to { $high }.
   *[no] That is inside the fair band of { $low } to { $high }, though its range crosses an edge.
}
tuning-more-games =
    A range is wider than the tolerance: more games are needed, and --games { $games } would narrow
    it enough.
tuning-too-fine = No allowed number of games would tell: widen --tolerance.
tuning-more-values =
    More values or a wider tolerance may find a setting for a target that was not reached.
tuning-search = The search looked for small changes within { $tolerance ->
    [one] 1 point
   *[other] { $tolerance } points
} of their target. It varied { $keys }, over { $settings ->
    [one] 1 setting
   *[other] { $settings } settings
} and { $games }.
tuning-target = Target { $target }
tuning-numbered = { $number ->
    [1] { $name }
   *[other] { $name }, choice { $number }
}
tuning-chart = Wins with the tuned values
tuning-chart-about =
    The best player, in { $games } that the search never saw, with { $confidence } ranges.
tuning-variant = { $reached ->
    [yes] { $target } wins
   *[no] Nearest to { $target } wins
}
tuning-own-values = The scenario's own values.
