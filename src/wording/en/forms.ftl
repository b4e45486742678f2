### The words of the scenario format, as the workbench's forms offer them.

form-word = { $word ->
    [task-take] Take objectives
    [task-destroy] Destroy Scorpions
    [task-reach] Reach a place
    [task-carry] Carry an item
    [task-hold] Hold a place
    [task-escape] Escape
    [field-count] How many
    [field-type] Type
    [field-place] Place
    [field-from] From
    [field-to] To
    [field-rounds] Rounds to hold
    [field-by] Only by
    [place-start] The Griffons’ start
    [place-exit] The exit
    [when-always] always
    [when-engaged] engaged
    [when-enemy_in_reach] an enemy in reach
    [when-goal_in_reach] the goal in reach
    [when-enemy_in_sight] an enemy in sight
    [when-clear_shot] a clear shot
    [when-badly_wounded] badly wounded
    [when-blocked_by_door] blocked by a door
    [when-alerted] alerted
    [when-carrying] carrying the item
    [when-is] of the type
    [when-round] the round
    [when-health] its health
    [when-enemy_distance] the enemy’s distance
    [when-d10] a d10
    [target-nearest] The nearest
    [target-weakest] The weakest
    [target-carrier] The carrier
    [move-stay] Stays
    [move-enemy] To the enemy
    [move-away] Away
    [move-goal] To the goal
    [move-own_goal] To a goal of its own
    [move-door] To the door
    [move-friend] To a friend
    [mode-offensive] Offensive
    [mode-defensive] Defensive
    [mode-firing] Firing
    [mode-moving] Moving
    [mode-auto] As it can
    [ability-basic] Basic
    [ability-best] Its best
    [ability-d6] By a d6
   *[other] ?{ $word }
}
form-left-out = { $lever }: { $values } could not be tried. { $why }
