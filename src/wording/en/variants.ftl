### What variants and thresholds change.

## Variants

variants-none = There is no variant to compare. Add one under [variants], or use compare --vary.
variants-none-real =
    In these games, no variant changes the wins for { $player } by more than luck could.
variants-weightiest =
    With the starting rules, { $player } wins { $rate }. Of the variants tried, these move that
    most:
variant-weighty = { $subject }: it wins { $rate } ({ $points } points).
variant-baseline = Starting rules
variant-subject = { $name } — { $changes }
variant-skipped = “{ $name }” is skipped: it changes no value.
variant-own = { $name }: the scenario's own values, so no game's outcome differs.
variant-idle = { $subject }: no game's outcome differs with { $player }.
variant-never-rolled = Never rolled in these games: { $keys }.
variant-effect = { $real ->
    [yes] { $subject }: the win rate with { $player } { $rises ->
        [yes] rises
       *[no] falls
    } from { $before } to { $after } ({ $points } points, { $confidence } range { $range }).
   *[no] { $subject }: the win rate with { $player } goes from { $before } to { $after }
        ({ $points } points, { $confidence } range { $range }), which could be luck.
}
variant-other = { $player } by { $points } points
variant-others = It does move { $others }.
variant-new-best = The best player becomes { $player }.
variant-new-verdict = The verdict for { $player } becomes { $verdict }.
variant-is-real = { $changed ->
    [no] same outcomes
   *[yes] { $real ->
        [yes] real
       *[no] may be luck
    }
}
variants-cut =
    Those are the largest effects among { $variants } variants. The table has the best player of
    each; the JSON and summary.csv have every player.
variants-chart = { $cut ->
    [yes] The { $shown } largest effects of variants
   *[no] Effect of each variant
}
variants-chart-about =
    { $games } with { $player }, which wins { $rate } with the starting rules. To the right of
    zero, the Griffons win more. The ticks are { $confidence } ranges.
variants-details = Every variant
variants-table = The figures for every player
variants-table-about =
    Every variant plays the same { $games } with the same dice. A change is in points of win rate.
    It is called real only if it passes a test that allows for the luck of the dice and of any training,
    and for the number of comparisons. A verdict is for the player beside it, the best in that variant.{ $stopped ->
        [yes] {" "}A player who was clearly behind there stopped after { $fewest }.
       *[no] {""}
    }

## Curves and grids

thresholds-details = What each threshold does
thresholds =
    Each chart moves one threshold and leaves the others alone, with { $player }. The steeper the
    line, the more that threshold matters.
threshold-ends = { $key }: wins { $first } at 0, and { $last } at { $top }.
curve-own = this scenario
curve-about =
    { $games } for each point. The figures are the best win rate in percent, and the shading is its
    { $confidence } range.
heat-map = Win rate of the best player, in percent
heat-map-about = { $games } for each cell and player. A question mark is too near an edge to tell.
heat-map-framed = framed: fair, { $band }
grid-table = The same as a table
grid-table-about =
    Wins of the best player in { $games }, with a column for each value of: { $key }. A star is fair, and
    a question mark too near an edge to tell.
grid-fair = Settings shown to be fair: { $fair } of { $count }.
grid-nearest = In these games, this came nearest to the middle of the fair band: { $changes }.
grid-no-better = The nearest to the middle of the fair band is not shown to beat the starting rules.
grid-variant = Nearest to fair
