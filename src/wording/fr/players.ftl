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

## What each does

player-described = { $label } : { $does }
player-manner = { $player } { $kind ->
    [script] suit quelques consignes fixes
    [trained] a répété cette mission
   *[ahead] imagine la suite de ses ordres
}
player-trained-does = s'est exercé à cette mission sur d'autres parties, { $learnt ->
    [yes] et donne l'ordre qu'il a appris à juger le meilleur.
   *[no] sans rien trouver de mieux que la meilleure tactique.
}
player-ahead-does =
    imagine les prochains coups { $tries } fois pour chacun de ses meilleurs ordres avant de choisir, sans rien
    savoir de plus qu'à la table.
habit-takes-goal = atteint son but dès que possible.
habit-when = { $when } { $habit }.
habit = { $heading ->
    [stay] { $manner ->
        [running] reste sur place
        [firing] tire sur place
        [guarding] se défend sur place
       *[fighting] combat sur place
    }
    [enemy] { $manner ->
        [running] court vers l'ennemi
        [firing] s'approche en tirant
        [guarding] s'approche en garde
       *[fighting] attaque
    }
    [away] { $manner ->
        [running] s'enfuit
        [firing] recule en tirant
        [guarding] recule en garde
       *[fighting] recule en combattant
    }
    [own_goal] { $manner ->
        [running] court vers son propre but
        [firing] va vers son propre but en tirant
        [guarding] va vers son propre but en garde
       *[fighting] va vers son propre but en combattant
    }
    [goal] { $manner ->
        [running] court vers le but
        [firing] va vers le but en tirant
        [guarding] va vers le but en garde
       *[fighting] va vers le but en combattant
    }
    [friend] rejoint un allié
   *[door] va vers la porte
}

## How they do

players-chart = Les victoires de chaque joueur
players-chart-about = { $others ->
    [0] { $games } par joueur.
   *[other] { $games } par joueur, mais { $fewer }.
} Le vrai taux est très probablement entre les deux traits (fourchette à { $confidence }).
players-who = Ce sont des programmes, et aucun ne mesure une personne : { $each }.
players-described = Dans une tactique, chaque Griffon suit la première consigne qui s'applique.{ $siege ->
    [yes] { " " }Comme il n'y a pas de tâche, « le but » désigne les cases de départ.
   *[no] { "" }
}
players-details = Ce que fait chaque joueur, et ses chiffres
players-table-about =
    Chacun a joué { $games }. Les renforts sont comptés par partie, et le bonus par test de carte
    d'action.

## What can be learnt from them

loophole = Le plan simpliste « { $name } » gagne { $rate } des parties : { $beats ->
    [yes] plus que toute tactique{ $nears ->
        [yes] , et presque autant que le joueur entraîné, sinon plus.
       *[no] .
    }
   *[no] presque autant que le joueur entraîné, sinon plus.
}{ $others ->
    [0] { "" }
   *[other] { " " }Trop efficace aussi : { $each }.
}
loopholes = Plans simplistes, et leurs victoires sur { $games } : { $each }.
loophole-rate = « { $name } » ({ $rate })
