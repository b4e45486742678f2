### The simulated players.

player-script = the “{ $name }” routine
player-trained = the trained player
player-ahead = { $tries ->
    [8] the player who thinks ahead
    [one] the player who thinks ahead (1 try)
   *[other] the player who thinks ahead ({ $tries } tries)
}
player-script-label = Routine “{ $name }”
player-trained-label = Trained player
player-ahead-label = { $tries ->
    [8] Thinks ahead
    [one] Thinks ahead (1 try)
   *[other] Thinks ahead ({ $tries } tries)
}

## What each does

player-described = { $label }: { $does }
player-manner = { $player } { $kind ->
    [script] follows a few fixed rules
    [trained] has practised this mission
   *[ahead] imagines how its orders would turn out
}
player-trained-does = has practised this mission on other games, { $learnt ->
    [yes] and gives the order that it has learnt to rate highest.
   *[no] but found nothing better than the best routine.
}
player-ahead-does = imagines the next few moves { $tries ->
    [one] once
   *[other] { $tries } times
} for each of its best orders before choosing, and knows only what can be seen at the table.
habit-takes-goal = takes its goal when it can.
habit-when = { $when } { $habit }.
habit = { $heading ->
    [stay] { $manner ->
        [running] stands still
        [firing] stands and shoots
        [guarding] stands guard
       *[fighting] stands and fights
    }
    [enemy] { $manner ->
        [running] runs at the enemy
        [firing] closes in, shooting
        [guarding] closes in, on guard
       *[fighting] attacks
    }
    [away] { $manner ->
        [running] runs away
        [firing] falls back, shooting
        [guarding] falls back, on guard
       *[fighting] falls back, fighting
    }
    [own_goal] { $manner ->
        [running] runs for a goal of its own
        [firing] shoots its way to a goal of its own
        [guarding] makes for a goal of its own, on guard
       *[fighting] fights its way to a goal of its own
    }
    [goal] { $manner ->
        [running] runs for the goal
        [firing] shoots its way to the goal
        [guarding] makes for the goal, on guard
       *[fighting] fights its way to the goal
    }
    [friend] joins a friend
   *[door] heads for the door
}

## How they do

players-chart = How often each player wins
players-chart-about = { $others ->
    [0] { $games } each.
   *[other] { $games } each, but { $fewer }.
} The true rate very likely lies between the two ticks ({ $confidence } range).
players-who = They are programs, and none measures a person: { $each }.
players-described = In a routine, each Griffon follows the first rule that applies.{ $siege ->
    [yes] { " " }As there is no task, “the goal” is the starting squares.
   *[no] { "" }
}
players-details = What each player does, and its figures
players-table-about = Each played { $games }. Reinforcements are per game, and the bonus is per action-card test.

## What can be learnt from them

loophole = The mindless plan “{ $name }” wins { $rate }: { $beats ->
    [yes] more than any routine{ $nears ->
        [yes] , and nearly as much as the trained player, if not more.
       *[no] .
    }
   *[no] nearly as much as the trained player, if not more.
}{ $others ->
    [0] { "" }
   *[other] { " " }Also too good: { $each }.
}
loopholes = Mindless plans, with their wins in { $games }: { $each }.
loophole-rate = “{ $name }” ({ $rate })
