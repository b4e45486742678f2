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
