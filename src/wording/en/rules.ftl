### The rules in words, for replays, the play aid, `check` and the report.

## Figures

rule-figure-of-side = { $name } ({ $side ->
    [griffon] Griffon
   *[scorpion] Scorpion
})
rule-turned-figure = { $name } (turned)
rule-profile = rank { $rank }, health { $health }, move { $squares }
rule-firing-range = range { $squares }
rule-large-base = base of 2 × 2 squares
rule-no-doors = cannot open doors
rule-headcount = { $count ->
    [1] { $name }
   *[other] { $name }{ "\u00a0" }×{ $count }
}
rule-force = { $side ->
    [griffon] You start
   *[scorpion] The Virtual Player starts
} with { $starts ->
    [yes] { $first }
   *[no] no figure
}{ $comes ->
    [yes] , and may later get { $later }.
   *[no] .
}

## Places, locks, groups and triggers

rule-start = the starting area
rule-exit = the exit
rule-place = “{ $name }”
rule-place-at = { $place } ({ $squares })
rule-places = The map has { $places }.
rule-lock = Lock “{ $name }”: { $count ->
    [one] the door at { $doors } counts as a wall until it is unlocked.
   *[other] the doors at { $doors } count as walls until they are unlocked.
}
rule-group = The { $griffons ->
    [yes] Griffon
   *[no] Scorpion
} group “{ $name }” ({ $figures })
rule-group-in = { $later ->
    [yes] { $group } stays out until it is called, then enters in { $place }.
   *[no] { $group } is set up in { $place }.
}
rule-group-by-entrance = { $later ->
    [yes] { $group } stays out until it is called, then rolls its entrances.
   *[no] { $group } rolls its entrances at set-up.
}
rule-group-never-returns = { $arrival } It never returns.
rule-cue-round = as round { $round } begins
rule-cue-task = as task { $number } is done
rule-cue-enters = the first time a Griffon ends a move in { $place }
rule-unlocks = “{ $name }” is unlocked
rule-brings = { $count ->
    [one] the group { $names } is called
   *[other] the groups { $names } are called
}
rule-trap = that Griffon takes { $wounds ->
    [one] 1 wound
   *[other] { $wounds } wounds
}
rule-trigger = Trigger “{ $name }”: { $cue }, { $threshold ->
    [0] nothing happens.
    [10] { $effects }.
   *[other] roll a d10; on { $threshold } or less, { $effects }.
}
rule-rise =
    House rule: in each round from the third, a reinforcement roll succeeds on { $faces ->
        [one] 1 face
       *[other] { $faces } faces
    } { $more ->
        [yes] more
       *[no] fewer
    } than in the round before. A threshold of 0 never succeeds.
rule-limit = House rule: { $most ->
    [0] no figure returns as a reinforcement.
    [1] at most 1 figure returns in a round. Roll for the highest ranks first, and stop at a success.
   *[other] at most { $most } figures return in a round. Roll for the highest ranks first, and stop there.
}

## The mission. A task is an infinitive.

rule-mission-to-last = The Griffons must hold out for { $rounds ->
    [one] 1 round.
   *[other] { $rounds } rounds.
}
rule-mission-of-one = The Griffons have { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
} to { $task }.
rule-mission-of-many = The Griffons have { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
} to { $first }, then { $last }.
rule-mission-of-list = The Griffons have { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
} for { $tasks ->
    [one] this task:
   *[other] these tasks, in order:
}
rule-survivors = At least { $count ->
    [one] 1 Griffon
   *[other] { $count } Griffons
} must survive.
rule-protect = The Griffons lose at once if { $who } falls.
rule-tally = { $done } of { $steps }
rule-task-by = { $task } ({ $who } only)
rule-task-opens = { $task }; then{ $sure ->
    [yes] { " " }{ $effects }
   *[no] , if the die allows, { $effects }
}
rule-take = take { $count ->
    [one] 1 objective
   *[other] { $count } objectives
}
rule-take-method = An objective is taken by ending a move on it.
rule-quota = { $count ->
    [one] 1 { $name }
   *[other] { $count } { $name } figures
}
rule-destroy = destroy { $victims }
rule-destroy-method = Kills count at any time, but sacrifices do not.
rule-reach = reach { $place }
rule-reach-method = A place is reached by ending a move in it.
rule-carry = carry the item from { $from } to { $to }
rule-carry-method = The item is picked up and delivered by ending a move there; a carrier that falls drops it.
rule-hold = hold { $place } for { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
}
rule-hold-method = A place is held in each round that ends with a Griffon in it and no Scorpion.
rule-escape = get { $count ->
    [one] 1 Griffon
   *[other] { $count } Griffons
} out through { $place }
rule-escape-method = A Griffon gets out by ending a move on the way out that the task names.

## Reaction tables

rule-quoted = “{ $name }”
rule-type-in-groups = { $name } in { $groups }
rule-turned-griffon = Griffon turned by { $card }
rule-house-table = { $title } (house rule)

## The conditions of rows

rule-if = If { $conditions }:
rule-always = Always:
rule-otherwise = Otherwise:
rule-condition = { $condition ->
    [engaged] it is { $holds ->
        [yes] in contact with an enemy
       *[no] not in contact with an enemy
    }
    [enemy_in_reach] { $holds ->
        [yes] an enemy is { $range }
       *[no] no enemy is { $range }
    }
    [enemy_in_sight] { $holds ->
        [yes] an enemy is in sight
       *[no] no enemy is in sight
    }
    [clear_shot] it has { $holds ->
        [yes] a clear shot
       *[no] no clear shot
    }
    [badly_wounded] it is { $holds ->
        [yes] wounded down to health 1
       *[no] not wounded down to health 1
    }
    [blocked_by_door] { $holds ->
        [yes] a door that it cannot open bars every way to the enemy
       *[no] no door cuts it off from the enemy
    }
    [alerted] { $holds ->
        [yes] it is alerted (it has been wounded, or has begun an activation seeing an enemy)
       *[no] it is not yet alerted (it has never been wounded, nor begun an activation seeing an enemy)
    }
    [carrying] it { $holds ->
        [yes] carries the item
       *[no] carries no item
    }
   *[always] the impossible happens
}
rule-in-reach = { $holds ->
    [yes] { $goal } is { $range }
   *[no] { $goal } is not { $range }
}
rule-basic-range = within a Basic Move
rule-running-range = within its best move
rule-charge-range = in charge range
rule-normal-range = within a normal move
rule-range-in-squares = { $squares ->
    [unknown] { $range }
    [one] { $range } (1 square)
   *[other] { $range } ({ $squares } squares)
}
rule-is = its type is { $holds ->
    [yes] { $name }
   *[no] not { $name }
}
rule-amount = { $relation ->
    [below] less than { $number }
    [at-most] { $number } or less
    [at-least] { $number } or more
    [above] more than { $number }
    [unequal] not { $number }
   *[equal] { $number }
}
rule-round = it is { $relation ->
    [below] before round { $number }
    [at-most] round { $number } or earlier
    [at-least] round { $number } or later
    [above] after round { $number }
    [unequal] not round { $number }
   *[equal] round { $number }
}
rule-compares = { $quantity ->
    [health] its health is { $amount }
    [enemy_distance] the number of squares to walk to contact with an enemy is { $amount }
   *[d10] its d10 shows { $amount }
}

## The actions of rows. Each is an infinitive.

