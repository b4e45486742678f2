### The rules in words. A user's name has no known gender, so nothing agrees with it, and it
### never follows "de".

## Figures

rule-figure-of-side = { $name } ({ $side ->
    [griffon] Griffon
   *[scorpion] Scorpion
})
rule-turned-figure = { $name } (aux mains du Scorpion)
rule-profile = classe { $rank }, santé { $health }, déplacement { $squares }
rule-firing-range = portée { $squares }
rule-large-base = socle de 2 × 2 cases
rule-no-doors = n'ouvre pas les portes
rule-headcount = { $count ->
    [1] { $name }
   *[other] { $name }{ "\u00a0" }×{ $count }
}
rule-force = { $side ->
    [griffon] Vous commencez
   *[scorpion] Le Joueur Virtuel commence
} { $starts ->
    [yes] avec : { $first }.
   *[no] sans figurine.
}{ $comes ->
    [yes] { " " }En réserve : { $later }.
   *[no] { "" }
}

## Places, locks, groups and triggers

rule-start = la zone de départ
rule-exit = la sortie
rule-place = la zone « { $name } »
rule-place-at = { $place } ({ $squares })
rule-places = Le plateau comprend { $places }.
rule-lock = Verrou « { $name } » : { $count ->
    [one] la porte en { $doors } compte comme un mur tant qu'il n'est pas ouvert.
   *[other] les portes en { $doors } comptent comme des murs tant qu'il n'est pas ouvert.
}
rule-group = Le groupe { $griffons ->
    [yes] du Griffon
   *[no] du Scorpion
} « { $name } » ({ $figures })
rule-group-in = { $later ->
    [yes] { $group } attend d'être appelé, puis entre dans { $place }.
   *[no] { $group } est déployé dans { $place }.
}
rule-group-by-entrance = { $later ->
    [yes] { $group } attend d'être appelé, puis tire ses entrées au sort.
   *[no] { $group } tire ses entrées au sort à la mise en place.
}
rule-group-never-returns = { $arrival } Il ne revient jamais.
rule-cue-round = au début du tour { $round }
rule-cue-task = dès que la tâche { $number } est accomplie
rule-cue-enters = la première fois qu'un Griffon s'arrête dans { $place }
rule-unlocks = le verrou « { $name } » s'ouvre
rule-brings = { $count ->
    [one] le groupe { $names } est appelé
   *[other] les groupes { $names } sont appelés
}
rule-trap = ce Griffon subit { $wounds ->
    [one] { $wounds } blessure
   *[other] { $wounds } blessures
}
rule-trigger = Déclencheur « { $name } » : { $cue }, { $threshold ->
    [0] il ne se passe rien.
    [10] { $effects }.
   *[other] lancez 1d10 ; sur { $threshold } ou moins, { $effects }.
}
rule-rise =
    Règle maison : à partir du tour 3, le jet de renfort réussit à chaque tour sur { $faces ->
        [one] { $faces } face
       *[other] { $faces } faces
    } de { $more ->
        [yes] plus
       *[no] moins
    } qu'au tour précédent. Un seuil de 0 ne réussit jamais.
rule-limit = Règle maison : { $most ->
    [0] aucune figurine ne revient en renfort.
    [1] un seul renfort par tour. Lancez d'abord pour les classes les plus hautes, jusqu'à une réussite.
   *[other] au plus { $most } renforts par tour. Lancez d'abord pour les classes les plus hautes, jusqu'à ce nombre.
}

## The mission. A task is an infinitive.

rule-mission-to-last = Les Griffons doivent tenir { $rounds ->
    [one] { $rounds } tour.
   *[other] { $rounds } tours.
}
rule-mission-of-one = Les Griffons ont { $rounds ->
    [one] { $rounds } tour
   *[other] { $rounds } tours
} pour { $task }.
rule-mission-of-many = Les Griffons ont { $rounds ->
    [one] { $rounds } tour
   *[other] { $rounds } tours
} pour { $first }, puis { $last }.
rule-mission-of-list = Les Griffons ont { $rounds ->
    [one] { $rounds } tour
   *[other] { $rounds } tours
} pour accomplir { $tasks ->
    [one] cette tâche :
   *[other] ces tâches, dans l'ordre :
}
rule-survivors = Au moins { $count ->
    [one] { $count } Griffon doit
   *[other] { $count } Griffons doivent
} survivre.
rule-protect = Les Griffons perdent aussitôt si { $who } tombe.
rule-tally = { $done } sur { $steps }
rule-task-by = { $task } ({ $who } seulement)
rule-task-opens = { $task } ; alors{ $sure ->
    [yes] { " " }{ $effects }
   *[no] , si le dé le permet, { $effects }
}
rule-take = prendre { $count ->
    [one] { $count } objectif
   *[other] { $count } objectifs
}
rule-take-method = On prend un objectif en s'arrêtant dessus.
rule-quota = { $count ->
    [one] { $count } { $name }
   *[other] { $count } figurines { $name }
}
rule-destroy = détruire { $victims }
rule-destroy-method = Une destruction compte à tout moment, mais pas un sacrifice.
rule-reach = atteindre { $place }
rule-reach-method = On atteint une zone en s'y arrêtant.
rule-carry = porter l'objet de { $from } à { $to }
rule-carry-method = On ramasse et on livre l'objet en s'arrêtant sur place ; un porteur qui tombe le lâche.
rule-hold = tenir { $place } pendant { $rounds ->
    [one] { $rounds } tour
   *[other] { $rounds } tours
}
rule-hold-method = Une zone est tenue à chaque fin de tour où elle compte un Griffon et aucun Scorpion.
rule-escape = évacuer { $count ->
    [one] { $count } Griffon
   *[other] { $count } Griffons
} par { $place }
rule-escape-method = Un Griffon est évacué dès qu'il s'arrête sur l'issue indiquée.

