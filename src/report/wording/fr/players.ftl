### The simulated players.

player-script = la tactique « { $name } »
player-trained = le joueur entraîné
player-ahead = { $tries ->
    [8] le joueur qui anticipe
    [one] le joueur qui anticipe (1 essai)
   *[other] le joueur qui anticipe ({ $tries } essais)
}
player-script-label = Tactique « { $name } »
player-trained-label = Joueur entraîné
player-ahead-label = { $tries ->
    [8] Joueur qui anticipe
    [one] Joueur qui anticipe (1 essai)
   *[other] Joueur qui anticipe ({ $tries } essais)
}
