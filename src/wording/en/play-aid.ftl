### The play aid. It must fit on the two sides of a sheet, so every word counts.

aid-title = { $scenario }: play aid
aid-to-report = Back to the results
aid-stand-ins =
    † marks what rests on a stand-in, a guess of this tool. Of a figure only the numbers are guessed,
    and of a card the effect. Where you have the printed rule or card, play that.
aid-credit = After François Bruntz's solo rules for Rackham's Hybrid.
aid-map = The board, square by square
aid-pick = Pick what you play, and every number below follows:

aid-mission = The mission
aid-tracks = Rounds and health
aid-track-round = Round
aid-track-later = Not on the board at the start:
aid-wound = A wound takes 1 off a figure's health: cross off its highest box. At 0 it is removed.

aid-round = Each round
aid-draw =
    Draw action cards worth 1d{ $die } each: { $hand } in round 1, then { $draw } a round, never
    holding more than { $hand }.
aid-reinforcements-lead = Reinforcements:
aid-reinforcements = roll a d10 for each destroyed Scorpion{ $sacrificed ->
    [yes] , sacrificed ones included
    [no] , but not for sacrificed ones
   *[none] { "" }
}. It returns unwounded on { $each }.
aid-returns-on = { $faces } ({ $name })
aid-entry = Each Scorpion that comes in, at the start or later, { $count ->
    [one] takes entrance { $only }
   *[other] rolls a d{ $die } for its entrance: { $each }{ $again ->
        [yes] ; on more, roll again
       *[no] { "" }
    }
}.
aid-entrance = { $faces }{ "\u00a0→\u00a0" }no.{ "\u00a0" }{ $entrance }
aid-no-room = One that finds no room there waits, and tries again in the next round.
aid-counters =
    Shuffle the Scorpions' activation counters, and deal one face down to each Scorpion on the board.
    Place your own as you like, then reveal them all.
aid-initiative = { $opposed ->
    [yes] Toss a coin for the side that starts. The sides then take turns to activate a figure, each in
        the order of its counters.
   *[no] Activate each Griffon once, in any order.
}

aid-griffons = Your Griffons
aid-griffon-turn =
    A Griffon moves, then strikes, fires or stands on guard; or it adds its Move ability to its move,
    and does nothing else. Moves and tests work as for a Scorpion.{ $cards ->
        [yes] { " " }Before an attack, you may spend one action card and add its worth to the SR.
       *[no] { "" }
    }
aid-griffon-walk = A Griffon may add its Move ability to its move. { $costs }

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
aid-move = take the shortest route, and stop on contact. { $costs }
aid-costs = A step costs 1, even diagonally; add { $door ->
    [0] { "" }
   *[other] { $door } to open a door,{ " " }
}{ $squeeze } to cut a corner past a wall or a figure, { $leave } to leave contact.
aid-strike-lead = Striking:
aid-strike = pick the enemy in contact that has the least health.
aid-sight-lead = In sight:
aid-sight =
    at any distance, if no wall or closed door cuts the line between the two squares' centres. Figures
    do not block sight.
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
aid-card-test =
    before each Scorpion test, parries included, roll a d10. On { $threshold } or less, add
    1d{ $die } action points to the SR{ $chain ->
        [yes] , and roll again until a roll fails.
       *[no] , once only.
    }
aid-hinder =
    Against an attack, you may then spend one card and take its worth off the SR; the Virtual Player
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
aid-level = This sheet is for level { $level }:
aid-level-about = { $values }. Simulated wins: { $rates }.
aid-rate-for = { $rate } for { $player }
aid-par = Level { $level } comes nearest to facing a friend.
aid-target = To win { $target } of games:
aid-tuned = { $changes }. { $reached ->
    [yes] With this,
   *[no] This is only the nearest setting found:
} { $player } won { $rate } of { $games }.
