### The Virtual Player beside an opponent that thinks.

duel-answer = { $standing ->
    [weaker] Yes.
    [stronger] No, harder.
    [even] No, about the same.
    [one-sided] The mission is one-sided either way.
   *[undecided] These games cannot tell.
} The trained player wins { $solo } solo, and { $thinking } against an opponent that thinks.
duel-unlearnt =
    No verdict: the program in the friend's seat learnt nothing better than the reaction tables. A longer
    training may give one.
duel-spread = With other guesses, solo is clearly the { $weaker ->
    [yes] easier
   *[no] harder
} game in { $count } of { $settings } trials.
duel-about = In the friend's seat is a program that has practised playing the Scorpions.
duel-has = It { $has ->
    [yes] has
   *[no] goes without
} { $means }.
duel-means = { $means ->
    [hand] a hand of action cards
    [test] the action-card test
    [reinforcements] reinforcements
   *[events] the event cards
}
duel-wave = the group “{ $name }” that comes later
duel-worth = { $step ->
    [tables] Strategy
    [bonus] Swapping their hand of cards for the action-card test
    [hand] Playing with no hand of cards
    [reinforcements] Adding reinforcements
   *[solo] Going from the two-player rules to the solo ones
} { $way ->
    [gains] gains the Scorpions { $points } games in 100.
    [costs] costs the Scorpions { $points } games in 100.
   *[unclear] has no clear effect in these games.
}
duel-par = Level { $level } comes nearest to making up for it.
duel-par-own = No other level comes nearer to that.
duel-no-par = No level makes up for it.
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
    [hand] Take its hand away
    [reinforcements] Add reinforcements
   *[solo] Give it the solo rules
}{ $solo ->
    [yes] : the solo game
   *[no] { "" }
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
