### Ce qui est permis dans un scénario, mais sans doute pas voulu. Chaque message dit quoi faire.
### Son `.form` dit la même chose avec les mots des formulaires de l'atelier.

warn-in-variant = dans la variante « { $name } », { $warning }
warn-unfit-variant =
    la variante « { $name } » est écartée, car elle ne convient pas à cette référence ({ $fault }) ;
    comparez-la sans --variant
warn-policy-in-variant =
    la tactique { $name } n'est jamais jouée ; définissez-la hors de la variante
warn-outgrown-range =
    { $key } vaut { $value }, hors de sa fourchette supposée de { $low } à { $high } ; si vous
    connaissez la valeur, supprimez sa ligne sous [assumed]

## La saisie et les noms

warn-two-spellings =
    deux noms paraissent identiques et ne diffèrent que par le codage d'un accent ; ils restent
    distincts : renommez-en un, ou supprimez-le s'ils désignent la même chose
warn-slid-rows = { $key } : { $count ->
    [one] la ligne { $rows } est plus en retrait que les autres, et glisse
   *[other] les lignes { $rows } sont plus en retrait que les autres, et glissent
} vers la gauche, car une espace n'est pas une case ; comblez le vide avec des # et complétez les
    autres lignes à la même longueur, ou donnez à toutes le même retrait
warn-thousands =
    { $key } = { $written } est lu comme { $played }, et non { $meant }, car le point tient lieu de
    virgule ; écrivez { $played } ou { $meant }
warn-slip = { $key } crée { $table ->
    [figures] un nouveau type de figurine
    [reactions] une nouvelle table
    [policies] une nouvelle tactique
   *[events] une nouvelle carte Événement
}, et ne change rien à { $old } ; vouliez-vous écrire `{ $name }` ? Si c'est bien une nouveauté,
    donnez-lui un nom plus distinct
    .form =
        Son nom ressemble beaucoup à un autre. Si c'est bien une nouveauté, donnez-lui un nom plus
        distinct.
warn-unused-table =
    { $key } : aucun type de figurine n'utilise cette table ; nommez-la dans le `reactions` d'un
    type
    .form =
        Personne ne la suit. Choisissez-la comme « Table de réactions » d'une carte ou d'un groupe.
warn-unused-place =
    { $key } : rien n'utilise cette zone ; nommez-la dans une tâche, un déclencheur ou le `start`
    d'un groupe
    .form =
        Rien ne l'utilise. Choisissez-la dans une tâche, un déclencheur ou un groupe, sur l'écran
        Mission.
warn-idle-objective =
    aucune tâche ne prend l'objectif en { $square } ; réglez `mission.objectives`, ou remplacez
    chaque `*` par du sol
    .form =
        Personne n'a à prendre l'objectif en { $square }. Augmentez « Objectifs à prendre » sur
        l'écran Mission, ou peignez-y du Sol.
warn-idle-exit =
    aucune tâche ne mène à la sortie en { $square } ; réglez `mission.escape`, ou dessinez `#` là où
    un `x` doit être un mur
    .form =
        Personne n'a à prendre la sortie en { $square }. Augmentez « Griffons à faire sortir » sur
        l'écran Mission, ou repeignez-la.
warn-small-x =
    le plan a des `x` et des `X`, qui sont tous des sorties ; dessinez les murs avec `#`, et les
    sorties d'une seule façon
warn-empty-lock =
    { $key } ne ferme aucune porte ; indiquez une case de chacune de ses portes, ou supprimez-le
    .form = Il ne ferme encore aucune porte. Choisissez-le, puis cliquez sur une porte du plan.

## Les lignes

warn-idle-reactions =
    { $key } est sans effet, car ce type n'est aligné que côté Griffon ; les Griffons suivent une
    tactique, dont les lignes peuvent tester `is { $name }`
warn-dead-row =
    { $key } : la ligne { $row } vient après une ligne `always` et n'est jamais jouée ; remontez-la
    .form =
        La ligne { $row } suit une ligne qui s'applique toujours, et n'est jamais jouée. Remontez-la
        avec ↑.
warn-harmless-sacrifice =
    { $key } vaut 0, mais { $rows } fait se sacrifier ce type, sans blesser personne ; indiquez les
    blessures qu'il inflige, ou donnez-lui d'autres lignes
    .form =
        Cette figurine se sacrifie sans blesser personne. Tapez les blessures qu'elle inflige, ou
        choisissez une autre table de réactions.

## La mission

warn-cannot-lose =
    les Griffons ne peuvent pas perdre, car la mission n'a pas de tâche et personne n'est tenu de
    survivre ; augmentez `mission.survivors`, ou ajoutez une tâche
    .form = Les Griffons ne peuvent pas perdre. Augmentez ce nombre, ou ajoutez une tâche.
