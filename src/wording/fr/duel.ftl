### The Virtual Player beside an opponent that thinks.

duel-answer = { $standing ->
    [weaker] Oui.
    [stronger] Non, plus dur.
    [even] Non, à peu près pareil.
    [one-sided] La mission est à sens unique dans les deux cas.
   *[undecided] Ces parties ne le disent pas.
} Le joueur entraîné gagne à { $solo } en solitaire, et à { $thinking } contre un adversaire qui réfléchit.
duel-unlearnt =
    Pas de verdict : le programme qui tient la place de l'ami n'a rien appris de mieux que les tables de
    réaction. Un entraînement plus long en donnera peut-être un.
duel-spread = Avec d'autres suppositions, le solitaire est nettement plus { $weaker ->
    [yes] facile
   *[no] dur
} { $count } fois sur { $settings }.
duel-about = À la place de l'ami, un programme s'est entraîné à jouer les Scorpions.
duel-has = Il { $has ->
    [yes] a pour lui
   *[no] joue sans
} { $means }.
duel-means = { $means ->
    [hand] une main de cartes d'action
    [test] le test de carte d'action
    [reinforcements] les renforts
   *[events] les cartes Événement
}
duel-wave = le groupe « { $name } », qui arrive plus tard
duel-worth = { $step ->
    [tables] La stratégie
    [bonus] Remplacer leur main de cartes par le test de carte d'action
    [hand] Jouer sans main de cartes
    [reinforcements] Ajouter les renforts
   *[solo] Passer des règles à deux joueurs à celles du solitaire
} { $way ->
    [gains] fait gagner aux Scorpions { $points } parties de plus sur 100.
    [costs] fait perdre aux Scorpions { $points } parties de plus sur 100.
   *[unclear] n'a pas d'effet net sur ces parties.
}
duel-par = Le niveau { $level } compense au mieux cet écart.
duel-par-own = Aucun autre niveau ne s'en approche davantage.
duel-no-par = Aucun niveau ne compense cet écart.
duel-doubt =
    Le taux en solitaire moins celui contre l'adversaire qui réfléchit donne { $difference } points,
    soit { $range } avec le hasard des dés et de l'entraînement. Ce second taux passe à { $griffon }
    si seuls les Griffons se réentraînent, et à { $scorpion } si ce sont les Scorpions{ $settled ->
        [yes] .
       *[no] , un grand écart : il reste donc approximatif.
    } Le jeu à deux est une supposition et les deux camps sont des programmes : de meilleurs joueurs
    pourraient déplacer l'écart dans un sens ou dans l'autre.
duel-chart = De l'adversaire qui réfléchit au jeu en solitaire
duel-chart-about =
    { $games } par ligne, avec des Griffons entraînés pour ce jeu-là. Le vrai
    taux est très probablement entre les deux traits.
duel-step = { $step ->
    [thinking] Adversaire qui réfléchit
    [tables] Sans sa stratégie
    [bonus] Test de carte d'action au lieu de sa main
    [hand] Sans sa main
    [reinforcements] Avec les renforts
   *[solo] Avec les règles du solitaire
}{ $solo ->
    [yes] { "\u00a0" }: le jeu en solitaire
   *[no] { "" }
}

## When there can be no duel

fault-duel-untrained = un duel demande des joueurs qui apprennent, et training.games vaut 0
    .help = augmentez training.games, ou retirez-le
fault-duel-no-scorpions = un duel demande des Scorpions, et ce scénario n'en a aucun
    .help = ajoutez-en sous [forces.scorpion]
fault-duel-name-taken = un duel demande le joueur entraîné, et une tactique a pris le nom `trained`
    .help = renommez cette tactique sous [policies]
fault-duel-policies = un duel se joue avec le joueur entraîné, et seuls d'autres joueurs sont nommés
    .help = ajoutez --policy trained
