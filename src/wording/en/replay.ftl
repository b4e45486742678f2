### A replay: its lines, its page and its transcript.

## The course of a round

replay-side = { $side ->
    [griffon] the Griffon player
   *[scorpion] { $thinks ->
        [yes] the thinking opponent
       *[no] the Virtual Player
    }
}
replay-set-up = Set-up
replay-round = Round { $round }
replay-action-card-drawn = { $player } draws an action card worth { $points }.
replay-reinforcement = Reinforcement, d10 = { $roll }, needing { $faces }: { $who } { $returns ->
    [yes] returns.
   *[no] stays out.
}
replay-returns-stopped = This round allows no more reinforcements, so there is no roll for { $who }.
replay-entrance-rolled = { $who } rolls entrance { $entrance }.
replay-entered = { $who } enters at { $square }.
replay-entrance-full = Entrance { $entrance } is full: { $who } waits for the next round.
replay-place-full = There is no room in { $place }: { $who } waits for the next round.
replay-initiative = The { $side ->
    [griffon] Griffons
   *[scorpion] Scorpions
} win the toss and start.

## Orders

replay-activated = { $who } activates at { $square }, with health { $health }.
replay-healed = { $who } heals { $wounds ->
    [one] 1 wound
   *[other] { $wounds } wounds
}: health { $health }.
replay-reaction = Reaction table, d10 = { $roll }.
replay-no-order = It has no order that applies, and does nothing.
replay-own-order = Order: { $action }.
replay-row = Row { $number }, as { $why }: { $action }.
replay-last-row = { $number ->
    [1] Row 1: { $action }.
   *[other] Row { $number }, as no earlier row holds: { $action }.
}
replay-objective = the objective at { $square }
replay-item = the item at { $square }
replay-door = the door at { $square }
replay-nobody-there = No such enemy is on the board, so it stays.
replay-no-route = No route leads there, so it stays.
replay-escorts = It cannot do this task now, so it only escorts the others.
replay-no-better-square = It can reach no better square, so it stays.
replay-moved = { $who } moves from { $from } to { $to }{ $opens ->
    [yes] , opening { $doors }.
   *[no] .
}
replay-go = { $runs ->
    [yes] run
   *[no] move
} to { $square }
replay-aim = { $fires ->
    [yes] fire at
   *[no] strike
} { $victim }
replay-weighing = { $player } picks an order{ $rivals ->
    [0] .
    [one] , ahead of this rival.
   *[other] , ahead of these { $rivals } rivals.
}
replay-weighed = { $chosen ->
    [yes] Chosen
   *[no] Passed over
}: { $order }{ $usual ->
    [yes] { $side ->
        [griffon] { " " }[routine]
       *[scorpion] { " " }[table]
    }
   *[no] { "" }
}

## The mission

replay-objective-taken = { $who } takes the objective at { $square }.
replay-escaped = { $who } escapes.
replay-reached = { $who } reaches { $place }.
replay-item-taken = { $who } picks up the item.
replay-item-dropped = { $who } drops the item at { $square }.
replay-item-delivered = { $who } brings the item to { $place }.
replay-hold = { $manned ->
    [yes] { $contested ->
        [yes] The round does not count, as a Scorpion is in the place to be held
       *[no] The round ends with the place held
    }
   *[no] The round does not count, as no Griffon is in the place to be held
}: { $done } of { $steps } so far.
replay-task-done = Task { $number } is done: { $task }.
replay-trigger = The trigger “{ $name }” goes off.
replay-trigger-by = { $who } sets off the trigger “{ $name }”.
replay-trigger-roll = { $cue } With d10 = { $roll } against { $threshold }, { $success ->
    [yes] it takes effect.
   *[no] it has no effect, and is spent.
}
replay-unlocked = “{ $name }” is unlocked: the { $count ->
    [one] door
   *[other] doors
} at { $doors } can now be opened.
replay-brought = The group “{ $name }” is called, to enter when figures next come in: { $who }.
replay-done = done
replay-done-early = done already, and it counts once the tasks before it are
replay-item-lies = the item lies at { $square }
replay-item-carried = { $who } carries the item
replay-task-so-far = { $task } — { $progress }

