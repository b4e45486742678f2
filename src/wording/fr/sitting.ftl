### Une partie qu'une personne joue à l'écran.

sitting-round = Tour { $round } sur { $rounds }
sitting-all-done = La mission est accomplie.
sitting-guard = Se mettre en garde
sitting-run = Courir
sitting-strike = Frapper { $enemy }{ $parries ->
    [yes] , qui peut parer
   *[no] { "" }
}
sitting-shoot = Tirer sur { $enemy }
sitting-sacrifice = Se sacrifier
sitting-ability = { $ability } : { $effect }
sitting-order = { $stays ->
    [yes] Rester en
   *[no] Aller en
} { $square }. { $deed }.
sitting-run-to = Courir en { $square }.
sitting-card-question = { $who } { $shot ->
    [yes] tire sur
   *[no] frappe
} { $enemy }, SR { $sr }. { $hinders ->
    [yes] Dépenser une carte en Entrave ?
   *[no] Dépenser une carte pour l'aider ?
}
sitting-card = { $points ->
    [0] Aucune
   *[other] { $hinders ->
        [yes] −{ $points }
       *[no] +{ $points }
    }
}
sitting-habit = { $boosts ->
    [yes] Votre meilleure carte aide toute attaque des vôtres dont le SR est sous { $below }.
   *[no] Aucune carte n'aide vos attaques.
} { $hinders ->
    [yes] Votre meilleure carte entrave toute attaque ennemie dont le SR dépasse { $above }.
   *[no] Aucune carte n'entrave l'ennemi.
}
sitting-lesson = Tour { $round }, { $who } : environ { $points } points de chances de gagner en moins
sitting-illegal = { $why ->
    [over] La partie est finie.
    [order-awaited] La partie attend un ordre, pas une carte.
    [card-awaited] Dites d'abord si vous dépensez une carte sur cette attaque.
    [no-counter] Cette figurine n'est pas un de vos Griffons qui doivent encore agir à ce tour.
    [out-of-reach] Cette figurine ne peut pas atteindre cette case.
    [not-from-there] Cette figurine ne peut pas faire cela depuis cette case.
    [no-such-ability] Cette figurine n'a pas cette capacité.
   *[no-such-card] Vous n'avez aucune carte de cette valeur qui changerait les chances.
}
