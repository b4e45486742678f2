### How much the results owe to the stand-in values.

## All drawn together

spread = Les valeurs provisoires sont des suppositions : on a donc essayé { $settings ->
    [one] { $settings } autre combinaison plausible
   *[other] { $settings } autres combinaisons plausibles
}, sur { $games } chacune. { $found }
spread-none = Pour { $player }, cela n'a changé le vainqueur d'aucune partie.
spread-luck =
    Pour { $player }, le hasard des dés peut expliquer l'essentiel des écarts entre combinaisons. Si
    elles diffèrent vraiment, davantage de parties le montreront.
spread-real = Dans environ neuf combinaisons sur dix, { $player } gagne { $same ->
    [yes] { $low }.
   *[no] entre { $low } et { $high }, et { $median } dans la combinaison médiane.
} Son taux est sous la zone d'équilibre dans { $below } des cas, dedans dans { $within } et
    au-dessus dans { $above }.
spread-details = Le taux de victoire avec d'autres valeurs provisoires
spread-chart = La dispersion du taux de victoire
spread-played = { $settings ->
    [one] { $settings } combinaison
   *[other] { $settings } combinaisons
} de valeurs provisoires, { $games } chacune, avec { $player }.
spread-unplayable = Sur les { $drawn } combinaisons tirées, { $count ->
    [one] { $count } est injouable.
   *[other] { $count } sont injouables.
}
spread-unplayable-why = La première combinaison injouable bute sur { $why }.

## Each alone

look-up =
    À vérifier d'abord dans le jeu édité, car ce sont ces valeurs qui changent le plus les victoires
    pour { $player } :
look-up-key =
    { $key } : { $at_low } de victoires à { $low }, et { $at_high } à { $high } ({ $games } dans
    chaque cas).
look-up-nothing = Aucune valeur n'a de plage à essayer. Listez les valeurs douteuses sous [assumed].
look-up-none-clear =
    Dans ces parties, aucune valeur provisoire ne change à elle seule les victoires pour { $player }
    plus que ne le ferait le hasard.
look-up-partial =
    Valeurs supposées essayées : { $tried } seulement sur { $all }. Les autres comptent peut-être
    davantage.
look-up-details = Toutes les valeurs provisoires, avec leur clé
look-up-table-about =
    Chaque valeur est portée seule aux deux bouts de sa plage plausible. L'écart va du minimum au
    maximum, en points de taux de victoire. Entre parenthèses, la clé à écrire dans un scénario.
tornado = { $cut ->
    [yes] Les { $shown } valeurs provisoires qui pèsent le plus
   *[no] Chaque valeur provisoire aux deux bouts de sa plage
}
tornado-about =
    { $games } avec { $player } à chaque bout. Le trait marque ses { $rate } avec les valeurs
    supposées ({ $own_games }). Le chiffre est l'écart d'un bout à l'autre, en points.
tornado-key = { $key }, de { $low } à { $high }
tornado-low = au minimum
tornado-high = au maximum

## Variants over the drawn sets

robustness =
    Avec d'autres valeurs provisoires plausibles, en ne comptant que ce que les parties distinguent
    du hasard :
robustness-group = { $steadiness ->
    [helps] Aide les Griffons, et ne leur nuit presque jamais : { $names }.
    [hurts] Nuit aux Griffons, et ne les aide presque jamais : { $names }.
    [reverses] Aide ou nuit selon les valeurs provisoires : { $names }.
    [no_effect] N'a changé le vainqueur d'aucune partie : { $names }.
   *[unclear] Trop peu de parties pour dire si cela aide ou nuit : { $names }.
}
robustness-details = Les variantes avec d'autres valeurs provisoires
robustness-chart = { $cut ->
    [yes] Une variante aide-t-elle ou nuit-elle ? Les { $shown } premières
   *[no] Une variante aide-t-elle les Griffons, ou leur nuit-elle ?
}