## Combat

replay-no-contact = { $who } touches no enemy, so it cannot strike.
replay-engaged = { $who } is in contact with an enemy, so it cannot fire.
replay-no-target = { $squares ->
    [0] { $who } has no ranged weapon, so it does not fire.
    [one] { $who } does not fire: no target is in range (1 square) and in the open.
   *[other] { $who } does not fire: no target is in range ({ $squares } squares) and in the open.
}{ $melee ->
    [yes] { "" }
   *[no] { " " }Enemies in a melee do not count.
}
replay-no-sacrifice = { $who } is not in contact, so it does not sacrifice itself.
replay-ability = Ability, d6 = { $roll }: { $ability } ({ $effect }).
replay-stance = { $who } stands on guard ({ $ability }).
replay-card-test-roll = { $points ->
    [0] d10 = { $roll } fails
   *[other] d10 = { $roll } gives +{ $points }
}
replay-card-test = Action-card test, { $rolls }: { $bonus ->
    [0] no bonus.
   *[other] bonus +{ $bonus }.
}
replay-action-card-spent = { $player } spends an action card: { $own ->
    [yes] +{ $points } for { $who }.
   *[no] -{ $points } to hinder { $who }.
}
replay-test = { $who } { $mode ->
    [firing] fires at
    [defensive] parries
   *[offensive] strikes at
} { $enemy }, d10 = { $roll } against SR { $sr }: { $result ->
    [perfect] perfect success.
    [success] success.
    [parried] success, and the blow is cancelled.
    [fumble] failure, as a 10 always is.
   *[failure] failure.
}
replay-reroll = { $player } spends a re-roll.
replay-wounded = { $who } takes { $wounds ->
    [one] 1 wound
   *[other] { $wounds } wounds
} from { $how ->
    [riposte] the riposte of { $by }
    [sacrifice] the sacrifice of { $by }
    [trap] the trap “{ $by }”
   *[attack] { $by }
}: health { $health }.
replay-sacrificed = { $who } sacrifices itself.
replay-door-destroyed = That destroys { $door }.
replay-removed = { $who } is removed.
replay-killed = { $how ->
    [trap] The trap “{ $by }”
    [card] The card { $by }
   *[figure] { $by }
} kills { $who }.

## Event cards

replay-card-drawn = First { $contact ->
    [yes] contact
   *[no] blood
}: { $player } draws { $card }.
replay-card-kept = { $drawn } It is held, to be played { $when }.
replay-card-held = { $card } is held for the next round: there is no { $figure } to play it on.
replay-card-played = { $card } is played: { $effect }.
replay-card-played-on = { $card } is played on { $who }: { $effect }.
replay-card-without-victim = { $played } No Griffon is in contact, so nobody is hurt.
replay-card-without-room = { $played } Its square is taken, so nothing happens.
replay-card-rolled = { $card }, d10 = { $roll }: { $success ->
    [yes] success.
   *[no] failure.
}
replay-card-strengthens = { $card }, d10 = { $roll }: { $who } gains 1 health.
replay-turned = { $who } stands up again, as a Scorpion.

## The end

replay-ending = The Griffons { $won ->
    [yes] win
   *[no] lose
} { $round ->
    [0] at set-up.
   *[other] in round { $round }.
} { $reason }
replay-tasks-done = They have done their { $tasks ->
    [one] task: { $task }.
   *[other] last task: { $task }.
}
replay-held-out = They have held out to the end.
replay-out-of-time = Time is up, and they still had to { $task }.
replay-protected-fell = { $who } has fallen, and had to be protected.
replay-number = { $number ->
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
   *[other] { $number }
}
replay-left = { $left ->
    [0] no Griffon is left
    [1] one Griffon is left
   *[other] { $spelt } Griffons are left
}
replay-too-few-survive = { $left }, and { $spelt } must survive.
replay-too-few-escape = { $left }, and { $needed } { $more ->
    [yes] more must escape.
   *[no] must escape.
}
replay-too-few-able = Too few are left to { $task }: { $left } could, and { $needed } still must.
replay-nobody-left = They still had to { $task }, and { $all ->
    [yes] none of them is left on the board.
   *[no] nobody who may do it is left.
}
replay-few-got-out = { $done ->
    [0] None of them got out, and none is left on the board.
   *[other] Only { $done } of them got out, where { $count } had to, and no other is left on the board.
}
replay-never-came = The group “{ $name }” never came.

