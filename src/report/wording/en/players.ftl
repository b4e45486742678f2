### The simulated players.

player-script = the “{ $name }” routine
player-trained = the trained player
player-ahead = { $tries ->
    [8] the player who thinks ahead
    [one] the player who thinks ahead (1 try)
   *[other] the player who thinks ahead ({ $tries } tries)
}
player-script-label = Routine “{ $name }”
player-trained-label = Trained player
player-ahead-label = { $tries ->
    [8] Thinks ahead
    [one] Thinks ahead (1 try)
   *[other] Thinks ahead ({ $tries } tries)
}
