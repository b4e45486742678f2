### The opening of a report, and what its results rest on.

caveat-stand-ins =
    Ces résultats reposent sur des données provisoires, nos suppositions : ils décrivent ce scénario,
    pas le jeu édité.
caveat-untrained =
    Avec les règles de départ, l'entraînement n'a rien trouvé de mieux que la tactique
    « { $name } » : le joueur entraîné ne fait que la suivre.
caveat-note = Note du scénario : { $note }
caveat-short = { $stand_ins ->
    [yes] { $scenario } : simulation sur des valeurs provisoires, pas sur le jeu édité.
   *[no] { $scenario } : simulation.
}

## Titles

title = { $scenario } : { $command ->
    [compare] comparaison des variantes
    [tune] valeurs ajustées
    [ladder] une échelle de difficulté
    [sensitivity] que pèsent les valeurs provisoires ?
    [replay] une partie
   *[report] le jeu en solitaire est-il équilibré ?
}
title-with-seed = { $title } (tirage n° { $seed })
topic = { $topic ->
    [duel] Les avantages du Joueur Virtuel compensent-ils son manque de stratégie ?
    [values] Avec quelles valeurs jouer ?
    [players] Qui gagne, et combien de fois ?
    [tension] Y a-t-il du suspense ?
    [stand-ins] Que pèsent les valeurs provisoires ?
    [variants] Quelles règles comptent le plus ?
    [losses] Pourquoi perd-on ?
   *[virtual-player] Que donnent les dés au Joueur Virtuel ?
}
topic-method = Comment a-t-on mesuré ?
topics = Les questions

## The first screen

opening-game =
    Dans Hybrid en solitaire, vous jouez les Griffons contre les clones du Joueur Virtuel, dirigés
    aux dés. { $mission }
answer = { $baseline ->
    [yes] Avant toute variante, le
   *[no] Le
} jeu est { $clauses }.
answer-for = { $verdict ->
    [too_hard] trop dur
    [fair-or-hard] équilibré ou trop dur
    [fair] équilibré
    [fair-or-easy] équilibré ou trop facile
    [too_easy] trop facile
   *[undecided] impossible à juger sur ces parties
} pour { $players }
answer-player = { $player } (gagne à { $rate })
answer-next = { $first } ; { $next }
answer-fault =
    C'est la mission ou la façon de la jouer qui est en cause, pas le Joueur Virtuel : { $share } des
    parties sont perdues quoi que fassent les Scorpions.
answer-chart-guesses = { $player }, autres suppositions
context = Équilibré veut dire gagner { $band } des parties. Ces joueurs sont des programmes.
opening-friend = Plus facile que face à un ami ?
opening-changed = Qu'est-ce qui diffère du fichier du scénario ?
changed-values = Ici, les règles de départ sont modifiées ainsi : { $values }.
opening-sure = Est-ce sûr ?
sure-guesses = D'autres suppositions donnent en général { $range }.
sure-guesses-none = D'autres suppositions n'ont changé le résultat d'aucune partie.
sure-guesses-luck = Ces parties sont trop peu nombreuses pour mesurer l'effet d'autres suppositions.
sure-guesses-untried = D'autres suppositions peuvent donner de tout autres taux.
sure-luck = Pour { $player }, le seul hasard laisse une marge de { $range } sur { $games }.
settle = Relancer avec --games { $games } permettrait sans doute de trancher.
settle-training = L'entraînement a été écourté. Avec ses { $games } parties habituelles, le joueur peut gagner bien plus.
settle-never = D'autres parties ne permettraient pas de trancher.
opening-play = Quel niveau ?
play-start = Commencez au niveau { $level } : { $values }.
play-own = Gardez les valeurs du scénario.
opening-play-aid = Imprimer l'aide de jeu
opening-trick = Y a-t-il une faille ?
opening-watch-trick = Voir la faille

## What the mission does by itself

opening-mission = La mission fonctionne-t-elle ?
fault-trigger =
    Dans { $share } de { $games }, le déclencheur « { $name } » reste sans effet, et la mission ne
    peut pas être gagnée sans lui.
fault-task =
    Dans { $share } de { $games }, { $player } ne parvient pas à { $task }, même sans Scorpions ni
    pièges.
fault-survivors =
    Dans { $share } de { $games }, il entre en jeu moins de Griffons qu'il ne doit en survivre.
fault-rest = Sur les autres parties, { $player } en gagne { $rate }.
fault-no-room =
    Dans { $share } des parties avec { $player }, le groupe « { $name } » est appelé, mais reste
    dehors en tout ou en partie, faute de place.
remedy-mission =
    Corrigez d'abord la mission, là où les parties bloquent comme indiqué plus haut. Aucun niveau ne
    rendra ces parties-là.
remedy-task =
    Aucun niveau plus facile n'a été trouvé : allégez la mission. Dans { $share } des défaites, les
    Griffons bloquent quand il faut { $task }. Dans { $time } des défaites le temps manque ; sinon,
    il reste trop peu de Griffons.
remedy-holding-out =
    Aucun niveau plus facile n'a été trouvé : allégez la mission. Trop de Griffons tombent : en
    moyenne, une partie finit au tour { $round } sur { $rounds }.

## Around the results

interrupted = INCOMPLET : le calcul a été interrompu{ $empty ->
    [yes] , avant qu'aucune étape ne soit finie ; il n'y a donc pas de résultat.
   *[no] , et voici les résultats des séries terminées.
}
first-verdict = Une première réponse, en attendant la suite du rapport. { $answer } { $caveat }
long-run = note : à ce rythme, cette étape prendra environ { $count } { $hours ->
    [yes] heures
   *[no] minutes
}. Pour une réponse plus rapide mais moins précise, faites Ctrl-C et relancez avec { $remedy }
paste = À coller dans votre scénario :
post-house-rules = Règles maison : { $house_rules }.
post-house-tables = des tables de réaction propres à la mission
post-paste = Pour avoir le plan, les règles et les mêmes résultats, collez { $count ->
    [one] ceci
   *[other] l'un de ces blocs
} dans l'atelier de hybrid-balance, ou dans un fichier.
overview = Les victoires de chaque joueur, face à la zone d'équilibre
more = Pour aller plus loin
more-report = le rapport complet
more-play-aid = une feuille pour la table de jeu
more-post = le verdict et la mission, pour un forum
repeat = Pour refaire le calcul, lancez ceci dans le dossier de cette page :
