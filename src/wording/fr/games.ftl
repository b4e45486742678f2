### What happens in the games: endings, wounds, reinforcements and action points.

## Endings

endings = { $lost ->
    [0] Avec { $player }, les Griffons n'ont perdu aucune partie.
   *[other] Avec { $player }, les Griffons perdent { $casualties } de leurs parties à cause des
        pertes et { $time } faute de temps.
}
endings-by-mission =
    Avec { $player }, les Griffons perdent { $lost } de leurs parties. La mission à elle seule fait
    perdre { $share } de { $games }, quoi que fassent les Scorpions.
endings-length = En moyenne, une partie finit au tour { $rounds } sur { $limit } et coûte { $griffons ->
    [one] { $griffons } Griffon.
   *[other] { $griffons } Griffons.
}
endings-traps = Les pièges infligent { $wounds ->
    [one] { $wounds } blessure
   *[other] { $wounds } blessures
} par partie.
endings-details = Comment et quand les parties finissent
endings-chart = Comment les parties finissent
endings-chart-about = { $games } par joueur.
showcases = Jugez par vous-même, coup par coup et jet par jet :
showcase = { $showcase ->
    [typical-win] Une victoire typique
    [typical-loss] Une défaite typique
    [closest-game] La partie la plus serrée
   *[cheap-trick] La faille
}
showcase-about = (partie { $game }, { $won ->
    [yes] gagnée
   *[no] perdue
} { $round ->
    [0] à la mise en place
   *[other] au tour { $round }
})

## Tension

tension =
    Avec { $player }, { $share } des parties sont décidées à la fin du tour { $round }
    sur { $rounds }. Dans { $comebacks } des parties, les Griffons gagnent après être tombés sous 25 %
    de chances ; dans { $collapses }, ils perdent après avoir dépassé 75 %.
tension-chart = Les parties décidées à la fin de chaque tour
tension-chart-about =
    { $games }. Une partie est décidée quand elle est finie, ou que les chances de gagner restent sous
    10 % ou au-dessus de 90 % jusqu'au bout.

## Wounds

wounds-none = Aucun Griffon n'a été blessé dans ces parties.
wounds = Les Griffons subissent { $wounds ->
    [one] { $wounds } blessure
   *[other] { $wounds } blessures
} par partie. Première source, avec { $share } du total : { $source }.
wounds-chart = Ce qui blesse le plus les Griffons
wounds-details = Toutes les sources de blessures
wounds-table-about =
    Les dégâts au-delà du dernier point de santé d'un Griffon ne sont pas comptés.
harm-blows = { $figure }, { $mode ->
    [firing] tirs
    [defensive] ripostes
   *[other] corps à corps
}
harm-sacrifice = { $figure }, sacrifice
harm-turned = Griffons passés au Scorpion
harm-trap = Piège « { $name } »
harms-attacks = Attaques
harms-sacrifices = Sacrifices
harms-events = Événements
harms-traps = Pièges
board = La case la plus meurtrière est { $square }, avec { $share } des Griffons tombés.
board-none = Aucun Griffon n'est tombé dans ces parties.
board-chart = Où tombent les Griffons
board-chart-about = { $games } avec { $player }. Plus le rouge est sombre, plus il en est tombé. { $key }
board-wall = mur
board-start = G : départ
board-objective = * : objectif
board-exit = X : sortie
board-door = + : porte
board-entrance = chiffres : entrées du Scorpion
board-place = { $letter } : { $place }
board-falls = { $share } des pertes

## Reinforcements

reinforcements = Contre { $player }, { $mean ->
    [one] { $mean } clone revient
   *[other] { $mean } clones reviennent
} en renfort dans une partie moyenne : { $each }.
reinforcements-of-type = { $figure } { $mean }
reinforcements-details = Les renforts, par partie et par tour
reinforcements-chart = Les renforts d'une partie
reinforcements-legend = { $figure } (seuil { $threshold })
arrivals-chart = Les renforts par tour

## Action points

bonus = Avant chaque jet d'un Scorpion, un d10 peut ajouter des points d'action : c'est le test de carte
    d'action. Une partie moyenne en compte { $tests }, dont { $bonuses } ({ $share }) avec un bonus, pour
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    } en tout.
bonus-details = Les chances de chaque bonus
bonus-chart = Le bonus en points d'action d'un test
bonus-chart-about = { $tests ->
    [one] { $tests } test
   *[other] { $tests } tests
} contre { $player }. Les points sont ce que les dés doivent donner d'après le calcul.
bonus-means =
    Bonus moyen d'un test : { $simulated } dans la simulation, et { $exact } d'après la loi exacte
    des dés.
