### Pourquoi un scénario est refusé. Un défaut suit sa clé, et son `.help` dit quoi faire.
### Son `.form` dit les deux avec les mots des formulaires de l'atelier, près du champ en cause.

## La présentation d'un défaut

fault-error = erreur : { $fault }
fault-warning = attention : { $warning }
fault-of-key = { $key } : { $problem }
fault-in-variant = { $fault } (dans la variante « { $name } »)
fault-help = conseil : { $help }

## Les fichiers

fault-file-too-large = impossible de lire { $path } : il dépasse la limite de 1 Mio
    .help = vérifiez que c'est bien le scénario, ou découpez-le avec `include`
fault-not-text = impossible de lire { $path } : ce n'est pas du texte brut
    .help = enregistrez-le en UTF-8 depuis un éditeur de texte simple
fault-unreadable = impossible de lire { $path } : { $cause }
    .help = vérifiez que vous avez le droit de le lire, et qu'aucun autre programme ne le verrouille
fault-not-a-file = { $path } : ce n'est pas un fichier
    .help = indiquez le fichier .toml du scénario
fault-no-file = { $path } : ce fichier n'existe pas
fault-no-scenario = { $path } : aucun fichier ni scénario intégré ne porte ce nom
    .help = vérifiez le chemin ; les scénarios intégrés sont { $names }
fault-format = cette version lit les fichiers jusqu'au format { $format }
    .help = mettez hybrid-balance à jour
fault-not-in-file = `{ $key }` n'est pas dans ce fichier
    .help = retirez cette clé de la liste
fault-many-includes = les fichiers inclus dépassent la limite de { $limit }
    .help = réunissez-en quelques-uns
fault-many-with = --with accepte { $limit } fichiers au plus, et en reçoit { $count }
    .help = réunissez-en plusieurs
fault-cycle = { $file } s'inclut lui-même, en boucle
    .help = retirez cette inclusion
fault-not-a-key = ce n'est pas une clé
    .help = écrivez-la comme "events.swarm"
fault-idle-wildcard = `*` ne désigne ici aucune clé
    .help = nommez les clés une par une
fault-many-values = donne plus de { $limit } valeurs
    .help = utilisez moins de clés `*`

## Le TOML

fault-syntax = cette ligne n'est pas du TOML valide ({ $cause })
fault-value-syntax = cette valeur n'est pas du TOML valide ({ $cause })
    .help = fermez chaque guillemet et chaque crochet, et séparez les éléments par des virgules
fault-spaced-number = cette ligne n'est pas du TOML valide : un nombre contient une espace
fault-too-deep = dépasse la limite de { $limit } niveaux d'imbrication
    .help = aucune clé d'un scénario n'est aussi profonde
fault-no-value = il manque une valeur
    .help = écrivez-en une après le `=`, et une après chaque virgule d'une liste
fault-huge-number = ce nombre est trop grand
    .help = écrivez un nombre ordinaire, plus petit
fault-infinite = n'est pas un nombre fini
    .help = écrivez un nombre ordinaire, plus petit
fault-written-twice = figure deux fois
    .help = une clé ou une [table] ne peut figurer qu'une fois par fichier ; réunissez les deux
help-backslash =
    entre guillemets, le signe \ a un sens spécial ; écrivez / dans les chemins, ou mettez le texte
    entre 'apostrophes'
help-quote-name =
    un nom avec des accents ou des espaces se met entre guillemets, comme dans [figures."écorché"]
