### A game that a person plays on screen.

sitting-round = Round { $round } of { $rounds }
sitting-all-done = The mission is accomplished.
sitting-guard = Stand on guard
sitting-run = Run
sitting-strike = Strike { $enemy }{ $parries ->
    [yes] , who may parry
   *[no] { "" }
}
sitting-shoot = Fire at { $enemy }
sitting-sacrifice = Sacrifice itself
sitting-ability = { $ability }: { $effect }
sitting-order = { $stays ->
    [yes] Stay at
   *[no] Move to
} { $square }. { $deed }.
sitting-run-to = Run to { $square }.
sitting-card-question = { $who } { $shot ->
    [yes] fires at
   *[no] strikes at
} { $enemy }, SR { $sr }. { $hinders ->
    [yes] Spend a card to hinder it (an Entrave)?
   *[no] Spend a card to help?
}
sitting-card = { $points ->
    [0] No card
   *[other] { $hinders ->
        [yes] −{ $points }
       *[no] +{ $points }
    }
}
sitting-habit = { $boosts ->
    [yes] Your best card goes to any attack of yours under SR { $below }.
   *[no] No card goes to your own attacks.
} { $hinders ->
    [yes] Your best card hinders any enemy attack over SR { $above }.
   *[no] No card hinders the enemy.
}
sitting-lesson = Round { $round }, { $who }: about { $points } points of winning chance lost
sitting-illegal = { $why ->
    [over] The game is over.
    [order-awaited] The game is waiting for an order, not for a card.
    [card-awaited] First say whether you spend a card on this attack.
    [no-counter] That figure is not one of your Griffons that have yet to act in this round.
    [out-of-reach] That figure cannot reach that square.
    [not-from-there] That figure cannot do that from that square.
    [no-such-ability] That figure does not have that ability.
   *[no-such-card] You hold no such card that would change the odds.
}
