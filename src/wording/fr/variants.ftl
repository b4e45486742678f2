### What variants and thresholds change.

## Variants

variants-none =
    Il n'y a aucune variante à comparer. Ajoutez-en une sous [variants], ou utilisez compare
    --vary.
variants-none-real =
    Dans ces parties, aucune variante ne change les victoires pour { $player } plus que ne le ferait
    le hasard.
variants-weightiest =
    Avec les règles de départ, { $player } gagne { $rate } des parties. Voici, parmi les variantes
    essayées, celles qui pèsent le plus :
variant-weighty = { $subject } : { $rate } de victoires, soit un écart de { $points }.
variant-baseline = Règles de départ
variant-subject = { $name } — { $changes }
variant-skipped = « { $name } » est ignorée : elle ne change aucune valeur.
variant-own = { $name } : ce sont les valeurs du scénario, aucune partie ne change donc de vainqueur.
variant-idle = { $subject } : aucune partie ne change de vainqueur avec { $player }.
variant-never-rolled = Aucun jet dans ces parties pour : { $keys }.
variant-effect = { $real ->
    [yes] { $subject } : avec { $player }, le taux de victoire { $rises ->
        [yes] monte
       *[no] descend
    } de { $before } à { $after } (écart de { $points }, fourchette à { $confidence } de { $range }).
   *[no] { $subject } : avec { $player }, le taux de victoire passe de { $before } à { $after }
        (écart de { $points }, fourchette à { $confidence } de { $range }), ce qui peut être dû au
        hasard.
}
variant-other = { $points } pour { $player }
variant-others = L'écart est en revanche de { $others }.
variant-new-best = Le meilleur joueur devient { $player }.
variant-new-verdict = Le verdict pour { $player } devient : { $verdict }.
variant-is-real = { $changed ->
    [no] ne change aucune partie
   *[yes] { $real ->
        [yes] réel
       *[no] hasard possible
    }
}
variants-cut =
    Ce sont les plus grands effets parmi { $variants } variantes. Le tableau donne le meilleur
    joueur de chacune ; le JSON et summary.csv les donnent tous.
variants-chart = { $cut ->
    [yes] Les { $shown } variantes qui pèsent le plus
   *[no] L'effet de chaque variante
}
variants-chart-about =
    { $games } avec { $player }, qui en gagne { $rate } avec les règles de départ. À droite de
    zéro, les Griffons gagnent davantage. Les traits sont des fourchettes à { $confidence }.
variants-details = Toutes les variantes
variants-table = Les chiffres pour tous les joueurs
variants-table-about =
    Chaque variante est jouée sur { $games }, toujours avec les mêmes dés. Un écart est en points de
    taux de victoire. Il n'est dit réel que s'il passe un test qui tient compte du hasard des dés, de
    celui d'un éventuel entraînement, et du nombre de comparaisons. Un verdict vaut pour le joueur de sa ligne,
    le meilleur dans cette variante.{ $stopped ->
        [yes] {" "}Un joueur qui y était nettement distancé s'est arrêté après { $fewest }.
       *[no] {""}
    }

## Curves and grids

thresholds-details = L'effet de chaque seuil
thresholds =
    Chaque graphique fait varier un seuil sans toucher aux autres, avec { $player }. Plus la courbe
    est raide, plus ce seuil compte.
threshold-ends = { $key } : { $first } de victoires à 0, et { $last } à { $top }.
curve-own = ce scénario
curve-about =
    { $games } par point. Les chiffres sont le meilleur taux de victoire en pour cent, et l'ombre sa
    fourchette à { $confidence }.
heat-map = Taux de victoire du meilleur joueur, en pour cent
heat-map-about =
    { $games } par case et par joueur. Un point d'interrogation veut dire : trop juste pour trancher.
heat-map-framed = encadré : équilibré, { $band }
grid-table = La même chose en tableau
grid-table-about =
    Victoires du meilleur joueur sur { $games }, avec une colonne par valeur de : { $key }. Une étoile
    veut dire équilibré, et un point d'interrogation, trop juste pour trancher.
grid-fair = Réglages qui se révèlent équilibrés : { $fair } sur { $count }.
grid-nearest = Sur ces parties, voici le plus proche du milieu de la zone d'équilibre : { $changes }.
grid-no-better = Rien ne montre que le plus proche du milieu de la zone d'équilibre fasse mieux que les règles de départ.
grid-variant = Au plus juste