help-line =
    vérifiez cette ligne et la précédente : chaque clé figure une seule fois, comme `name =
    "Crypte"`, `rounds = 8` ou `chain = true`, et un plan s'écrit entre ''' et '''
help-curly-quotes =
    ce sont des guillemets typographiques ; tapez des guillemets droits (" ou '), dans un éditeur de
    texte simple
help-spaced-number = ce nombre contient une espace ; écrivez-le comme 10000 ou 10_000
help-grouped-number =
    les chiffres de ce nombre sont séparés par tranches ; écrivez-le comme 10000 ou 10_000
help-invisible =
    il y a ici un caractère invisible, peut-être venu d'un copier-coller ; retapez le texte
help-no-break-space = il y a ici une espace insécable ; remplacez-la par une espace ordinaire
help-long-dash = il y a ici un tiret long ; tapez un signe moins ordinaire (-)
help-decimal-comma = cela ressemble à une virgule décimale ; écrivez un point, comme dans 2.5

## Les noms

fault-unknown = { $what ->
    [ability] capacité inconnue
    [condition] condition inconnue
    [duration] durée inconnue
    [effect] effet inconnu
    [figure-type] type de figurine inconnu
    [group] groupe inconnu
    [inherited-key] clé héritée inconnue
    [key] clé inconnue
    [kind-of-task] sorte de tâche inconnue
    [language] langue inconnue
    [lock] verrou inconnu
    [mode] mode inconnu
    [move] déplacement inconnu
    [order] ordre inconnu
    [place] zone inconnue
    [policy] joueur ou tactique inconnus
    [quantity] grandeur inconnue
    [reaction-table] table de réactions inconnue
    [reading] lecture inconnue
    [side] camp inconnu
    [target] cible inconnue
    [task] tâche inconnue
    [timing] moment de jeu inconnu
    [variant] variante inconnue
   *[other] mot inconnu
} : `{ $name }`
fault-blank-name = le nom est vide
    .help = donnez un nom
help-meant = vouliez-vous écrire { $name } ?
help-meant-or-new = vouliez-vous écrire `{ $name }` ? Si cette entrée est nouvelle, { $help }
help-none-defined = le scénario n'en définit pas
help-choose = choisissez parmi { $names }
help-list-keys = `hybrid-balance check --keys` donne la liste des clés
help-move-to-top = placez cette ligne en tête du fichier, avant la première [table]
help-dotted-key = une clé à points ne se met pas tout entière entre guillemets

## Les valeurs. Ce qui est attendu suit « il faut ».

fault-missing = cette valeur manque
    .form = À remplir.
help-add = ajoutez-la : { $wanted }
fault-wrong-value = ne peut pas être { $found }
help-wanted = il faut { $wanted }
help-both = { $first } ; { $second }
help-no-quotes = écrivez-le sans guillemets
found-list = une liste
found-table = une table
wanted-table = une table de clés
wanted-list = une liste entre [ et ], toujours donnée en entier
wanted-number = un nombre entier de { $least } à { $most }
wanted-percentage = un pourcentage de { $least } à { $most }
wanted-flag = true ou false
wanted-text = un texte entre guillemets
wanted-key = une clé entre guillemets, comme "bonus.threshold"
wanted-undefined = un nom défini par le scénario, qui n'en définit aucun de cette sorte
wanted-choice = un mot parmi { $names }
wanted-map = les lignes du plan, entre ''' et ''' (`hybrid-balance init` en écrit un)
wanted-squares = une case ou un rectangle entre guillemets, comme "C4" ou "B2:D5"
wanted-door = une case de la porte, entre guillemets, comme "C4"
wanted-figures = des types et leurs effectifs, comme { "{ hybrid = 2 }" }
fault-many-entries = compte { $count } entrées, pour une limite de { $limit }
    .help = retirez celles qui ne sont pas en jeu
    .form = Il en faut { $limit } au plus. Retirez-en avec ×.
fault-many-items = compte { $count } éléments, pour une limite de { $limit }
    .help = raccourcissez la liste
    .form = Il en faut { $limit } au plus. Retirez-en avec ×.
fault-thousands = { $written } n'est pas un nombre entier : son point est lu comme une virgule
    .help = écrivez { $meant }
fault-fraction = { $written } ressemble à une fraction, alors qu'il faut un pourcentage
    .help = écrivez { $meant }
fault-not-a-range = il faut une fourchette
    .help =
        écrivez ses deux bornes, comme [2, 5] ; un nombre décimal prend un point, pas une virgule
fault-inverted = la fourchette est à l'envers
    .help = écrivez d'abord la plus petite borne
form-number = Tapez un nombre entier de { $least } à { $most }.
form-choice = Choisissez dans la liste.
form-unknown =
    Ce choix n'existe pas dans cette mission. Faites-en un autre, ou retirez-le.
form-no-figures = Il n'a pas encore de figurine. Ajoutez-en avec +.

## Le plan, ses zones et ses verrous

help-legend =
    un plan se dessine avec # mur, . sol, + porte, G départ, * objectif, X sortie et 1-9 entrées
help-ellipsis = un traitement de texte a fondu trois points en un seul signe ; retapez-les
help-gap = une ligne du plan n'a ni espace ni commentaire ; mettez . pour le sol et # pour un mur
help-invisible-in-row = un copier-coller a glissé ici un caractère invisible ; retapez la ligne
fault-empty-map = le plan est vide
fault-large-map = le plan dépasse la limite de { $limit }×{ $limit } cases
    .help = retirez les murs qui l'entourent, ou découpez-le
    .form = Le plan peut avoir { $limit } colonnes et { $limit } lignes au plus.
fault-unknown-tile = caractère inconnu { $symbol } à la ligne { $row }, colonne { $column }
    .form = { $symbol } n'est pas une sorte de case. Repeignez celle qui est marquée en rouge.
fault-ragged =
    les lignes sont inégales : la ligne { $row } a une longueur de { $found }, et d'autres de
    { $width }
    .help = donnez-leur la même longueur, en complétant avec des #
fault-exits-for-walls = compte { $count } cases de sortie, qui semblent être des murs : `x` est une sortie
    .help = dessinez les murs avec `#`, et gardez `X` pour la sortie
    .form = Le plan a { $count } cases de Sortie, qui semblent être des murs. Peignez du Mur dessus.
fault-many-doors = compte { $count } portes, pour une limite de { $limit }
    .help = remplacez-en par du sol (.)
    .form = Il faut { $limit } portes au plus. Peignez du Sol sur certaines.
fault-many-objectives = compte { $count } cases d'objectif, pour une limite de { $limit }
    .help = remplacez-en par du sol (.)
    .form = Il faut { $limit } objectifs au plus. Peignez du Sol sur certains.
fault-drawn-name = ce nom désigne toujours les cases `{ $sign }`
    .help = donnez un autre nom à cette zone
    .form = Ce nom est réservé. Tapez-en un autre.
fault-empty-place = la zone est vide
    .help = indiquez une case de sol, comme "C4" ; un rectangle ne compte ni les murs ni les portes
    .form = Elle n'a pas encore de case de sol. Choisissez-la, puis cliquez ou glissez sur le plan.
fault-wall = { $square } est un mur
    .help = les colonnes partent de A et les lignes de 1, murs compris : A1 est en haut à gauche
    .form =
        { $square } est un mur. Peignez-y du Sol, ou choisissez cette zone et cliquez sur la case
        pour l'ôter.
fault-off-the-map = { $square } est hors du plan
    .help = les cases vont de A1 à { $last }
    .form =
        { $square } est hors du plan. Ajoutez des Colonnes ou des Lignes, ou retirez ceci avec × et
        marquez-le à nouveau.
fault-two-locks = la porte en { $square } est aussi dans `{ $other }`
    .help = une porte n'a qu'un verrou ; retirez-la de l'un des deux
    .form =
        La porte en { $square } a deux verrous. Choisissez l'un d'eux, et cliquez sur la porte pour
        l'ôter.
fault-not-a-door = { $square } n'est pas une porte
    .help = dessinez-en une sur le plan, avec `+`
    .form =
        { $square } n'est pas une porte. Peignez-y une Porte, ou choisissez ce verrou et cliquez sur
        la case pour l'ôter.
help-nearest-door = la porte la plus proche est en { $square }
help-name-squares = donnez un nom à ces cases sous [places], et écrivez ce nom ici
fault-not-drawn = le plan n'a pas de { $name ->
    [start] zone de départ
   *[exit] sortie
}
    .help = dessinez-en une avec `{ $sign }`, ou indiquez une autre zone
    .form = { $name ->
        [start] Le plan n'a pas de Départ des Griffons. Peignez-en un
       *[exit] Le plan n'a pas de Sortie. Peignez-en une
    }, ou choisissez une autre zone.

## Les forces et les groupes

fault-many-figures = il y a { $count } figurines, pour une limite de { $limit }
    .help = alignez-en moins
    .form = Il y a { $count } figurines en tout, pour { $limit } au plus. Retirez-en avec −.
fault-no-griffon = il n'y a aucun Griffon à jouer
    .help = indiquez des types de figurine et leurs effectifs sous [forces.griffon]
    .form = Il n'y a aucun Griffon à jouer. Ajoutez-en un avec +.
fault-scorpions-only = cette clé est réservée aux groupes du Scorpion
    .help = supprimez-la : les Griffons suivent leur tactique, et ne reviennent jamais
fault-no-reactions = ce type n'a pas de table de réactions
    .help = ajoutez `reactions = "..."` sous [figures.{ $name }]
fault-no-entrance = le plan n'a pas d'entrée
    .help = { $group ->
        [yes] marquez les entrées des Scorpions avec 1-9, ou donnez un `start` à leur groupe
       *[no] marquez les entrées des Scorpions avec 1-9
    }
    .form = Les Scorpions n'ont pas d'entrée. Peignez une Entrée sur le plan.
fault-full-place = la zone n'a plus de place pour { $name } { $number }
    .help = agrandissez-la, ou déployez-y moins de figurines
    .form =
        La zone n'a plus de place pour { $name } { $number }. Agrandissez-la sur le plan, ou
        déployez-y moins de figurines.
fault-full-start = le plan a trop peu de cases G : plus de place pour { $name } { $number }
    .help = dessinez-en davantage, ou alignez moins de Griffons sous [{ $key }]
    .form =
        Il n'y a plus de place pour { $name } { $number }. Peignez un autre Départ des Griffons sur
        le plan, ou alignez moins de Griffons.
fault-no-way-back = le plan n'a pas d'entrée par où faire revenir une figurine { $name }
    .help = marquez-en une avec 1-9, ou donnez `returns = false` au groupe
    .form =
        Une figurine { $name } perdue n'a pas d'entrée par où revenir. Décochez ceci, ou peignez une
        Entrée sur le plan.

## Les tâches et les déclencheurs

fault-protects-nobody = aucun Griffon de ce type n'est aligné
    .help = alignez-en un sous [forces.griffon] ou dans un groupe, ou retirez ce type de la liste
    .form = Un type coché n'est pas en jeu. Décochez-le, ou ajoutez-le aux forces ou à un groupe.
fault-no-taker = seul un Griffon de classe 1 ou plus prend des objectifs, et aucun n'est aligné
    .help = alignez-en un, ou écrivez `mission.objectives = 0`
    .form =
        Seul un Griffon de classe 1 ou plus prend des objectifs. Ajoutez-en un aux forces, ou mettez
        0 ici.
fault-no-exit = le plan n'a pas de sortie
    .help = dessinez-en une avec `X`, ou écrivez `mission.escape = 0`
    .form = Le plan n'a pas de Sortie. Peignez-en une, ou mettez 0 ici.
fault-nobody-can = aucun Griffon aligné ne peut accomplir cette tâche
    .help = { $listed ->
        [yes] alignez un Griffon de l'un de ces types, ou ajoutez un type à la liste
       *[no] alignez un Griffon de classe 1 ou plus, ou indiquez les types qui en sont capables
    }
    .form =
        Aucun Griffon en jeu ne peut accomplir cette tâche. Cochez un type présent dans les forces
        ou dans un groupe.
fault-item-place = la zone { $count ->
    [0] n'a aucune case
   *[other] a { $count } cases
}
    .help = un objet se trouve sur une case ; indiquez une zone d'une seule case
    .form =
        Un objet se trouve sur une seule case, et cette zone en a { $count }. Choisissez une zone
        d'une case.
fault-few-objectives = en demande { $taken ->
    [0] { $count }
   *[other] { $count } après { $taken } pour les tâches précédentes
}, mais le plan a { $marked } `*`
    .help = dessinez plus de cases `*`, ou demandez-en moins
    .form =
        Le plan a trop peu d'objectifs ({ $marked }). Peignez un autre Objectif, ou demandez-en
        moins.
fault-no-prey = { $griffon ->
    [yes] ce type est aligné côté Griffon, et seuls des Scorpions peuvent être à détruire
   *[no] aucun Scorpion de ce type n'est aligné
}
    .help = alignez-en un sous [forces.scorpion], ou écrivez `{ $key } = 0`
    .form =
        Aucun Scorpion de ce type n'est en jeu. Ajoutez-en un aux forces ou à un groupe, ou
        demandez-en 0.
fault-few-griffons = demande plus de Griffons ({ $needed }) qu'il n'y en a pour cela ({ $able })
    .help = alignez-en davantage, ou demandez-en moins
    .form =
        Trop peu de Griffons comptent pour cela ({ $able }). Ajoutez-en aux forces, ou demandez-en
        moins.
fault-no-effect = le déclencheur n'a pas d'effet
    .form =
        Il ne fait encore rien. Cochez un verrou sous « Ouvre » ou un groupe sous « Appelle ». Pour
        un piège, choisissez « Un Griffon s'arrête dans une zone » et ajoutez des
        blessures.
help-add-effect =
    ajoutez `unlock`, `bring` ou `wounds` ; pour désactiver un déclencheur, écrivez `threshold = 0`
fault-no-moment = le déclencheur n'a pas de moment
    .form = Choisissez quand il se déclenche.
help-add-moment = dites quand il se déclenche, avec `round`, `task` ou `enters`
fault-two-moments = le déclencheur a deux moments : celui-ci et `{ $other }`
    .help = gardez-en un, et écrivez un second déclencheur pour l'autre
fault-late-round = le tour { $round } vient après le dernier, le tour { $last }
    .help = choisissez un tour plus tôt, ou augmentez `mission.rounds`
    .form = La partie finit au tour { $last }. Choisissez un tour plus tôt, ou augmentez « Tours ».
fault-nobody-to-wound = seul un déclencheur avec `enters` a un Griffon à blesser
    .help = donnez-lui pour moment `enters = "ZONE"`, ou écrivez `wounds = 0`

## Les lignes et les cartes

fault-comparison = `{ $text }` n'est pas une comparaison
    .help =
        écrivez l'un des signes { $signs } et un nombre entier de 0 à { $most }, comme dans
        `{ $quantity } <= 3`
    .form = Tapez dans la condition un nombre entier de 0 à { $most }.
fault-no-condition = la ligne n'a pas de condition
    .help = écrivez `when = "always"` pour une ligne qui s'applique toujours
fault-d10 = seule une table de réactions lance un d10
    .help = donnez une autre condition à cette ligne de la tactique
fault-d6 = `d6` n'est pas permis en mode Mouvement
    .help = écrivez `basic` ou `best` : la distance doit être connue avant le déplacement
    .form =
        Une figurine en Mouvement ne tire pas sa capacité au dé. Choisissez une autre capacité ou un
        autre mode.
fault-no-policy = les Griffons n'ont aucune tactique
    .help = ajoutez une table [policies.NOM]
fault-look-ahead-name = ce nom est réservé au joueur qui anticipe
    .help = choisissez-en un autre
fault-endless-chain = 10 avec `chain` ne finit jamais : chaque jet réussit et se relance
    .help = mettez 9 ou moins, ou écrivez `bonus.chain = false`
    .form = Avec une surenchère après chaque test réussi, 10 ne finirait jamais. Tapez 9 ou moins.
fault-unfit-effect = `{ $kind }` ne convient pas à cette carte
    .help = il faut { $need ->
        [scorpion] `deck = "scorpion"` : une carte du Griffon est un `boost`, un `mutate` ou un
            `reroll`
        [figure] `play = "at_once"` et un `on` qui désigne une figurine
        [griffon] `play = "on_death"` et `on = { "{" } side = "griffon" { "}" }`
       *[other] `play = "{ $need }"`
    }
    .form = Choisissez un autre effet ou bien, sous « Cartes Événement », { $need ->
        [scorpion] mettez la carte dans la pioche des Scorpions
        [figure] faites-la jouer « aussitôt » et choisissez son camp visé
        [griffon] faites-la jouer « à une mort » et viser les Griffons
        [at_once] faites-la jouer « aussitôt »
        [on_death] faites-la jouer « à une mort »
       *[after_loss] faites-la jouer « après une perte »
    }.
fault-inverted-ranks = la fourchette est à l'envers : cette valeur dépasse `max_rank`
    .help = échangez les deux
    .form = Cette classe dépasse la classe maximale. Baissez-la.

## Les hypothèses et les variantes

help-stale-range = si le scénario n'a plus cette clé, supprimez la ligne ; sinon, { $help }
fault-range-of-word = seul un nombre peut avoir une fourchette
    .help = essayez ses autres valeurs dans des variantes
fault-many-variants = compte { $count } entrées, pour une limite de { $limit }
    .help = répartissez-les entre plusieurs fichiers
fault-baseline-name = ce nom est réservé au scénario inchangé
    .help = donnez un autre nom à la variante
fault-not-a-rule = une variante change les règles du jeu, et ceci n'en est pas une
    .help = réglez cette valeur pour toute l'étude, hors de la variante

## --set et --vary

fault-no-assignment = il faut une clé, un `=` et une valeur
    .help = par exemple { $flag ->
        [vary] --vary reinforcements.pest=3,5,7 ou =1..9
       *[set] --set reinforcements.pest=5
    }
fault-only-in-file = ne fonctionne que dans un fichier
    .help = écrivez cette clé en tête du fichier du scénario
fault-sets-nothing = cela ne règle aucune clé
fault-varied-twice = cette clé varie deux fois
    .help = donnez toutes ses valeurs ensemble, comme 1..3,7
fault-inverted-sweep = la fourchette { $low }..{ $high } est à l'envers
    .help = écrivez { $high }..{ $low }
fault-broken-sweep = `{ $text }` n'est ni un nombre ni une fourchette
    .help = une liste s'écrit 3,5,7 et une fourchette 1..9
fault-long-sweep = a plus de valeurs que la limite de { $limit }
    .help = resserrez la fourchette
