### The ladder of difficulty.

ladder-level = Niveau
ladder-order =
    Le niveau 0 est le scénario tel quel ; les niveaux négatifs sont plus faciles, les positifs plus
    durs.
ladder-thresholds =
    Le nombre donné pour une figurine est son seuil de renfort : détruite, elle revient sur un d10
    { $reading ->
        [over] supérieur ou égal
       *[under] inférieur ou égal
    }, et jamais à 0.
ladder-rule = Montez d'un niveau après une victoire, descendez d'un niveau après une défaite.
ladder-only-zero =
    Il n'y a que le niveau 0 : changer ces valeurs n'a pas assez modifié les chances de victoire
    pour faire un autre niveau.
ladder-start = { $player } devrait commencer au niveau { $level }.
ladder-start-too-easy = Même le niveau le plus dur, { $level }, est trop facile pour { $player }.
ladder-start-too-hard = Même le niveau le plus facile, { $level }, est trop dur pour { $player }.
ladder-wins-in-ten = Victoires en dix parties au niveau 0
ladder-play-at = Niveau à jouer
ladder-still-easy = { $level } (encore trop facile)
ladder-still-hard = { $level } (encore trop dur)
