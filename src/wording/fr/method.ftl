### How the results were measured. Only here do the statisticians have names.

method-games =
    hybrid-balance { $version } a joué des parties complètes d'Hybrid (Rackham) en solitaire, avec
    le tirage de dés n° { $seed } (--seed). Le Joueur Virtuel des règles de François Bruntz dirigeait les Scorpions.
    Toutes les valeurs jouées sont dans scenario.toml, et les chiffres dans les fichiers CSV et
    results.json.
method-details = Les statistiques et l'entraînement
method-statistics =
    La fourchette d'un taux de victoire est l'intervalle de Wilson à { $confidence }. Un verdict en
    utilise un plus large, qui tient compte du choix du meilleur joueur. Les écarts sont appariés
    partie par partie, avec l'intervalle de Newcombe, et ne sont dits réels qu'après un test de
    McNemar corrigé par la méthode de Holm. Une fourchette couvre le hasard, pas une erreur sur une
    valeur ou sur la lecture d'une règle.
method-training =
    Le joueur entraîné a appris sur { $games } à part, avec les règles de départ et avec d'autres
    seuils et d'autres lectures, et c'est lui qui les joue tous. Pour toute autre variante, un nouveau
    joueur s'entraîne aussi longtemps. Un autre tirage donne un joueur un peu différent, et les
    fourchettes en tiennent compte.
method-training-stand-ins =
    Un nouveau joueur s'entraîne aussi pour le bout le plus dur des valeurs provisoires qui pèsent le
    plus, et un autre poursuit son entraînement sur toutes les combinaisons à la fois. Les autres bouts
    sont joués sans entraînement : ils peuvent sembler plus durs qu'ils ne le sont.
method-tension =
    Les chances de gagner sont l'estimation du joueur entraîné, calibrée par la méthode de Platt sur
    d'autres parties.
method-ladder =
    Les niveaux de l'échelle, et celui où chaque joueur commence, ont été choisis sur d'autres
    parties que celles de ses taux.
method-corrected =
    Les points de la courbe d'un seuil et les essais d'autres valeurs provisoires jouent moins
    de parties ; leurs taux sont corrigés de la chance qu'ont eue les règles de départ sur ces
    parties.
method-routines = Une tactique est un script de la table policies du scénario. --policy accepte { $count ->
    [0] son nom.
   *[other] { $names }.
}
method-name = { $name } pour { $player }