## Reaction tables

rule-quoted = « { $name } »
rule-type-in-groups = { $name } de { $groups }
rule-turned-griffon = Griffon retourné par { $card }
rule-house-table = { $title } (règle maison)

## The conditions of rows

rule-if = Si { $conditions } :
rule-always = Toujours :
rule-otherwise = Sinon :
rule-condition = { $condition ->
    [engaged] la figurine { $holds ->
        [yes] est au contact d'un ennemi
       *[no] n'est au contact d'aucun ennemi
    }
    [enemy_in_reach] { $holds ->
        [yes] un ennemi est { $range }
       *[no] aucun ennemi n'est { $range }
    }
    [enemy_in_sight] { $holds ->
        [yes] un ennemi est en ligne de vue
       *[no] aucun ennemi n'est en ligne de vue
    }
    [clear_shot] la figurine { $holds ->
        [yes] a une cible à découvert
       *[no] n'a pas de cible à découvert
    }
    [badly_wounded] la figurine { $holds ->
        [yes] est blessée et réduite à 1 de santé
       *[no] n'est pas réduite à 1 de santé par ses blessures
    }
    [blocked_by_door] { $holds ->
        [yes] une porte fermée, impossible à contourner, lui barre la route
       *[no] aucune porte ne lui barre la route
    }
    [alerted] la figurine { $holds ->
        [yes] est en alerte (elle a été blessée, ou a commencé une activation en voyant un ennemi)
       *[no] n'est pas encore en alerte (jamais blessée, ni activée en vue d'un ennemi)
    }
    [carrying] la figurine { $holds ->
        [yes] porte l'objet
       *[no] ne porte pas l'objet
    }
   *[always] l'impossible se produit
}
rule-in-reach = { $holds ->
    [yes] { $goal } est { $range }
   *[no] { $goal } n'est pas { $range }
}
rule-basic-range = à portée de Mouvement Basique
rule-running-range = à portée de son meilleur Mouvement
rule-charge-range = à portée de charge
rule-normal-range = à portée de déplacement normal
rule-range-in-squares = { $squares ->
    [unknown] { $range }
    [one] { $range } ({ $squares } case)
   *[other] { $range } ({ $squares } cases)
}
rule-is = la figurine { $holds ->
    [yes] est de type { $name }
   *[no] n'est pas de type { $name }
}
rule-amount = { $relation ->
    [below] moins de { $number }
    [at-most] { $number } ou moins
    [at-least] { $number } ou plus
    [above] plus de { $number }
    [unequal] autre chose que { $number }
   *[equal] { $number }
}
rule-round = on { $relation ->
    [below] est avant le tour { $number }
    [at-most] est au tour { $number } ou avant
    [at-least] est au tour { $number } ou après
    [above] est après le tour { $number }
    [unequal] n'est pas au tour { $number }
   *[equal] est au tour { $number }
}
rule-compares = { $quantity ->
    [health] sa santé vaut { $amount }
    [enemy_distance] le nombre de cases à parcourir jusqu'au contact d'un ennemi vaut { $amount }
   *[d10] son d10 donne { $amount }
}

## The actions of rows. Each is an infinitive.

