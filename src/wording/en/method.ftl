### How the results were measured. Only here do the statisticians have names.

method-games =
    hybrid-balance { $version } played complete solo games of Rackham's Hybrid, with seed { $seed }.
    The Virtual Player of François Bruntz's solo rules ran the Scorpions. Every value that was
    played is in scenario.toml, and the figures are in the CSV files and results.json.
method-details = The statistics and the training
method-statistics =
    The range of a win rate is Wilson's interval at { $confidence }. A verdict uses a wider one,
    which allows for having picked the best player. Differences are paired game by game, with
    Newcombe's interval, and are called real only after a Holm-adjusted McNemar test. A range covers
    luck, not an error in a value or in the reading of a rule.
method-training =
    The trained player learnt from { $games } of its own, by the starting rules and by other
    thresholds and readings, and it plays all of those. For any other variant, a new player trains
    for as long. Another seed trains a slightly different player, and the ranges allow for that.
method-training-stand-ins =
    A new player also trains for the harder end of the stand-ins that matter most, and one trains on
    for all the drawn sets together. The other ends are played without practice, so they may seem
    harder than they are.
method-tension =
    A chance of winning is the trained player's own estimate, calibrated by Platt scaling on other
    games.
method-ladder =
    The ladder's levels, and where each player starts, were chosen on other games than those that
    its rates come from.
method-corrected =
    The points of a threshold's curve and the trials of other stand-ins play fewer games, and their
    rates are corrected for the luck that the starting rules had in those games.
method-routines = A routine is a script of the scenario's policies table. --policy takes its name{ $count ->
    [0] .
   *[other] , or { $names }.
}
method-name = { $name } for { $player }
