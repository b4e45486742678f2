### What `check` prints.

check-playable = { $scenario } : le scénario est jouable.
check-symbols = # mur, . sol, + porte, G départ des Griffons, * objectif, X sortie, 1-9 entrées
check-side = Camp
check-side-name = { $side ->
    [griffon] Griffon
   *[scorpion] Scorpion
}
check-type = Type
check-figures = Figurines
check-rank = Classe
check-health = VN
check-move = Déplacement
check-range = Portée
check-size = Socle
check-reinforcement = Renfort
check-mission = Mission. { $time }
check-reactions = Réactions pour { $who } :
check-scripts = Tactiques des Griffons : { $count ->
    [0] aucune.
   *[other] { $names }.
}
check-cards = Cartes Événement{ $side ->
    [griffon] { " " }du Griffon
   *[scorpion] { "" }
} : { $count ->
    [0] aucune.
   *[other] { $names }.
}
check-variants = Variantes : { $count ->
    [0] aucune.
   *[other] { $names }.
}
check-warnings = { $count ->
    [0] Aucun avertissement.
    [one] 1 avertissement : voir plus haut.
   *[other] { $count } avertissements : voir plus haut.
}
