### The ladder of difficulty.

ladder-level = Niveau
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
ladder-start = { $fit ->
    [too-easy] Même le niveau le plus dur, { $level }, est trop facile pour { $player }.
    [too-hard] Même le niveau le plus facile, { $level }, est trop dur pour { $player }.
   *[nearest] { $player } devrait commencer au niveau { $level }.
}
ladder-start-rough = Il faudrait plus de parties pour être sûr de ce niveau.
ladder-wins-in-ten = Victoires en dix parties au niveau 0
ladder-play-at = Niveau à jouer
ladder-placed = { $fit ->
    [too-easy] { $level } (encore trop facile)
    [too-hard] { $level } (encore trop dur)
   *[nearest] { $level }
}
ladder-about =
    L'échelle ci-dessous va du niveau le plus facile au plus dur. Pour trouver le vôtre, pas besoin
    d'ordinateur. { $rule }
ladder-wins-there = Son taux de victoire y est de { $rate }, sur { $games }.
ladder-shortcut =
    Pour trouver votre niveau plus vite, jouez dix parties au niveau 0 et comptez vos victoires. Dix
    parties prouvent moins qu'un taux connu : ce tableau peut donc vous envoyer
    moins loin qu'un joueur qui gagne aussi souvent. Tenez ensuite le score.
ladder-games = Chaque taux repose sur { $each }.
ladder-chart = Les victoires à chaque niveau
ladder-chart-about =
    Un cercle marque le niveau de départ de chaque joueur. Les chiffres valent pour { $player }.
ladder-overview-about = { $thresholds ->
    [yes] Sous le nom d'une figurine, son seuil de renfort. Un cercle
   *[no] Un cercle
} marque le niveau de départ de chaque joueur simulé. Les chiffres de droite valent pour
    { $player }.
ladder-in-ten = Trouver votre niveau en dix parties
ladder-details = Les chiffres de chaque niveau
ladder-paste = Les niveaux, à coller dans un scénario
ladder-variant = Niveau { $level }

## A person's record

record = Vous avez { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
} en { $games } au niveau { $level } : { $values }.
record-play = Jouez au niveau { $level } : { $values }.
record-nearest = C'est là que vous seriez le plus près de { $middle } de victoires.
record-too-easy = D'après vos résultats, même ce niveau, le plus dur, est trop facile pour vous.
record-too-hard = D'après vos résultats, même ce niveau, le plus facile, est trop dur pour vous.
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
tuning-result =
    Avec ce réglage, { $player } obtient { $rate } de victoires sur { $games } ({ $range }).
tuning-more-games =
    Cette fourchette dépasse la tolérance : il faut plus de parties, et --games { $games } la
    resserrerait assez.
tuning-too-fine = Aucun nombre de parties permis ne ramènerait cette fourchette à la tolérance.
tuning-more-values =
    Davantage de valeurs ou une tolérance plus large en donneraient peut-être un meilleur.
tuning-search =
    Une cible est atteinte par le plus petit changement trouvé, compté en crans depuis les valeurs
    du scénario, qui s'en approche à { $tolerance ->
        [one] { $tolerance } point
       *[other] { $tolerance } points
    } près. La recherche a porté sur { $settings ->
        [one] { $settings } réglage
       *[other] { $settings } réglages
    } et { $games }. Valeurs essayées : { $keys }.
tuning-target = Cible { $target }
tuning-unknown = pas encore sûr
tuning-chart = Les victoires avec les valeurs ajustées
tuning-chart-about =
    Le meilleur joueur, sur { $games } en dehors de la recherche, avec des fourchettes à
    { $confidence }.
tuning-variant = { $reached ->
    [yes] { $target } de victoires
   *[no] Au plus près de { $target } de victoires
}
tuning-own-values = Les valeurs du scénario lui-même.
