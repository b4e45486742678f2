### A replay: its lines, its page and its transcript. Nothing agrees with a figure's name.

## The course of a round

replay-side = { $side ->
    [griffon] le Joueur Actif
   *[scorpion] { $thinks ->
        [yes] l'adversaire qui réfléchit
       *[no] le Joueur Virtuel
    }
}
replay-set-up = Mise en place
replay-round = Tour { $round }
replay-action-card-drawn = { $player } pioche une carte d'action de valeur { $points }.
replay-reinforcement = Renfort, d10 = { $roll }, il faut { $faces } : { $who } { $returns ->
    [yes] revient.
   *[no] ne revient pas.
}
replay-returns-stopped = Ce tour n'admet plus de renforts : pas de jet pour { $who }.
replay-entrance-rolled = { $who } tire l'entrée { $entrance }.
replay-entered = { $who } entre en { $square }.
replay-entrance-full = L'entrée { $entrance } est encombrée : { $who } attend le prochain tour.
replay-place-full = Il n'y a pas de place dans { $place } : { $who } attend le prochain tour.
replay-initiative = Les { $side ->
    [griffon] Griffons
   *[scorpion] Scorpions
} gagnent l'initiative et commencent.

## Orders

replay-activated = { $who } s'active en { $square }, avec { $health } de santé.
replay-healed = { $who } soigne { $wounds ->
    [one] { $wounds } blessure
   *[other] { $wounds } blessures
} : santé { $health }.
replay-reaction = Table de réactions, d10 = { $roll }.
replay-no-order = Aucune consigne ne s'applique : la figurine ne fait rien.
replay-own-order = Ordre : { $action }.
replay-row = Ligne { $number }, car { $why } : { $action }.
replay-last-row = { $number ->
    [1] Ligne 1 : { $action }.
   *[other] Ligne { $number }, faute d'une autre : { $action }.
}
replay-objective = l'objectif en { $square }
replay-item = l'objet en { $square }
replay-door = la porte en { $square }
replay-nobody-there = Aucun ennemi de ce genre n'est sur le plateau : la figurine ne bouge pas.
replay-no-route = Aucun chemin n'y mène : la figurine ne bouge pas.
replay-escorts = Cette tâche n'est pas pour cette figurine, qui ne fait qu'escorter les autres.
replay-no-better-square = Aucune meilleure case n'est accessible : la figurine ne bouge pas.
replay-moved = { $who } va de { $from } à { $to }{ $opens ->
    [yes] , en ouvrant { $doors }.
   *[no] .
}
replay-go = { $runs ->
    [yes] courir
   *[no] aller
} en { $square }
replay-aim = { $fires ->
    [yes] tirer sur
   *[no] frapper
} { $victim }
replay-weighing = { $player } choisit un ordre{ $rivals ->
    [0] .
    [one] , devant cet autre.
   *[other] , devant ces { $rivals } autres.
}
replay-weighed = { $chosen ->
    [yes] Choisi
   *[no] Écarté
} : { $order }{ $usual ->
    [yes] { $side ->
        [griffon] { " " }[tactique]
       *[scorpion] { " " }[table]
    }
   *[no] { "" }
}

## The mission

replay-objective-taken = { $who } prend l'objectif en { $square }.
replay-escaped = { $who } s'échappe.
replay-reached = { $who } atteint { $place }.
replay-item-taken = { $who } ramasse l'objet.
replay-item-dropped = { $who } lâche l'objet en { $square }.
replay-item-delivered = { $who } apporte l'objet à { $place }.
replay-hold = { $manned ->
    [yes] { $contested ->
        [yes] Ce tour ne compte pas, car un Scorpion est dans la zone à tenir
       *[no] Le tour s'achève et la zone est tenue
    }
   *[no] Ce tour ne compte pas, car aucun Griffon n'est dans la zone à tenir
} : { $done } sur { $steps } pour l'instant.
replay-task-done = La tâche { $number } est accomplie : { $task }.
replay-trigger = Le déclencheur « { $name } » s'active.
replay-trigger-by = { $who } active le déclencheur « { $name } ».
replay-trigger-roll = { $cue } Avec d10 = { $roll } contre { $threshold }, { $success ->
    [yes] il fait effet.
   *[no] il reste sans effet, et ne servira plus.
}
replay-unlocked = Le verrou « { $name } » s'ouvre : on peut désormais ouvrir { $count ->
    [one] la porte
   *[other] les portes
} en { $doors }.
replay-brought = Le groupe « { $name } » est appelé, et entrera avec les prochains arrivants : { $who }.
replay-done = c'est fait
replay-done-early = déjà fait, et cela comptera une fois les tâches précédentes accomplies
replay-item-lies = l'objet est en { $square }
replay-item-carried = { $who } porte l'objet
replay-task-so-far = { $task } — { $progress }

## Combat