## Around the lines

replay-title = { $scenario }{ $duel ->
    [yes] , the duel
   *[no] { "" }
}: game { $game } of seed { $seed }
replay-title-of-variant = { $scenario }, variant “{ $variant }”: game { $game } of seed { $seed }
replay-player = The Griffons are played by { $player }{ $duel ->
    [yes] , and the Scorpions by the thinking opponent. Both are programs, and the rules of this
        two-player game are a stand-in.
   *[no] .
}
replay-scores =
    The orders that were weighed run from the best down.
    “Routine” marks the order that the best fixed routine would give{ $duel ->
        [yes] , and “table” the one that the Scorpion's reaction table would.
       *[no] .
    }
replay-status-round = { $round ->
    [0] Set-up.
   *[other] Round { $round } of { $rounds }.
}
replay-status-hand = { $side ->
    [griffon] The Griffons
   *[scorpion] The Scorpions
} hold { $cards ->
    [0] no action card.
    [one] 1 action card, worth { $hand }.
   *[other] { $cards } action cards, worth { $hand }.
}
replay-status-held = Events held: { $cards }.
replay-status-unlocked = “{ $name }” ({ $doors }) is unlocked.
replay-status-called = The group “{ $name }” has been called.

## The transcript

replay-text-figures = On the board, Griffons in capitals: { $figures }.
replay-text-symbols =
    Wall ##, closed door +, open door /, locked door =, objective *, item !, exit X, entrances 1-9.
replay-text-health = Health, { $side ->
    [griffon] Griffons
   *[scorpion] Scorpions
}: { $healths }
replay-text-task = Task: { $task }

## The page

replay-to-report = Back to the report
replay-to-play-aid = Play aid
replay-no-script = The board needs JavaScript. The whole log is below.
replay-board = The board at this step
replay-first = First step
replay-last = Last step
replay-by-round = Round
replay-previous-round = Previous round
replay-next-round = Next round
replay-by-figure = Figure
replay-previous-figure = Previous activation
replay-next-figure = Next activation
replay-by-step = Step
replay-previous = Previous step
replay-next = Next step
replay-play = Play
replay-pause = Pause
replay-whole = Whole board
replay-chances = The Griffons' chance of winning in percent, at set-up (0) and after each round{ $ahead ->
    [yes] , if they were to stop thinking ahead.
   *[no] .
}
replay-chance = { $round ->
    [0] At set-up: { $chance }
   *[other] After round { $round }: { $chance }
}
replay-turning-point = Turning point, round { $round }: { $what } That round takes the Griffons' chances from { $before } to { $after }.
replay-keys =
    Keys: ← and → for a step, with Shift for an activation; Page Up and Page Down for a round; Home
    and End; Space to play or pause, unless it presses the control that has the focus. The page's
    address keeps the step.
replay-legend = Legend
replay-legend-turned = A Griffon that is turned becomes a square, and keeps its letter
replay-legend-health = Health
replay-legend-guard = On guard: it parries strikes
replay-legend-active = The figure that this step is about
replay-legend-path = Its move
replay-legend-blow = A strike or a parry: red if it succeeds, grey if not
replay-legend-shot = A shot: red if it hits, grey if not
replay-legend-wall = Wall
replay-legend-closed-door = Closed door
replay-legend-open-door = Open or destroyed door
replay-legend-locked-door = Locked door
replay-legend-objective = Objective
replay-legend-item = The item to carry
replay-legend-goal = The goal of the current task
replay-legend-entrance = A Scorpion entrance, by its number
replay-legend-exit = Exit
replay-sr = SR is the success level: a d10 at or under it succeeds, 1 always does, and 10 never.
replay-rules = The rules of this game
replay-repeat = To repeat it, run this in the folder of the results:
