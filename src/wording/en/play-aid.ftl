### The play aid. It must fit on the two sides of a sheet, so every word counts.

aid-title = { $scenario }: play aid
aid-to-report = Back to the results
aid-stand-ins =
    † marks what rests on a stand-in, a guess of this tool. Of a figure only the numbers are guessed,
    and of a card the effect. Where you have the printed rule or card, play that.
aid-credit = After François Bruntz's solo rules for Rackham's Hybrid.
aid-map = The board, square by square

aid-mission = The mission
aid-forces = You play the Griffons ({ $griffons }){ $opposed ->
    [yes] . The Virtual Player has { $scorpions }.
   *[no] , with no Scorpion against you.
}

aid-round = Each round
aid-draw =
    Draw action cards worth 1d{ $die } each: { $hand } in round 1, then { $draw } a round, never
    holding more than { $hand }.
aid-reinforcements-lead = Reinforcements:
aid-reinforcements = roll a d10 for each destroyed Scorpion, { $sacrificed ->
    [yes] sacrificed ones included
   *[no] but not for sacrificed ones
}. It returns on: { $each }.
aid-returns-on = { $faces } ({ $name })
aid-returns-never = no roll ({ $name })
aid-entry = Each Scorpion that comes in, at the start or later, { $count ->
    [one] takes entrance { $entrances }
   *[other] rolls its entrance ({ $entrances })
}.
aid-no-room = One that finds no room there waits, and tries again in the next round.
aid-counters =
    Shuffle the Scorpions' activation counters, and deal one face down to each Scorpion on the board.
    Place your own as you like, then reveal them all.
aid-initiative =
    Toss a coin for the side that starts. The sides then take turns to activate a figure, each in the
    order of its counters.

aid-griffons = Your Griffons
aid-griffon-turn =
    A Griffon moves, then strikes, fires or stands on guard; or it adds its Move ability to its move,
    and does nothing else. Moves and tests work as for a Scorpion.{ $cards ->
        [yes] { " " }Before an attack, you may spend one action card and add its worth to the SR.
       *[no] { "" }
    }

aid-activation = Activating a Scorpion
aid-first-row = { $random ->
    [yes] If its table speaks of a d10, roll one for all the rows. Play
   *[no] Play
} the first row of its table that holds, and only that one. An enemy is in range of a charge or a move if
    that many squares can end in contact: base to base, by an edge and not a corner.{ $aims ->
    [yes] { " " }A row with a prey heads for it, and attacks it first.
   *[no] { "" }
}
aid-move-lead = Moving:
aid-move =
    take the shortest route, and stop on contact. A step costs 1, even diagonally; add { $door } to
    open a door, { $squeeze } to cut a corner past a wall or a figure, { $leave } to leave contact.
aid-strike-lead = Striking:
aid-strike = pick the enemy in contact that has the least health.
aid-fire-lead = Firing:
aid-fire =
    only if the row says so, after the move, and never when in contact. Pick the nearest enemy in
    range and in the open (no wall, closed door or figure between), { $melee ->
        [yes] even one in a melee.
       *[no] but never one in a melee.
    }
aid-guard-lead = On guard:
aid-guard =
    until its next activation, it tests to parry each strike that hits it, but no shot. A success
    cancels the hit.
aid-test-lead = Tests:
aid-test =
    a d10 succeeds at or under the success level (SR): current health + bonus + ability. A 10 always fails;
    a 1 always succeeds{ $factor ->
        [1] .
       *[other] , and an attack then deals its wounds ×{ $factor }.
    }
aid-card-test-lead = Action-card test:
aid-card-test = { $threshold ->
    [0] the Virtual Player gets no action points.
   *[other] before each Scorpion test, parries included, roll a d10. On { $threshold } or less, add
    1d{ $die } action points to the SR{ $chain ->
        [yes] , and roll again until a roll fails.
       *[no] , once only.
    }
} Against an attack, you may then spend one card and take its worth off the SR; the Virtual Player
    does not answer.
aid-scorpion-hand =
    The Scorpions also draw action cards, as you do. They add their highest to an attack whose SR is
    below { $below }, before you answer.

aid-reactions = Reactions
aid-abilities = Abilities.
aid-rolled-abilities = d6 for a { $mode ->
    [offensive] Strike.
    [firing] Shot.
   *[defensive] Parry.
}
aid-face = ({ $face }){ "\u00a0" }{ $effect }.
aid-ability = { $name }: { $effect }.

aid-events = Event cards
aid-deck = { $side ->
    [scorpion] The Virtual Player draws one at first contact and one at first blood, and holds it
    until it can be played.
   *[griffon] At the same two moments, you then draw one of these:
}
aid-card-lead = { $name }{ $copies ->
    [1] ,
   *[other] { " " }×{ $copies },
}
aid-card = { $when }: { $effect }.

aid-ladder = Choosing a level
aid-levels = The levels.
aid-at-par = { $level } (par)
aid-par = Par is level { $level }: there the Virtual Player comes nearest to an opponent that thinks.
aid-first-level = Your first level.
aid-tuning = Tuned values
aid-target = To win { $target } of games:
aid-tuned = { $changes }. { $reached ->
    [yes] This won
   *[no] This is only the nearest setting found, and won
} { $rate } of { $games ->
    [one] 1 simulated game.
   *[other] { $games } simulated games.
}
aid-tuned-for = { $count ->
    [one] The games were played by { $players }.
   *[other] Each rate is that of the best of { $count } simulated players.
} A better player wins at least as often.
