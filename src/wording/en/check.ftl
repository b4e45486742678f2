### What `check` prints.

check-playable = { $scenario }: the scenario can be played.
check-symbols = # wall, . floor, + door, G Griffon start, * objective, X exit, 1-9 entrances
check-side = Side
check-side-name = { $side ->
    [griffon] Griffon
   *[scorpion] Scorpion
}
check-type = Type
check-figures = Figures
check-rank = Rank
check-health = NV
check-move = Move
check-range = Range
check-size = Size
check-reinforcement = Reinforcement
check-mission = Mission. { $time }
check-reactions = Reactions of { $who }:
check-scripts = Routines for the Griffons: { $count ->
    [0] none.
   *[other] { $names }.
}
check-cards = Event cards{ $side ->
    [griffon] { " " }of the Griffons
   *[scorpion] { "" }
}: { $count ->
    [0] none.
   *[other] { $names }.
}
check-variants = Variants: { $count ->
    [0] none.
   *[other] { $names }.
}
check-warnings = { $count ->
    [0] No warnings.
    [one] 1 warning: see above.
   *[other] { $count } warnings: see above.
}
