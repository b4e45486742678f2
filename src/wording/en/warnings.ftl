### What is legal in a scenario but probably not meant. Each says what to do.
### Its `.form` says the same in the words of the workbench's forms.

warn-in-variant = in the variant "{ $name }", { $warning }
warn-unfit-variant =
    the variant "{ $name }" is left out, as it does not fit this baseline ({ $fault }); compare it
    without --variant
warn-policy-in-variant = the policy { $name } is never played; define it outside the variant
warn-outgrown-range =
    { $key } is { $value }, outside its assumed range of { $low } to { $high }; if you know the
    value, delete its line under [assumed]

## Typing and names

warn-two-spellings =
    two names look the same and differ only in how an accent is stored; they are kept apart, so
    rename one, or delete it if they are one thing
warn-slid-rows = { $key }: { $count ->
    [one] row { $rows } is indented more than the rest, and slides
   *[other] rows { $rows } are indented more than the rest, and slide
} left, since spaces are no squares; fill the gap with # and pad the other rows to the same length,
    or indent all rows alike
warn-thousands =
    { $key } = { $written } is read as { $played }, not as { $meant }, since the point is a decimal
    point; write { $played } or { $meant }
warn-slip = { $key } is a new { $table ->
    [figures] figure type
    [reactions] table
    [policies] policy
   *[events] event card
}, and leaves { $old } as it was; did you mean `{ $name }`? If it is meant to be new, give it a name
    that differs more
    .form =
        Its name is very like that of another. If it is meant to be new, give it one that differs
        more.
warn-unused-table = { $key }: no figure type uses this table; name it in a type's `reactions`
    .form = Nobody plays by it. Choose it as the “Reaction table” of a card or of a group.
warn-unused-place =
    { $key }: nothing uses this place; name it in a task, a trigger or a group's `start`
    .form = Nothing uses it. Choose it in a task, a trigger or a group, on the Mission screen.
warn-idle-objective =
    no task takes the objective at { $square }; set `mission.objectives`, or turn each `*` into
    floor
    .form =
        Nobody has to take the objective at { $square }. Raise “Objectives to take” on the Mission
        screen, or paint Floor over it.
warn-idle-exit =
    no task leads to the exit at { $square }; set `mission.escape`, or draw `#` where an `x` is
    meant as a wall
    .form =
        Nobody has to leave by the exit at { $square }. Raise “Griffons to get out” on the Mission
        screen, or paint over it.
warn-small-x =
    the map has both `x` and `X`, and both are exits; draw walls with `#`, and exits in one way
warn-empty-lock = { $key } holds no door; list one square of each of its doors, or delete it
    .form = It holds no door yet. Pick it, then click a door on the map.

## Rows

warn-idle-reactions =
    { $key } does nothing, since this type is fielded only as a Griffon; the Griffons play by a
    policy, whose rows can ask `is { $name }`
warn-dead-row = { $key }: row { $row } comes after an `always` row and is never played; move it up
    .form =
        Row { $row } comes after a row that always holds, and is never played. Move it up with ↑.
warn-harmless-sacrifice =
    { $key } is 0, but { $rows } makes this type sacrifice itself, for no wound; set the wounds that
    it deals, or give it other rows
    .form =
        This figure sacrifices itself, and wounds nobody. Type the wounds that it deals, or choose
        another reaction table.

## The mission

warn-cannot-lose =
    the Griffons cannot lose, since the mission has no task and nobody has to survive; raise
    `mission.survivors`, or add a task
    .form = The Griffons cannot lose. Raise this, or add a task.
warn-many-kills =
    { $key } asks for { $quota }, but the force has { $count } and none ever returns; field more, or
    let them return, with a threshold under [reinforcements]
    .form =
        There are too few of them ({ $count }), and none returns. Field more, or raise the
        “Reinforcement threshold” on their card.
warn-long-hold = { $key } takes { $total } { $earlier ->
    [yes] rounds, earlier holds included,
   *[no] rounds,
} but the game has { $last }; shorten the hold, or raise `mission.rounds`
    .form =
        Holding takes { $total } rounds in all, and the game has { $last }. Shorten it, or raise
        “Rounds”.
warn-many-escapes =
    { $key } has too few Griffons left, once those of the earlier tasks have escaped; field more, or
    let fewer escape
    .form = Too few Griffons are left for this. Field more, or let fewer escape before.
warn-few-at-first =
    mission.survivors asks for { $needed }, but only { $count } count until a trigger brings the
    others, so every game is lost at once; ask for fewer
    .form =
        Too few Griffons ({ $count }) count until a trigger brings the others, so every game is lost
        at once. Ask for fewer.
warn-small-start =
    { $key } starts in a place too small for the { $side }×{ $side } base of { $name }, which would
    wait there for ever; make the place larger
    .form =
        Its place is too small for the { $side }×{ $side } base of { $name }. Make it larger on the
        map.
warn-door-start =
    { $key } starts in a place where { $name } has no room but on a door, and cannot enter while
    that is closed; add floor squares to the place
    .form =
        In its place, { $name } has no room but on a door. Add floor squares to the place, on the
        map.

## Routes

warn-the-start = the Griffons' start
warn-the-exit = the exit
warn-the-place = the place “{ $name }”
warn-the-objective = the objective at { $square }
warn-any-of-type = any { $name }
warn-cut-off = no Griffon can reach { $goal }, for { $key }; open a way to it on the map
    .form = No Griffon can reach { $goal }. Paint a way to it on the map.
warn-cut-off-by-then =
    { $key }: no Griffon who can do it can reach { $goal } by then; open a way to it on the map, or
    have a trigger unlock or bring what it needs earlier
    .form =
        No Griffon who can do this can reach { $goal } by then. Paint a way to it on the map, or
        have a trigger unlock or bring what it needs earlier.
warn-idle-lock = { $key }: nothing unlocks it, so it is a wall; name it in a trigger's `unlock`
    .form =
        Nothing opens it, so it is a wall. Tick it under “Unlocks” in a trigger, on the Mission
        screen.
warn-lever =
    { $key } has to wait for { $lever }, but players head only for tasks, and no earlier one leads
    into { $place }; add a `reach` task for that place, { $first ->
        [yes] and move this one after it in [tasks]
       *[no] before it
    }
    .form = This has to wait for the trigger “{ $name }”, but players head only for tasks. Add a task “Reach a place” for { $place }, { $first ->
        [yes] and ask for this in a task after that one.
       *[no] before this one.
    }
warn-small-entrance =
    entrance { $digit } is too small for the { $side }×{ $side } base of { $name }, which would wait
    there for ever; widen the entrance
    .form =
        Entrance { $digit } is too small for the { $side }×{ $side } base of { $name }. Paint it
        wider.
warn-blind-entrance =
    { $name } ({ $side }×{ $side } base) has no route from entrance { $digit } to { $drawn ->
        [yes] the G squares
       *[no] the Griffons
    }; open a way there, with doors and corridors as wide as the base
    .form =
        { $name } has no way from entrance { $digit } to the Griffons. Paint one as wide as its
        { $side }×{ $side } base.
