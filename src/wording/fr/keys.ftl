### A scenario's keys and values. A name goes in brackets, as its gender is not known.

key-with-value = { $number ->
    [yes] { $key } { $value }
   *[no] { $key } ({ $value })
}
key-unplayable = { $count ->
    [one] Un réglage injouable est écarté
   *[other] { $count } réglages injouables sont écartés
}{ $cut ->
    [yes] . Parmi eux :
   *[no] .
} { $each }
key-unplayable-point = { $values } ({ $fault }).
key-thresholds = { $count ->
    [one] seuil de renfort ({ $each })
   *[other] seuils de renfort ({ $each })
}
key-reinforcement = seuil de renfort ({ $figure })
key-force = { $side ->
    [griffon] effectif des Griffons ({ $figure })
   *[scorpion] effectif du Scorpion ({ $figure })
}
key-destroy = figurines à détruire ({ $figure })
key-group-figures = effectif du groupe « { $group } » ({ $figure })
key-both-decks = toutes les cartes Événement, celles du Griffon comprises
key-mode = { $mode ->
    [offensive] Combat Offensif
    [defensive] Combat Défensif
    [firing] Tir
   *[moving] Mouvement
}
key-figure = { $field ->
    [name] nom
    [name_fr] nom français
    [rank] classe
    [nv] Valeur Naturelle
    [move] déplacement
    [range] portée de tir
    [size] taille du socle
    [charge] bonus de charge
    [opens_doors] ouverture des portes
    [sacrifice] dégâts du sacrifice
    [reactions] table de réactions
   *[other] { $field }
} ({ $figure })
key-figure-mode = { $field ->
    [bonus] bonus en { $mode } ({ $figure })
   *[mastery] maîtrise en { $mode } ({ $figure })
}
key-ability = { $field ->
    [sr] bonus au seuil de réussite
    [damage] dégâts
    [attacks] attaques
    [riposte] riposte
   *[move] déplacement en plus
} de la capacité { $level } en { $mode }
key-event = { $field ->
    [name] nom
    [name_fr] nom français
    [copies] exemplaires
    [deck] pioche
    [play] moment de jeu
    [side] camp visé
    [min_rank] classe minimale
    [max_rank] classe maximale
    [not_activated] restriction aux figurines non activées
    [kind] effet
    [offensive] bonus d'attaque
    [defensive] bonus de défense
    [firing] modificateur de tir
    [move] bonus de déplacement
    [heal] soins
    [lasts] durée
    [threshold] seuil
    [rounds] nombre de tours
    [damage] dégâts
    [reactions] table de réactions
   *[other] { $field }
} de la carte « { $card } »
key-part = { $table ->
    [groups] groupe
    [tasks] tâche
    [triggers] déclencheur
    [policies] tactique
    [places] zone
    [locks] verrou
   *[reactions] table de réactions
} « { $name } »
key-of-part = { $field ->
    [name_fr] nom français
    [kind] nature
    [count] nombre demandé
    [rounds] tours à tenir
    [type] type de figurine
    [place] zone
    [from] case de départ
    [to] destination
    [by] figurines autorisées
    [side] camp
    [start] zone de départ
    [reactions] table de réactions
    [returns] retour en renfort
    [round] tour
    [task] tâche
    [enters] zone de déclenchement
    [threshold] seuil
    [unlock] verrous ouverts
    [bring] groupes appelés
    [wounds] blessures
    [rows] consignes
    [order] ordre d'activation
    [boost_below] limite pour jouer une carte
    [hinder_above] limite pour une Entrave
   *[other] { $field }
} ({ $part })
key-rule = { $key ->
    [board-map] le plateau
    [bonus-threshold] test de carte d'action
    [bonus-die] dé des points d'action
    [bonus-chain] surenchère après un test réussi
    [cards-hand] cartes d'action en main
    [cards-draw] cartes d'action piochées par tour
    [cards-scorpions] main de cartes d'action du Scorpion
    [cards-tables_boost_below] niveau de réussite sous lequel un Scorpion joue une carte
    [cards-die] valeur maximale d'une carte d'action
    [combat-perfect_multiplier] facteur de dégâts sur un 1 naturel
    [deck-enabled] cartes Événement
    [deck-scorpions] cartes Événement du Scorpion
    [mission-objectives] objectifs à prendre
    [mission-escape] Griffons à faire sortir
    [mission-survivors] Griffons devant survivre
    [mission-protect] figurines à protéger
    [mission-rounds] nombre de tours
    [movement-door_cost] coût d'ouverture d'une porte
    [movement-squeeze_cost] coût d'un passage étroit
    [movement-disengage_cost] coût d'un désengagement
    [readings-reinforcement_roll] jet de renfort
    [readings-sacrificed_return] retour des figurines sacrifiées
    [readings-fire_into_melee] tir dans une mêlée
    [returns-rise] hausse des seuils de renfort à chaque tour
    [returns-limit] maximum de renforts par tour
   *[other] { $plain }
}

value-switch = { $holds ->
    [yes] oui
   *[no] non
}
value-word = { $word ->
    [under] au plus le seuil
    [over] au moins le seuil
    [basic] basique
    [skilled] confirmée
    [expert] experte
    [master] de maître
    [heroic] héroïque
    [at_once] aussitôt
    [on_death] à une mort
    [after_loss] après une perte
    [round] un tour
    [life] toute la partie
    [any] les deux camps
    [griffon] Griffons
    [scorpion] Scorpions
    [boost] renforcement
    [mutate] mutation
    [swarm] essaim
    [burst] explosion
    [infect] infection
    [reroll] relance
    [revive] résurrection
    [engaged_first] les engagés d'abord
    [weakest_first] les plus faibles d'abord
    [roster] l'ordre de la liste
   *[other] { $plain }
}
value-long = voir le fichier du scénario
value-replaced = remplacement
value-unchanged = aucun changement
