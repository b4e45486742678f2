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
player-trained-does =
    s'est exercé à cette mission sur d'autres parties, et donne l'ordre qu'il a appris à juger le
    meilleur.
player-ahead-does =
    imagine la suite de la partie { $tries } fois pour chaque ordre avant de choisir, sans rien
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

players-verdict = { $verdict } pour { $player }, avec { $rate } de victoires sur { $games }.
players-chart = Les victoires de chaque joueur
players-chart-about = { $others ->
    [0] { $games } par joueur.
   *[other] { $games } par joueur, mais { $fewer }.
} Le vrai taux est très probablement entre les deux traits (fourchette à { $confidence }).
players-scope =
    Tous ces joueurs sont des programmes, et aucun ne représente une personne. Qui joue mieux que le
    meilleur d'entre eux gagne au moins aussi souvent.
players-described =
    Ce que fait chaque joueur. Dans une tactique, chaque Griffon suit la première consigne qui
    s'applique.
players-details = Les chiffres de chaque joueur
players-table-about =
    Chacun a joué { $games }. Les pertes et le temps sont les deux façons de perdre. Les renforts
    sont comptés par partie, et le bonus par test de carte d'action.
players-wider =
    La fourchette d'un verdict tient compte du choix du meilleur parmi plusieurs joueurs : elle peut
    être plus large que celle de ce joueur.
