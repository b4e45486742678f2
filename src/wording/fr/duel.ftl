### The Virtual Player beside an opponent that thinks.

duel-answer = { $standing ->
    [weaker] Le Joueur Virtuel est plus faible qu'un adversaire qui réfléchit
    [stronger] Le Joueur Virtuel est plus fort qu'un adversaire qui réfléchit
    [even] Le Joueur Virtuel vaut à peu près un adversaire qui réfléchit
    [one-sided] La mission est à sens unique, que les Scorpions soient menés par les dés ou par un adversaire qui réfléchit
   *[undecided] Ces parties ne départagent pas le Joueur Virtuel et un adversaire qui réfléchit
} : les Griffons gagnent { $solo } des parties en solitaire, et { $thinking } contre cet adversaire.
duel-spread = Avec d'autres suppositions, le Joueur Virtuel est le plus { $weaker ->
    [yes] faible
   *[no] fort
} { $count } fois sur { $settings }.
duel-about = L'adversaire qui réfléchit est un programme qui a appris à jouer les Scorpions, { $own ->
    [yes] selon les règles à deux joueurs de ce scénario.
   *[no] avec une main de cartes et aucun des avantages du solitaire.
} Un point, c'est une partie sur cent.
duel-worth = { $step ->
    [tables] La stratégie
    [bonus] Remplacer leur main de cartes par le test de carte d'action
    [reinforcements] Ajouter les renforts
   *[solo] Passer des règles à deux joueurs à celles du solitaire
} { $way ->
    [gains] rapporte { $points ->
        [one] 1 point
       *[other] { $points } points
    } aux Scorpions.
    [costs] coûte { $points ->
        [one] 1 point
       *[other] { $points } points
    } aux Scorpions.
   *[nothing] ne change presque rien.
}
duel-par =
    La parité, là où le Joueur Virtuel se rapproche le plus de l'adversaire qui réfléchit, est au
    niveau { $level } : { $own ->
        [yes] les valeurs du scénario.
       *[no] { $values }.
    }
duel-no-par = Aucun niveau n'est à parité : à chacun, le Joueur Virtuel est plus { $harder ->
    [yes] dur
   *[no] facile
} à battre que l'adversaire qui réfléchit.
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
    [reinforcements] Avec les renforts : le jeu en solitaire
   *[solo] Avec les règles du solitaire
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
