### What happens in the games: endings, wounds, reinforcements and action points.

## Endings

endings = { $lost ->
    [0] With { $player }, the Griffons lost no game.
   *[other] With { $player }, the Griffons lose { $casualties } of their games to casualties and
        { $time } to the clock.
}
endings-by-mission =
    With { $player }, the Griffons lose { $lost } of their games. The mission alone loses { $share }
    of { $games }, whatever the Scorpions do.
endings-length = On average a game ends in round { $rounds } of { $limit }, and costs { $griffons } Griffons.
endings-traps = Traps deal { $wounds } wounds a game.
endings-details = How and when games end
endings-chart = How games end
endings-chart-about = { $games } for each player.
showcases = See for yourself, move by move and roll by roll:
showcase = { $showcase ->
    [typical-win] A typical win
    [typical-loss] A typical loss
    [closest-game] The closest game
   *[cheap-trick] The cheap trick
}
showcase-about = (game { $game }, { $won ->
    [yes] won
   *[no] lost
} { $round ->
    [0] at set-up
   *[other] in round { $round }
})

## Tension

tension =
    With { $player }, { $share } of the games are decided by the end of round { $round } of
    { $rounds }. In { $comebacks } of all games the Griffons come back to win from a chance of under
    25%, and in { $collapses } they lose from one of over 75%.
tension-chart = Games decided by the end of each round
tension-chart-about =
    { $games }. A game is decided once it is over, or the chance of winning stays under 10% or over
    90% to the end.

## Wounds

wounds-none = No Griffon was wounded in any game.
wounds =
    The Griffons take { $wounds } wounds a game. The largest source, with { $share } of them:
    { $source }.
wounds-chart = What wounds the Griffons most
wounds-details = Every source of wounds
wounds-table-about = Damage beyond a Griffon's last point of health is not counted.
harm-blows = { $figure }, { $mode ->
    [firing] shots
    [defensive] ripostes
   *[other] melee
}
harm-sacrifice = { $figure }, sacrifice
harm-turned = Turned Griffons
harm-trap = Trap “{ $name }”
harms-attacks = Attacks
harms-sacrifices = Sacrifices
harms-events = Events
harms-traps = Traps
board = The deadliest square is { $square }, with { $share } of all the Griffons who fell.
board-none = No Griffon fell in any game.
board-chart = Where Griffons fall
board-chart-about = { $games } with { $player }. The darker the red, the more fell there. { $key }
board-wall = wall
board-start = G: start
board-objective = *: objective
board-exit = X: exit
board-door = +: door
board-entrance = digits: the Scorpions' entrances
board-place = { $letter }: { $place }
board-falls = { $share } of the falls

## Reinforcements

reinforcements =
    Against { $player }, { $mean } clones come back as reinforcements in an average game: { $each }.
reinforcements-of-type = { $figure } { $mean }
reinforcements-details = Reinforcements, by game and by round
reinforcements-chart = Reinforcements in one game
reinforcements-legend = { $figure } (threshold { $threshold })
arrivals-chart = Reinforcements by round

## Action points

bonus =
    Before each Scorpion roll, a d10 may add action points: the action-card test. An average game has
    { $tests } of these, of which { $bonuses } ({ $share }) give a bonus, for { $points } points in all.
bonus-details = The odds of each bonus
bonus-chart = Action-point bonus of one test
bonus-chart-about = { $tests ->
    [one] 1 test
   *[other] { $tests } tests
} against { $player }. The dots are what arithmetic says the dice should give.
bonus-means =
    A test gave { $simulated } action points on average, where the exact law of the dice gives
    { $exact }.