warn-many-kills =
    { $key } en demande { $quota }, mais l'effectif est de { $count }, sans aucun retour en jeu ;
    alignez-en davantage, ou faites-les revenir, avec un seuil sous [reinforcements]
    .form =
        Ils sont trop peu ({ $count }), et aucun ne revient. Alignez-en davantage, ou augmentez le
        « Seuil de renfort » de leur carte.
warn-long-hold = { $key } prend { $total } { $earlier ->
    [yes] tours, avec les zones à tenir avant,
   *[no] tours,
} mais la partie en a { $last } ; faites tenir la zone moins longtemps, ou augmentez
    `mission.rounds`
    .form =
        Tenir prend { $total } tours en tout, et la partie en a { $last }. Réduisez cette durée, ou
        augmentez « Tours ».
warn-many-escapes =
    { $key } : il reste trop peu de Griffons, une fois évacués ceux des tâches précédentes ;
    alignez-en davantage, ou évacuez-en moins
    .form =
        Il reste trop peu de Griffons pour cela. Alignez-en davantage, ou faites-en sortir moins
        avant.
warn-few-at-first =
    mission.survivors en demande { $needed }, mais le compte n'est que de { $count } tant qu'un
    déclencheur n'a pas appelé les autres, et chaque partie est aussitôt perdue ; demandez-en moins
    .form =
        Trop peu de Griffons ({ $count }) comptent tant qu'un déclencheur n'a pas appelé les
        autres : chaque partie est aussitôt perdue. Demandez-en moins.
warn-small-start =
    { $key } entre dans une zone trop petite pour le socle de { $side }×{ $side } du type { $name },
    qui attendrait sans fin ; agrandissez la zone
    .form =
        Sa zone est trop petite pour le socle de { $side }×{ $side } du type { $name }.
        Agrandissez-la sur le plan.
warn-door-start =
    { $key } entre dans une zone où { $name } n'a de place que sur une porte, et ne peut pas entrer
    tant qu'elle est fermée ; ajoutez des cases de sol à la zone
    .form =
        Dans sa zone, { $name } n'a de place que sur une porte. Ajoutez-lui des cases de sol, sur le
        plan.

## Les chemins

warn-the-start = la zone de départ des Griffons
warn-the-exit = la sortie
warn-the-place = la zone « { $name } »
warn-the-objective = l'objectif en { $square }
warn-any-of-type = une figurine { $name }
warn-cut-off =
    aucun Griffon ne peut atteindre { $goal }, pour { $key } ; ouvrez un passage sur le plan
    .form = Aucun Griffon ne peut atteindre { $goal }. Peignez un passage sur le plan.
warn-cut-off-by-then =
    { $key } : à ce moment-là, aucun Griffon capable de cette tâche ne peut atteindre { $goal } ;
    ouvrez un passage sur le plan, ou faites ouvrir ou appeler plus tôt ce qu'il faut par un
    déclencheur
    .form =
        À ce moment-là, aucun Griffon qui en soit capable ne peut atteindre { $goal }. Peignez un
        passage sur le plan, ou faites ouvrir ou appeler plus tôt ce qu'il faut par un déclencheur.
warn-idle-lock =
    { $key } : rien n'ouvre ce verrou, qui est donc un mur ; nommez-le dans le `unlock` d'un
    déclencheur
    .form =
        Rien ne l'ouvre : c'est donc un mur. Cochez-le sous « Ouvre » dans un déclencheur, sur
        l'écran Mission.
warn-lever =
    { $key } doit attendre { $lever }, mais les joueurs ne vont que vers leurs tâches, et aucune
    tâche antérieure ne mène dans { $place } ; ajoutez une tâche `reach` pour cette zone,
    { $first ->
        [yes] et placez celle-ci après elle sous [tasks]
       *[no] avant celle-ci
    }
    .form = Ceci doit attendre le déclencheur « { $name } », mais les joueurs ne vont que vers leurs tâches. Ajoutez une tâche « Atteindre une zone » pour { $place }, { $first ->
        [yes] et demandez ceci dans une tâche placée après.
       *[no] avant celle-ci.
    }
warn-small-entrance =
    l'entrée { $digit } est trop petite pour le socle de { $side }×{ $side } du type { $name }, qui
    attendrait sans fin ; élargissez-la
    .form =
        L'entrée { $digit } est trop petite pour le socle de { $side }×{ $side } du type { $name }.
        Élargissez-la.
warn-blind-entrance =
    { $name } (socle de { $side }×{ $side }) n'a aucun chemin de l'entrée { $digit } { $drawn ->
        [yes] aux cases G
       *[no] aux Griffons
    } ; ouvrez un passage, avec des portes et des couloirs aussi larges que le socle
    .form =
        { $name } n'a aucun chemin de l'entrée { $digit } aux Griffons. Peignez-en un, aussi large
        que son socle de { $side }×{ $side }.
