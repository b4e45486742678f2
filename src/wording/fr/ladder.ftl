### The ladder of difficulty.

ladder-level = Niveau
ladder-label = { $start ->
    [yes] Conseillé{ "\u00a0" }{ $level }
   *[no] { $level }
}
ladder-order =
    Le niveau 0 suit les règles de départ ; les niveaux négatifs sont plus faciles, les positifs plus
    durs.
ladder-thresholds =
    Le nombre donné pour une figurine est son seuil de renfort : détruite, elle revient sur un d10
    { $reading ->
        [over] supérieur ou égal
       *[under] inférieur ou égal
    }, et jamais à 0.
ladder-card-test =
    Le test de carte d'action est un d10 avant chaque jet d'un Scorpion : sur ce nombre ou
    moins, il gagne des points d'action.
ladder-rule =
    Tenez un score : +{ $win } par victoire, −{ $loss } par défaite. Dès qu'il atteint +{ $limit },
    montez d'un niveau ; à −{ $limit }, descendez d'un niveau ; puis repartez de 0. Chaque fois que
    vous faites demi-tour, doublez cette limite.
ladder-only-zero =
    Il n'y a que le niveau 0 : changer ces valeurs n'a pas assez modifié les chances de victoire
    pour faire un autre niveau.
ladder-fairest = { $fit ->
    [too-easy] Même le niveau le plus dur, { $level }, est trop facile pour { $player }
    [too-hard] Même le niveau le plus facile, { $level }, est trop dur pour { $player }
   *[nearest] Pour { $player }, le niveau le plus équilibré est { $rough ->
        [yes] à peu près { $level }
       *[no] { $level }
    }
} : { $rate } de victoires sur { $games }.
ladder-out-of-reach = Aucun niveau n'est assez { $hard ->
    [yes] dur
   *[no] facile
} pour { $players } : il faudrait modifier la mission elle-même.
ladder-about = Commencez au niveau conseillé, puis laissez vos parties vous guider. { $rule }
ladder-games = Chaque taux repose sur { $each }.
ladder-chart = Les victoires à chaque niveau
ladder-chart-about =
    Un cercle marque le niveau le plus équilibré de chaque joueur. Les chiffres suivent l'ordre de la
    légende.
ladder-paste = Les niveaux, à coller dans un scénario
ladder-variant = Niveau { $level }

## A person's record

record = Vous avez { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
} en { $games } au niveau { $level } : { $values }.
record-play = Jouez au niveau { $level } : { $values }.
record-score =
    Votre score est de { $score }, à +{ $win } par victoire et −{ $loss } par défaite. À +{ $limit }, vous
    montez d'un niveau ; à −{ $limit }, vous descendez.
record-out-of-reach = D'après vos résultats, même ce niveau, { $hard ->
    [yes] le plus dur, est trop facile
   *[no] le plus facile, est trop dur
} pour vous.
record-range = { $same ->
    [yes] Vos résultats ne désignent aucun autre niveau (fourchette à { $confidence }).
   *[no] Votre vrai niveau peut aller de { $low } à { $high } (fourchette à { $confidence }) ;
        d'autres parties le préciseraient.
}

## Values tuned for a win rate

tuning-setting = { $reach ->
    [reached] Pour gagner { $target } des parties : { $changes }.
    [unsettled] Ces parties ne disent pas si la cible de { $target } est atteinte. Réglage le plus
        proche : { $changes }.
    [missed] La cible de { $target } n'est pas atteinte. Réglage le plus proche : { $changes }.
   *[beyond] La cible de { $target } est hors de portée de ces valeurs. Réglage le plus proche :
        { $changes }.
}
tuning-other = Ou bien, choix { $number } : { $changes }.
tuning-result =
    Avec ce réglage, { $player } obtient { $rate } de victoires sur { $games } ({ $range }).
tuning-fair = { $sure ->
    [yes] C'est équilibré : bien à l'intérieur de la zone de { $low } à { $high }.
   *[no] C'est dans la zone d'équilibre de { $low } à { $high }, même si la fourchette en déborde.
}
tuning-more-games =
    Une fourchette dépasse la tolérance : il faut plus de parties, et --games { $games } la
    resserrerait assez.
tuning-too-fine = Aucun nombre de parties permis ne trancherait : élargissez --tolerance.
tuning-more-values =
    Pour une cible manquée, essayez davantage de valeurs ou une tolérance plus large.
tuning-search = La recherche visait de petits changements, à { $tolerance ->
    [one] { $tolerance } point
   *[other] { $tolerance } points
} au plus de leur cible. Elle a fait varier { $keys }, sur { $settings ->
    [one] { $settings } réglage
   *[other] { $settings } réglages
} et { $games }.
tuning-target = Cible { $target }
tuning-numbered = { $number ->
    [1] { $name }
   *[other] { $name }, choix { $number }
}
tuning-chart = Les victoires avec les valeurs ajustées
tuning-chart-about =
    Le meilleur joueur, sur { $games } en dehors de la recherche, avec des fourchettes à
    { $confidence }.
tuning-variant = { $reached ->
    [yes] { $target } de victoires
   *[no] Au plus près de { $target } de victoires
}
tuning-own-values = Les valeurs du scénario lui-même.
