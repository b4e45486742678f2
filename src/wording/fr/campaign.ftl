### One set of rules over many missions.

campaign-name = Une campagne de { $count ->
    [one] { $count } mission
   *[other] { $count } missions
}
campaign-title = { $name } : les mêmes règles partout
campaign-aim = { $count ->
    [one] Une seule mission est étudiée ici.
   *[other] Ici, { $count } missions sont étudiées côte à côte.
}
campaign-of = { $mission } : { $text }
campaign-in-mission = dans la mission { $mission }
fault-many-missions = une campagne compte { $limit } missions au plus, et celle-ci en a { $count }
    .help = faites-en plusieurs campagnes
campaign-answer = Avec les règles de départ, le jeu { $fair ->
    [0] ne se révèle équilibré dans aucune mission
    [one] se révèle équilibré dans 1 mission sur { $count }
   *[other] se révèle équilibré dans { $fair } missions sur { $count }
}.
campaign-group = { $verdict ->
    [too_hard] Trop dur
    [fair] Équilibré
    [too_easy] Trop facile
    [undecided] Trop juste pour trancher
   *[fault] Mission en cause
} : { $missions }.
campaign-bands =
    Chaque mission est jugée selon sa propre zone d'équilibre. Ici, les joueurs sont des programmes.
campaign-stand-ins =
    Pour { $missions }, les résultats reposent sur des données provisoires : nous avons dû supposer des
    valeurs, des cartes et des règles. Ils décrivent ces scénarios, pas le jeu édité.
campaign-starts = Commencez au niveau { $starts }.
campaign-start-in = { $level } pour { $mission }
campaign-one-sided = À sens unique à tous les niveaux, et donc sans effet sur l'échelle : { $missions }.
campaign-topic-play = Que jouer dans chaque mission ?
campaign-play-own = Aucun niveau ne change le vainqueur : il faudrait modifier la mission elle-même.
campaign-best =
    Pour garder les mêmes valeurs dans toutes les missions, à la place des niveaux, voici le plus proche
    de l'équilibre : { $name }. { $shown ->
        [yes] Il se révèle équilibré dans : { $missions }.
       *[no] Ces parties ne le montrent équilibré dans aucune mission.
    }
campaign-best-none = Rien ne montre qu'une de ces variantes convienne mieux aux missions que leurs propres règles.
campaign-method =
    hybrid-balance { $version } a joué des parties complètes d'Hybrid (Rackham) en solitaire, avec
    le tirage de dés n° { $seed } (--seed). Le Joueur Virtuel des règles de François Bruntz dirigeait les Scorpions.
    Toutes les valeurs jouées sont dans le dossier « missions », et les chiffres dans campaign.csv,
    ladder.csv et results.json.

## The missions

campaign-topic-missions = Quelle est la difficulté de chaque mission ?
campaign-column-mission = Mission
campaign-column-player = Meilleur joueur
campaign-column-range = Fourchette
campaign-column-band = Zone d'équilibre
campaign-at-fault = mission en cause
campaign-missions-about =
    Chaque mission suit ici ses règles de départ, et chaque joueur y a joué { $games }.
campaign-chart = Les victoires dans chaque mission
campaign-chart-about =
    Le meilleur joueur, avec les règles de départ. Le vrai taux est très probablement entre les deux
    traits.

## The ladder

campaign-topic-ladder = Une seule échelle pour toutes les missions
campaign-ladder-about = Plus le niveau est haut, plus le jeu est dur.
campaign-ladder-wins =
    Les victoires à chaque niveau pour { $players }, sur { $games } à chaque fois. Le signe ▸ marque
    le niveau de départ.

## The variants

campaign-topic-variants = Une variante agit-elle partout dans le même sens ?
campaign-column-in-band = Missions dans la zone
campaign-pull-none = pas d'effet net
campaign-pull-both = agit dans les deux sens
campaign-pull-all = { $helps ->
    [yes] aide
   *[no] nuit
} partout
campaign-pull-some = { $helps ->
    [yes] aide
   *[no] nuit
} dans { $count } sur { $of }
campaign-variants-about =
    Chaque chiffre est l'écart du taux de victoire des Griffons, en points, pour le meilleur joueur de
    la mission. Entre parenthèses, il peut venir du hasard et ne compte dans aucun sens. Un tiret
    signale une variante qui n'y a pas été jouée : la mission compte alors avec ses règles de départ.
campaign-cut =
    Voici, sur { $all }, les { $shown } qui mettent le plus de missions dans la zone ; campaign.csv
    les donne toutes.

## What was left out

campaign-topic-left-out = Qu'est-ce qui diffère d'une mission à l'autre ?
campaign-unused = Les seuils de l'échelle pour { $figures } ne s'y appliquent pas, car { $reversed ->
    [yes] les seuils s'y lisent dans l'autre sens. Gardez ceux de la mission.
   *[no] aucune figurine de ce genre n'est censée revenir.
}
campaign-own-values = Le niveau 0 y diffère des règles de départ : { $changes }.
campaign-lacked = La variante « { $name } » n'existe pas dans : { $missions }.
campaign-idle = La variante « { $name } » est ignorée là où elle ne change rien : { $missions }.
campaign-namesakes = La variante « { $name } » ne fixe pas les mêmes valeurs dans toutes les missions.
campaign-unvaried =
    Les valeurs données pour { $key } n'y sont pas jouables, et sont laissées de côté ({ $why }).