replay-no-contact = { $who } ne touche aucun ennemi, et ne peut donc pas frapper.
replay-engaged = { $who } est au contact d'un ennemi, et ne peut donc pas tirer.
replay-no-target = { $squares ->
    [0] { $who } n'a pas d'arme de tir, et ne tire donc pas.
    [one] { $who } ne tire pas : aucune cible à découvert n'est à portée (1 case).
   *[other] { $who } ne tire pas : aucune cible à découvert n'est à portée ({ $squares } cases).
}{ $melee ->
    [yes] { "" }
   *[no] { " " }Les ennemis pris dans une mêlée ne comptent pas.
}
replay-no-sacrifice = { $who } n'est pas au contact, et ne se sacrifie donc pas.
replay-ability = Capacité, d6 = { $roll } : { $ability } ({ $effect }).
replay-stance = { $who } passe en Combat Défensif ({ $ability }).
replay-card-test-roll = { $points ->
    [0] d10 = { $roll } échoue
   *[other] d10 = { $roll } donne +{ $points }
}
replay-card-test = Test de carte d'action, { $rolls } : { $bonus ->
    [0] pas de bonus.
    [one] +{ $bonus } point d'action.
   *[other] +{ $bonus } points d'action.
}
replay-action-card-spent = { $player } joue une carte d'action : { $own ->
    [yes] +{ $points } pour { $who }.
   *[no] Entrave de -{ $points } contre { $who }.
}
replay-test = { $who } { $mode ->
    [firing] tire sur
    [defensive] tente une parade contre
   *[offensive] frappe
} { $enemy }, d10 = { $roll } contre SR { $sr } : { $result ->
    [perfect] réussite parfaite.
    [success] réussite.
    [parried] réussite, le coup est annulé.
    [fumble] échec, comme tout 10.
   *[failure] échec.
}
replay-reroll = { $player } utilise une relance.
replay-wounded = { $how ->
    [riposte] En ripostant, { $by }
    [sacrifice] Par son sacrifice, { $by }
    [trap] Le piège « { $by } »
    [card] La carte { $by }
   *[attack] { $by }
} inflige { $wounds ->
    [one] { $wounds } blessure
   *[other] { $wounds } blessures
} à { $who } : santé { $health }.
replay-sacrificed = { $who } se sacrifie.
replay-door-destroyed = Son sacrifice détruit { $door }.
replay-removed = { $who } est hors de combat.
replay-killed = { $how ->
    [trap] Le piège « { $by } »
    [card] La carte { $by }
   *[figure] { $by }
} tue { $who }.

## Event cards

replay-card-drawn = Premier { $contact ->
    [yes] contact
   *[no] sang
} : { $player } pioche { $card }.
replay-card-kept = { $drawn } Il garde la carte pour la jouer { $when }.
replay-card-held = La carte { $card } attend le prochain tour : il n'y a aucune { $figure } sur qui la jouer.
replay-card-played = La carte { $card } est jouée : { $effect }.
replay-card-played-on = La carte { $card } est jouée sur { $who } : { $effect }.
replay-card-without-victim = { $played } Aucun Griffon n'est au contact : personne n'est blessé.
replay-card-without-room = { $played } Sa case est occupée : il ne se passe rien.
replay-card-rolled = { $card }, d10 = { $roll } : { $success ->
    [yes] réussite.
   *[no] échec.
}
replay-card-strengthens = { $card }, d10 = { $roll } : { $who } gagne 1 de santé.
replay-turned = { $who } se relève dans le camp du Scorpion.

## The end

replay-ending = Les Griffons { $won ->
    [yes] gagnent
   *[no] perdent
} { $round ->
    [0] dès la mise en place.
   *[other] au tour { $round }.
} { $reason }
replay-tasks-done = Ils ont accompli leur { $tasks ->
    [one] tâche : { $task }.
   *[other] dernière tâche : { $task }.
}
replay-held-out = Ils ont tenu jusqu'au bout.
replay-out-of-time = Le temps est écoulé, et il leur restait à { $task }.
replay-protected-fell = Il fallait protéger { $who }, qui est hors de combat.
replay-number = { $number ->
    [1] un
    [2] deux
    [3] trois
    [4] quatre
    [5] cinq
   *[other] { $number }
}
replay-left = { $left ->
    [0] il ne reste aucun Griffon
    [1] il reste un Griffon
   *[other] il reste { $spelt } Griffons
}
replay-too-few-survive = { $left }, alors { $count ->
    [one] qu'un doit survivre.
   *[other] que { $spelt } doivent survivre.
}
replay-too-few-escape = { $left }, alors que { $needed } doivent { $more ->
    [yes] encore s'échapper.
   *[no] s'échapper.
}
replay-too-few-able = Ils ne sont plus assez pour { $task } : il en reste { $left }, et il en faut encore { $needed }.
replay-nobody-left = Il leur restait à { $task }, et { $all ->
    [yes] il n'y a plus aucun Griffon sur le plateau.
   *[no] il n'y a plus personne qui puisse le faire.
}
replay-few-got-out = { $done ->
    [0] Aucun n'est sorti, et il n'en reste plus sur le plateau.
    [1] Un seul est sorti, sur les { $count } demandés, et il n'en reste plus sur le plateau.
   *[other] Seuls { $done } sont sortis, sur les { $count } demandés, et il n'en reste plus sur le plateau.
}
replay-never-came = Le groupe « { $name } » n'est jamais venu.