rule-nearest = l'ennemi le plus proche
rule-its-prey = sa proie
rule-weakest = Proie : l'ennemi qui a le moins de santé.
rule-carrier = Proie : le porteur de l'objet si possible, sinon tout ennemi.
rule-of-type = Proie : { $name } si possible, sinon tout ennemi.
rule-goal = le but de la mission
rule-friend = l’allié dont dépend la mission, sinon l’allié le plus proche
rule-own-goal = son propre objectif
rule-door = cette porte
rule-stay = rester sur place
rule-stay-in-contact = rester socle à socle avec { $goal }
rule-stay-on-goal = rester sur { $goal }
rule-move-away = s'éloigner de l'ennemi{ $squares ->
    [unknown] { "" }
    [one] { " " }de { $squares } case
   *[other] { " " }de { $squares } cases au plus
}
rule-move-into-contact = venir socle à socle avec { $goal }
rule-move-towards = avancer { $squares ->
    [unknown] vers { $goal }
    [one] de { $squares } case vers { $goal }
   *[other] de { $squares } cases au plus vers { $goal }
}
rule-move-then = { $movement }, puis { $deed }
rule-sacrifice = { $in_contact ->
    [yes] se sacrifier
   *[no] se sacrifier en cas de contact avec un ennemi
}{ $wounds ->
    [unknown] { "" }
    [one] { "\u00a0" }: { $wounds } blessure à chaque ennemi au contact
   *[other] { "\u00a0" }: { $wounds } blessures à chaque ennemi au contact
}
rule-sacrifice-at-door = se sacrifier en cas de contact avec la porte, qui est détruite
rule-strike = { $in_contact ->
    [yes] passer en Combat Offensif
   *[no] frapper en cas de contact
}
rule-fire = { $squares ->
    [unknown] tirer s'il y a une cible
    [0] ne rien faire, faute d'arme de tir
    [one] tirer s'il y a une cible à { $squares } case
   *[other] tirer s'il y a une cible à { $squares } cases au plus
}
rule-guard = passer en Combat Défensif
rule-auto = { $squares ->
    [0] frapper en cas de contact, sinon passer en Combat Défensif
   *[other] frapper en cas de contact, sinon tirer, sinon passer en Combat Défensif
}
rule-with-ability = { $deed } ({ $ability })
rule-with-choice = { $deed } ({ $choice ->
    [basic] capacité Basique
    [best] meilleure capacité
   *[d6] capacité tirée au d6
})

## Abilities

rule-level = { $level ->
    [basic] Basique
    [novice] Novice
    [skilled] Confirmé
    [expert] Expert
    [master] Maître
   *[heroic] Héroïque
}
rule-ability = { $mode ->
    [offensive] Frappe
    [defensive] Parade
    [firing] Tir
   *[moving] Mouvement
} { $basic ->
    [yes] { $level }
   *[no] de niveau { $level }
}
rule-attacks = { $attacks ->
    [1] { "" }
   *[other] { $attacks } attaques à{ " " }
}{ $wounds ->
    [one] { $wounds } blessure
   *[other] { $wounds } blessures
}
rule-parry = { $riposte ->
    [0] parade simple
    [one] riposte à { $riposte } blessure
   *[other] riposte à { $riposte } blessures
}
rule-sr = SR{ "\u00a0" }{ $change }
rule-at-sr = SR{ "\u00a0" }{ $change }, { $effect }
rule-stride = +{ $squares ->
    [one] { $squares } case
   *[other] { $squares } cases
} de déplacement

## Event cards. Each speaks of "une figurine".

rule-selected = { $side ->
    [griffon] figurine du Griffon
    [scorpion] figurine du Scorpion
   *[any] figurine quelconque
}
rule-rank-from = { $figure } de classe { $least } ou plus
rule-ranks = { $figure } de classe { $span ->
    [0] { $least }
    [1] { $least } ou { $most }
   *[other] { $least } à { $most }
}
rule-not-activated = { $figure } pas encore activée
rule-timing = { $timing ->
    [on_death] sur la prochaine { $figure } à tomber
    [after_loss] quand un Scorpion s'active, sur une { $figure } détruite
   *[at_once] { $aimed ->
        [yes] aussitôt, sur une { $figure }, au hasard
       *[no] aussitôt
    }
}
rule-modifier = { $change } { $mode ->
    [offensive] aux frappes
    [defensive] aux parades
   *[firing] aux tirs
}
rule-healing = { $wounds ->
    [one] { $wounds } blessure soignée
   *[other] { $wounds } blessures soignées
} à chaque activation
rule-boost = { $gains }, { $for_life ->
    [yes] jusqu'à sa mort
   *[no] pour ce tour
}
rule-no-effect = aucun effet
rule-mutate = sur { $threshold } ou moins au d10, la figurine gagne 1 de santé, sinon elle subit 1 blessure
rule-swarm = { $change } aux tirs des Griffons pendant { $rounds ->
    [one] ce tour
   *[other] { $rounds } tours, celui-ci compris
}
rule-burst = chaque Griffon à son contact subit { $wounds ->
    [one] { $wounds } blessure
   *[other] { $wounds } blessures
}
rule-infect-like =
    sur { $threshold } ou moins au d10, la figurine se relève indemne dans le camp du Scorpion, avec
    son profil et les réactions du type { $name }
rule-infect =
    sur { $threshold } ou moins au d10, la figurine se relève indemne dans le camp du Scorpion, avec
    son profil et les réactions d'un Griffon retourné
rule-reroll = les { $griffons ->
    [yes] Griffons
   *[no] Scorpions
} relancent leur prochain jet raté
rule-revive = la figurine revient aussitôt par une entrée tirée au sort, sans agir ce tour-ci
