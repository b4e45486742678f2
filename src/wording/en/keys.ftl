### A scenario's keys and values. Each is a label that can stand within a sentence.

key-with-value = { $number ->
    [yes] { $key } { $value }
   *[no] { $key } ({ $value })
}
key-unplayable = { $count ->
    [one] One setting cannot be played, and is left out
   *[other] { $count } settings cannot be played, and are left out
}{ $cut ->
    [yes] . Among them:
   *[no] .
} { $each }
key-unplayable-point = { $values } ({ $fault }).
key-thresholds = { $count ->
    [one] reinforcement threshold ({ $each })
   *[other] reinforcement thresholds ({ $each })
}
key-reinforcement = { $figure } reinforcement threshold
key-force = { $side ->
    [griffon] { $figure } figures among the Griffons
   *[scorpion] { $figure } figures among the Scorpions
}
key-destroy = { $figure } figures to destroy
key-group-figures = { $figure } figures in the group “{ $group }”
key-both-decks = all event cards, the Griffons' own included
key-mode = { $mode ->
    [offensive] Offensive Combat
    [defensive] Defensive Combat
    [firing] Firing
   *[moving] Movement
}
key-figure = { $figure } { $field ->
    [name] name
    [name_fr] French name
    [rank] rank
    [nv] Natural Value
    [move] movement
    [range] firing range
    [size] base size
    [charge] charge bonus
    [opens_doors] opens doors
    [sacrifice] sacrifice damage
    [reactions] reaction table
   *[other] { $field }
}
key-figure-mode = { $field ->
    [bonus] { $figure } bonus in { $mode }
   *[mastery] { $figure } mastery of { $mode }
}
key-ability = { $field ->
    [sr] bonus to succeed
    [damage] damage
    [attacks] attacks
    [riposte] riposte
   *[move] extra movement
} of the { $level } ability in { $mode }
key-event = { $field ->
    [name] name
    [name_fr] French name
    [copies] copies
    [deck] deck
    [play] timing
    [side] target side
    [min_rank] lowest target rank
    [max_rank] highest target rank
    [not_activated] limit to figures yet to act
    [kind] effect
    [offensive] attack bonus
    [defensive] defence bonus
    [firing] firing modifier
    [move] movement bonus
    [heal] healing
    [lasts] duration
    [threshold] threshold
    [rounds] rounds
    [damage] damage
    [reactions] reaction table
   *[other] { $field }
} of the card “{ $card }”
key-part = { $table ->
    [groups] group
    [tasks] task
    [triggers] trigger
    [policies] routine
    [places] place
    [locks] lock
   *[reactions] reaction table
} “{ $name }”
key-of-part = { $field ->
    [name_fr] French name
    [count] number asked
    [rounds] rounds to hold
    [type] figure type
    [from] starting square
    [to] destination
    [by] figures allowed
    [start] starting place
    [reactions] reaction table
    [returns] reinforcements
    [enters] place entered
    [unlock] locks opened
    [bring] groups brought
    [order] order of activation
    [boost_below] limit for playing a card
    [hinder_above] limit for hindering
   *[other] { $field }
} for the { $part }
key-rule = { $key ->
    [board-map] the map
    [bonus-threshold] action-card test
    [bonus-die] die for action points
    [bonus-chain] new test after a success
    [cards-hand] action cards in hand
    [cards-draw] action cards drawn each round
    [cards-scorpions] Scorpions' hand of action cards
    [cards-tables_boost_below] success level under which a Scorpion spends a card
    [cards-die] highest value of an action card
    [combat-perfect_multiplier] damage factor on a natural 1
    [deck-enabled] event cards
    [deck-scorpions] Scorpions' event cards
    [mission-objectives] objectives to take
    [mission-escape] Griffons who must escape
    [mission-survivors] Griffons who must survive
    [mission-protect] figures to protect
    [mission-rounds] rounds allowed
    [movement-door_cost] cost of opening a door
    [movement-squeeze_cost] cost of squeezing through
    [movement-disengage_cost] cost of disengaging
    [readings-reinforcement_roll] reinforcement roll
    [readings-sacrificed_return] sacrificed figures may return
    [readings-fire_into_melee] firing into a melee
    [returns-rise] rise of the reinforcement thresholds each round
    [returns-limit] most reinforcements in one round
   *[other] { $plain }
}

value-switch = { $holds ->
    [yes] yes
   *[no] no
}
value-word = { $word ->
    [under] at most the threshold
    [over] at least the threshold
    [griffon] Griffons
    [scorpion] Scorpions
   *[other] { $plain }
}
value-long = as in the scenario file
value-replaced = replaced
value-unchanged = no change
