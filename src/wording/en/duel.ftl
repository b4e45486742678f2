### The Virtual Player beside an opponent that thinks.

duel-answer = { $standing ->
    [weaker] The Virtual Player is weaker than an opponent that thinks
    [stronger] The Virtual Player is stronger than an opponent that thinks
    [even] The Virtual Player is about as strong as an opponent that thinks
    [one-sided] The mission is one-sided whoever plays the Scorpions, the dice or an opponent that thinks
   *[undecided] These games cannot tell the Virtual Player from an opponent that thinks
}: the Griffons win { $solo } of solo games, and { $thinking } against that opponent.
duel-spread = With other guesses, the Virtual Player is the { $weaker ->
    [yes] weaker
   *[no] stronger
} of the two in { $count } of { $settings } trials.
duel-about = The thinking opponent is a program that has learnt to play the Scorpions, { $own ->
    [yes] by this scenario's two-player rules.
   *[no] with a hand of cards and none of the solo advantages.
} A point is one game in a hundred.
duel-worth = { $step ->
    [tables] Strategy
    [bonus] Swapping their hand of cards for the action-card test
    [reinforcements] Adding reinforcements
   *[solo] Going from the two-player rules to the solo ones
} { $way ->
    [gains] gains the Scorpions { $points ->
        [one] 1 point.
       *[other] { $points } points.
    }
    [costs] costs the Scorpions { $points ->
        [one] 1 point.
       *[other] { $points } points.
    }
   *[nothing] changes next to nothing.
}
duel-par =
    Par, the level at which the Virtual Player comes nearest to the thinking opponent, is level
    { $level }: { $own ->
        [yes] the scenario's own values.
       *[no] { $values }.
    }
duel-no-par = No level of the ladder is par: at every one, the Virtual Player is { $harder ->
    [yes] harder
   *[no] easier
} to beat than the thinking opponent.
duel-doubt =
    The solo rate less the thinking opponent's is { $difference } points, or { $range } with the luck
    of the dice and of training. That opponent's figure becomes { $griffon } if the Griffons alone
    train again, and { $scorpion } if it alone does{ $settled ->
        [yes] .
       *[no] : a wide gap, so take the figure as rough.
    } The two-player game is a stand-in and both sides are programs: stronger ones could move the
    difference either way.
duel-chart = From an opponent that thinks to the solo game
duel-chart-about =
    { $games } each, by Griffons trained for that game. The true rate very likely lies between the ticks.
duel-step = { $step ->
    [thinking] Thinking opponent
    [tables] Take its mind away
    [bonus] Swap its hand for the action-card test
    [reinforcements] Add reinforcements: the solo game
   *[solo] Give it the solo rules
}

## When there can be no duel

fault-duel-untrained = a duel needs players that learn, and training.games is 0
    .help = raise training.games, or leave it out
fault-duel-no-scorpions = a duel needs Scorpions, and this scenario has none
    .help = add some under [forces.scorpion]
fault-duel-name-taken = a duel needs the trained player, and a script has taken the name `trained`
    .help = rename that script under [policies]
fault-duel-policies = a duel is played by the trained player, and only other policies are named
    .help = add --policy trained
