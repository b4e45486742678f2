### How the results were measured. Only here do the statisticians have names.

method-games =
    hybrid-balance { $version } played complete solo games of Rackham's Hybrid, with seed { $seed }.
    The Virtual Player of François Bruntz's solo rules ran the Scorpions. Every value that was
    played is in scenario.toml, and the figures are in the CSV files and results.json.
method-statistics =
    The range of a win rate is Wilson's interval at { $confidence }. A verdict uses a wider one,
    which allows for having picked the best player. Differences are paired game by game, with
    Newcombe's interval, and are called real only after a Holm-adjusted McNemar test. A range covers
    the luck of the dice, not an error in a value or in the reading of a rule.
method-ladder =
    The ladder's levels were chosen on other games than those that its rates come from.
method-corrected =
    The points of a threshold's curve and the ends of a stand-in's range play fewer games, and their
    rates are corrected for the luck that the unchanged rules had in those games.
method-routines = A routine is a script of the scenario's policies table. --policy takes its name{ $count ->
    [0] .
   *[other] , or { $names }.
}
method-name = { $name } for { $player }
