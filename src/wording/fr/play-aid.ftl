### The play aid. It must fit on the two sides of a sheet, so every word counts.

aid-title = { $scenario } : aide de jeu
aid-to-report = Retour aux résultats
aid-stand-ins =
    † signale ce qui repose sur une supposition de cet outil. Pour une figurine, seuls les nombres
    sont supposés, et pour une carte, son effet. Si vous avez la règle ou la carte éditée, suivez-la.
aid-credit = D'après les règles en solitaire de François Bruntz pour Hybrid, de Rackham.
aid-map = Le plateau, case par case
aid-pick = Choisissez ce que vous jouez, et tous les nombres suivent :

aid-mission = La mission
aid-tracks = Tours et santé
aid-track-round = Tour
aid-track-later = Hors jeu au départ :
aid-wound = Une blessure ôte 1 de santé : barrez la plus haute case. À 0, la figurine est détruite.

aid-round = À chaque tour
aid-draw =
    Piochez des cartes d'action valant 1d{ $die } : { $hand } au tour 1, puis { $draw } par tour,
    sans dépasser { $hand } en main.
aid-reinforcements-lead = Renforts :
aid-reinforcements = lancez 1d10 par Scorpion détruit{ $sacrificed ->
    [yes] , sacrifiés compris
    [no] , sauf les sacrifiés
   *[none] { "" }
}. Il revient indemne sur { $each }.
aid-returns-on = { $faces } ({ $name })
aid-entry = Tout Scorpion qui arrive, au début ou plus tard, { $count ->
    [one] prend l'entrée { $only }
   *[other] tire son entrée au d{ $die } : { $each }{ $again ->
        [yes] { "\u00a0" }; au-delà, relancez
       *[no] { "" }
    }
}.
aid-entrance = { $faces }{ "\u00a0→\u00a0n°\u00a0" }{ $entrance }
aid-no-room = Faute de place, il y attend, et réessaie au tour suivant.
aid-counters =
    Battez les pions d'activation du Scorpion, et donnez-en un, face cachée, à chaque Scorpion en jeu.
    Placez les vôtres à votre guise, puis révélez-les tous.
aid-initiative = { $opposed ->
    [yes] Tirez à pile ou face le camp qui commence. Les camps activent ensuite une figurine à tour de
        rôle, dans l'ordre de leurs pions.
   *[no] Activez chaque Griffon une fois, dans l'ordre de votre choix.
}

aid-griffons = Vos Griffons
aid-griffon-turn =
    Un Griffon se déplace, puis frappe, tire ou se met en garde ; ou bien il ajoute sa capacité de
    Mouvement à son déplacement, et ne fait rien d'autre. Déplacements et jets se règlent comme pour un
    Scorpion.{ $cards ->
        [yes] { " " }Avant une attaque, vous pouvez jouer une carte d'action et ajouter sa valeur au SR.
       *[no] { "" }
    }
aid-griffon-walk = Un Griffon peut ajouter sa capacité de Mouvement à son déplacement. { $costs }

aid-activation = Activer un Scorpion
aid-first-row = { $random ->
    [yes] Si sa table parle d'un d10, lancez-en un seul pour toutes les lignes. Jouez
   *[no] Jouez
} uniquement la première ligne de sa table qui s'applique. Un ennemi est à portée de charge ou de
    mouvement si ces cases suffisent pour venir à son contact : socle à socle, par un côté et non par un coin.{ $aims ->
    [yes] { " " }Une proie est visée en priorité.
   *[no] { "" }
}
aid-move-lead = Déplacement :
aid-move = au plus court, en s'arrêtant au contact. { $costs }
aid-costs = Un pas coûte 1, même en diagonale ; ajoutez { $door ->
    [0] { "" }
   *[other] { $door } pour ouvrir une porte,{ " " }
}{ $squeeze } pour frôler en diagonale un mur ou une figurine, { $leave } pour rompre le contact.
aid-strike-lead = Frappe :
aid-strike = sur l'ennemi au contact qui a le moins de santé.
aid-sight-lead = En ligne de vue :
aid-sight =
    à toute distance, si ni mur ni porte fermée ne coupe la ligne entre les centres des deux cases. Les
    figurines ne bloquent pas la vue.
aid-fire-lead = Tir :
aid-fire =
    seulement si la ligne le dit, après le déplacement, jamais au contact. Visez l'ennemi le plus
    proche à portée et à découvert (ni mur, ni porte fermée, ni figurine entre eux), { $melee ->
        [yes] même dans une mêlée.
       *[no] mais jamais dans une mêlée.
    }
aid-guard-lead = Combat Défensif :
aid-guard =
    jusqu'à sa prochaine activation, un jet de parade contre chaque frappe réussie, pas contre les
    tirs. Une réussite annule le coup.
aid-test-lead = Jets :
aid-test =
    le d10 doit faire au plus le SR, soit santé actuelle + bonus + capacité. Le 10 échoue toujours ;
    le 1 réussit toujours{ $factor ->
        [1] .
       *[other] , et l'attaque inflige alors ses blessures ×{ $factor }.
    }
aid-card-test-lead = Test de carte d'action :
aid-card-test =
    avant chaque jet d'un Scorpion, parades comprises, lancez 1d10. Sur { $threshold } ou moins,
    ajoutez 1d{ $die } points d'action au SR{ $chain ->
        [yes] , et recommencez jusqu'à un échec.
       *[no] , une seule fois.
    }
aid-hinder =
    Contre une attaque, vous pouvez ensuite jouer une Entrave : une carte, dont la valeur est ôtée du SR.
    Le Joueur Virtuel n'y répond pas.
aid-scorpion-hand =
    Les Scorpions piochent aussi des cartes d'action, comme vous. Ils ajoutent leur plus forte à une
    attaque dont le SR est inférieur à { $below }, avant votre Entrave.

aid-reactions = Réactions
aid-abilities = Capacités.
aid-rolled-abilities = d6 de { $mode ->
    [offensive] Frappe.
    [firing] Tir.
   *[defensive] Parade.
}
aid-face = ({ $face }){ "\u00a0" }{ $effect }.
aid-ability = { $name } : { $effect }.

aid-events = Cartes Événement
aid-deck = { $side ->
    [scorpion] Le Joueur Virtuel en pioche une au premier contact et une au premier sang, et la garde
    jusqu'à pouvoir la jouer.
   *[griffon] Aux deux mêmes moments, vous piochez ensuite l'une de celles-ci :
}
aid-card-lead = { $name }{ $copies ->
    [1] ,
   *[other] { " " }×{ $copies },
}
aid-card = { $when } : { $effect }.

aid-ladder = Choisir son niveau
aid-level = Cette feuille vaut pour le niveau { $level } :
aid-level-about = { $values }. Victoires simulées : { $rates }.
aid-rate-for = { $rate } pour { $player }
aid-par = Le niveau { $level } est le plus proche d'une partie face à un ami.
aid-target = Pour gagner { $target } des parties :
aid-tuned = { $changes }. { $reached ->
    [yes] Avec ce réglage,
   *[no] Ce n'est que le plus proche trouvé :
} { $player } a gagné { $rate } de { $games }.