## Around the lines

replay-title = { $scenario }{ $duel ->
    [yes] , le duel
   *[no] { "" }
} : partie { $game }, tirage n° { $seed }
replay-title-of-variant = { $scenario }, variante « { $variant } » : partie { $game }, tirage n° { $seed }
replay-player = Les Griffons sont joués par { $player }{ $duel ->
    [yes] , et les Scorpions par l'adversaire qui réfléchit. Ce sont deux programmes, et les règles
        de ce jeu à deux sont une supposition.
   *[no] .
}
replay-scores =
    Les ordres comparés vont du meilleur au moins bon.
    « Tactique » signale l'ordre que donnerait la meilleure tactique fixe{ $duel ->
        [yes] , et « table » celui que donnerait la table de réactions du Scorpion.
       *[no] .
    }
replay-status-round = { $round ->
    [0] Mise en place.
   *[other] Tour { $round } sur { $rounds }.
}
replay-status-hand = { $side ->
    [griffon] Les Griffons
   *[scorpion] Les Scorpions
} { $cards ->
    [0] n'ont aucune carte d'action.
    [one] ont 1 carte d'action, de valeur { $hand }.
   *[other] ont { $cards } cartes d'action, de valeurs { $hand }.
}
replay-status-held = Événements en attente : { $cards }.
replay-status-unlocked = Le verrou « { $name } » ({ $doors }) est ouvert.
replay-status-called = Le groupe « { $name } » a été appelé.

## The transcript

replay-text-figures = Sur le plateau, les Griffons en majuscules : { $figures }.
replay-text-symbols =
    Mur ##, porte fermée +, porte ouverte /, porte verrouillée =, objectif *, objet{ " " }!, sortie X,
    entrées 1-9.
replay-text-health = Santé des { $side ->
    [griffon] Griffons
   *[scorpion] Scorpions
} : { $healths }
replay-text-task = Tâche : { $task }

## The page

replay-to-report = Retour au rapport
replay-to-play-aid = Aide de jeu
replay-no-script = Le plateau a besoin de JavaScript. Tout le déroulement figure ci-dessous.
replay-board = Le plateau à cette étape
replay-first = Première étape
replay-last = Dernière étape
replay-by-round = Tour
replay-previous-round = Tour précédent
replay-next-round = Tour suivant
replay-by-figure = Figurine
replay-previous-figure = Activation précédente
replay-next-figure = Activation suivante
replay-by-step = Étape
replay-previous = Étape précédente
replay-next = Étape suivante
replay-play = Lecture
replay-pause = Pause
replay-whole = Tout voir
replay-chances = Chances de victoire des Griffons en pour cent, à la mise en place (0) et après chaque tour{ $ahead ->
    [yes] , s'ils cessaient d'anticiper.
   *[no] .
}
replay-chance = { $round ->
    [0] À la mise en place : { $chance }
   *[other] Après le tour { $round } : { $chance }
}
replay-turning-point = Le tournant, au tour { $round } : { $what } Ce tour fait passer les chances des Griffons de { $before } à { $after }.
replay-keys =
    Clavier : ← et → pour une étape, avec Maj pour une activation ; Page précédente et Page suivante
    pour un tour ; Début et Fin ; Espace pour la lecture ou la pause, sauf si un bouton est
    sélectionné. L'adresse de la page retient l'étape.
replay-legend = Légende
replay-legend-turned = Un Griffon passé au Scorpion devient carré, et garde sa lettre
replay-legend-health = Santé
replay-legend-guard = En Combat Défensif : pare les frappes
replay-legend-active = La figurine dont parle cette étape
replay-legend-path = Son déplacement
replay-legend-blow = Frappe ou parade : rouge si elle réussit, grise sinon
replay-legend-shot = Tir : rouge s'il touche, gris sinon
replay-legend-wall = Mur
replay-legend-closed-door = Porte fermée
replay-legend-open-door = Porte ouverte ou détruite
replay-legend-locked-door = Porte verrouillée
replay-legend-objective = Objectif
replay-legend-item = L'objet à porter
replay-legend-goal = Le but de la tâche en cours
replay-legend-entrance = Entrée du Scorpion, avec son numéro
replay-legend-exit = Sortie
replay-sr = Le SR est le seuil de réussite : un d10 inférieur ou égal réussit, le 1 toujours, le 10 jamais.
replay-rules = Les règles de cette partie
replay-repeat = Pour la rejouer, lancez ceci dans le dossier des résultats :
