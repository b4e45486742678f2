### The opening of a report, and what its results rest on.

caveat-stand-ins =
    Ces résultats reposent sur des données provisoires : { $values ->
        [one] { $values } valeur supposée
       *[other] { $values } valeurs supposées
    } et { $parts ->
        [one] { $parts } élément fourni
       *[other] { $parts } éléments fournis
    } avec l'outil (profils, capacités et effets des événements). Ils décrivent ce scénario, pas le
    jeu édité.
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
title-with-seed = { $title } (graine { $seed })
topic-values = Avec quelles valeurs jouer ?
topic-players = Qui gagne, et combien de fois ?
topic-doubt = Que pèsent les valeurs provisoires ?
topic-variants = Quelles règles comptent le plus ?
topic-losses = Pourquoi perd-on ?
topic-virtual-player = Que donnent les dés au Joueur Virtuel ?
topic-method = Comment a-t-on mesuré ?
topics = Les questions

## The first screen

opening-game =
    Dans Hybrid en solitaire, vous jouez les Griffons contre les clones du Joueur Virtuel, dirigés
    aux dés. { $mission }
answer = Le jeu est { $verdict } pour { $player }, qui gagne { $rate } de ses parties.
answer-either = Le jeu est soit équilibré, soit { $below ->
    [yes] trop dur
   *[no] trop facile
} pour { $player }, qui gagne { $rate } de ses parties.
answer-open =
    Ces parties ne disent pas si le jeu est équilibré pour { $player }, qui en gagne { $rate }.
answer-fault =
    C'est la mission ou la façon de la jouer qui est en cause, pas le Joueur Virtuel : même sans
    Scorpions ni pièges, { $player } ne gagne que { $rate } de { $games }.
answer-baseline = Avant toute variante : { $answer }
context = Équilibré veut dire gagner { $band } des parties. { $players ->
    [one] Un seul joueur simulé a été essayé.
   *[other] C'est le meilleur des { $players } joueurs simulés essayés.
}
context-with-others =
    Équilibré veut dire gagner { $band } des parties. Pour comparer, { $others }. Ce sont tous des
    programmes.
context-other = { $fewer ->
    [yes] { $player } gagne { $rate } (sur { $games })
   *[no] { $player } gagne { $rate }
}
opening-sure = Est-ce sûr ?
sure-guesses = Pas pour le jeu édité : { $values ->
    [one] { $values } valeur est provisoire, faute de connaître la vraie
   *[other] { $values } valeurs sont provisoires, faute de connaître les vraies
}. Avec d'autres valeurs plausibles, { $player } gagne le plus souvent { $same ->
    [yes] { $low } des parties.
   *[no] entre { $low } et { $high } des parties.
}
sure-dice = Sur { $games }, le seul hasard des dés laisse une fourchette de { $range }{ $undecided ->
    [yes] , d'où un verdict indécis.
   *[no] .
}
settle = Relancer avec --games { $games } permettrait sans doute de trancher.
settle-never = C'est trop près de la limite pour que d'autres parties permettent de trancher.
opening-play = Avec quoi jouer ?
play-start = Commencez au niveau { $level } : { $values }.
play-own = Gardez les valeurs du scénario.
opening-play-aid = L'aide de jeu : une feuille à imprimer

## Around the results

interrupted = INCOMPLET : le calcul a été interrompu{ $empty ->
    [yes] , avant qu'aucune étape ne soit finie ; il n'y a donc pas de résultat.
   *[no] , et voici les résultats des séries terminées.
}
paste = À coller dans votre scénario :
post-picture = Joignez l'image { $file } à ce message.
overview = La réponse, et l'échelle de difficulté
more = Pour aller plus loin
more-report = le rapport complet
more-play-aid = une feuille pour la table de jeu
more-post = ce résumé en BBCode, pour un forum
repeat = Pour refaire le calcul, lancez ceci dans le dossier de cette page :