rule-nearest = the nearest enemy
rule-its-prey = its prey
rule-weakest = Prey: the enemy with the least health.
rule-carrier = Prey: the item's carrier if possible, else any enemy.
rule-of-type = Prey: { $name } if possible, else any enemy.
rule-goal = the mission's goal
rule-friend = the friend that the mission turns on, or else the nearest friend
rule-own-goal = an objective of its own
rule-door = that door
rule-stay = stay put
rule-stay-in-contact = stay in contact with { $goal }
rule-stay-on-goal = stay on { $goal }
rule-move-away = move { $squares ->
    [unknown] away
    [one] 1 square away
   *[other] up to { $squares } squares away
} from the enemy
rule-move-into-contact = move into contact with { $goal }
rule-move-towards = move { $squares ->
    [unknown] towards { $goal }
    [one] 1 square towards { $goal }
   *[other] up to { $squares } squares towards { $goal }
}
rule-move-then = { $movement }, then { $deed }
rule-sacrifice = { $in_contact ->
    [yes] sacrifice itself
   *[no] sacrifice itself if it touches an enemy
}{ $wounds ->
    [unknown] { "" }
    [one] : 1 wound to each enemy in contact
   *[other] : { $wounds } wounds to each enemy in contact
}
rule-sacrifice-at-door = sacrifice itself if in contact with the door, which is destroyed
rule-strike = { $in_contact ->
    [yes] strike
   *[no] strike if in contact
}
rule-fire = { $squares ->
    [unknown] fire if it has a target
    [0] do nothing, as it cannot fire
    [one] fire if it has a target within 1 square
   *[other] fire if it has a target within { $squares } squares
}
rule-guard = stand on guard
rule-auto = { $squares ->
    [0] strike if in contact, else stand on guard
   *[other] strike if in contact, else fire, else stand on guard
}
rule-with-ability = { $deed } ({ $ability })
rule-with-choice = { $deed } ({ $choice ->
    [basic] Basic ability
    [best] best ability
   *[d6] d6 for the ability
})

## Abilities

rule-level = { $level ->
    [basic] Basic
    [novice] Novice
    [skilled] Skilled
    [expert] Expert
    [master] Master
   *[heroic] Heroic
}
rule-ability = { $level } { $mode ->
    [offensive] Strike
    [defensive] Parry
    [firing] Shot
   *[moving] Move
}
rule-attacks = { $attacks ->
    [one] { "" }
   *[other] { $attacks } attacks of{ " " }
}{ $wounds ->
    [one] 1 wound
   *[other] { $wounds } wounds
}
rule-parry = { $riposte ->
    [0] a plain parry
    [one] riposte of 1 wound
   *[other] riposte of { $riposte } wounds
}
rule-sr = SR{ "\u00a0" }{ $change }
rule-at-sr = SR{ "\u00a0" }{ $change }, { $effect }
rule-stride = +{ $squares ->
    [one] 1 square
   *[other] { $squares } squares
} of movement

## Event cards

rule-selected = { $side ->
    [griffon] Griffon
    [scorpion] Scorpion
   *[any] figure of either side
}
rule-rank-from = { $figure } of rank { $least } or more
rule-ranks = { $figure } of rank { $span ->
    [0] { $least }
    [1] { $least } or { $most }
   *[other] { $least } to { $most }
}
rule-not-activated = { $figure } not yet activated
rule-timing = { $timing ->
    [on_death] on the next { $figure } to fall
    [after_loss] when a Scorpion activates, on a destroyed { $figure }
   *[at_once] { $aimed ->
        [yes] at once, on a random { $figure }
       *[no] at once
    }
}
rule-modifier = { $change } to { $mode ->
    [offensive] strikes
    [defensive] parries
   *[firing] shots
}
rule-healing = { $wounds ->
    [one] 1 wound
   *[other] { $wounds } wounds
} healed at each activation
rule-boost = { $gains }, { $for_life ->
    [yes] until it is removed
   *[no] for this round
}
rule-no-effect = it has no effect
rule-mutate = on a d10 of { $threshold } or less it gains 1 health, else it takes 1 wound
rule-swarm = { $change } to the Griffons' shots for { $rounds ->
    [one] this round
   *[other] { $rounds } rounds, this one included
}
rule-burst = each Griffon in contact with it takes { $wounds ->
    [one] 1 wound
   *[other] { $wounds } wounds
}
rule-infect-like =
    on a d10 of { $threshold } or less it rises unwounded as a Scorpion, with its own profile and
    the { $name } reactions
rule-infect =
    on a d10 of { $threshold } or less it rises unwounded as a Scorpion, with its own profile and
    the reactions of a turned Griffon
rule-reroll = the { $griffons ->
    [yes] Griffons
   *[no] Scorpions
} re-roll their next failed test
rule-revive = it comes back at once, by a random entrance, and does not act in this round
