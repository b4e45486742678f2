### Why a scenario is refused. A fault follows its key, and its `.help` says what to do.
### Its `.form` says both in the words of the workbench's forms, beside the field at fault.

## How a fault is shown

fault-error = error: { $fault }
fault-warning = warning: { $warning }
fault-of-key = { $key }: { $problem }
fault-in-variant = { $fault } (in the variant "{ $name }")
fault-help = help: { $help }

## Files

fault-file-too-large = cannot read { $path }: it is above the limit of 1 MiB
    .help = check that this is the scenario, or split it with `include`
fault-not-text = cannot read { $path }: it is not plain text
    .help = save it as UTF-8 from a plain text editor
fault-unreadable = cannot read { $path }: { $cause }
    .help = check that you may read it, and that no other program has locked it
fault-not-a-file = { $path }: this is not a file
    .help = name the scenario's .toml file
fault-no-file = { $path }: there is no such file
fault-no-scenario = { $path }: there is no such file or built-in scenario
    .help = check the path; the built-in scenarios are { $names }
fault-format = this release reads files up to format { $format }
    .help = update hybrid-balance
fault-not-in-file = `{ $key }` is not in this file
    .help = take it off the list
fault-many-includes = there are more includes than the limit of { $limit }
    .help = join some of the files
fault-many-with = --with takes { $limit } files at most, and is given { $count }
    .help = merge some of them
fault-cycle = { $file } includes itself, in a cycle
    .help = take this include out
fault-not-a-key = this is not a key
    .help = write one as in "events.swarm"
fault-idle-wildcard = `*` matches no key here
    .help = name the keys one by one
fault-many-values = expands to over { $limit } values
    .help = use fewer `*` keys

## TOML

fault-syntax = this is not valid TOML: { $cause }
fault-value-syntax = the value is not valid TOML: { $cause }
    .help = close each quote and bracket, and put commas between the items
fault-spaced-number = this is not valid TOML: a number holds a space
fault-too-deep = is nested deeper than the limit of { $limit }
    .help = no key of a scenario lies that deep
fault-no-value = a value is missing
    .help = write one after the `=`, and one after each comma of a list
fault-huge-number = this number is too large
    .help = write a smaller, ordinary number
fault-infinite = is not a finite number
    .help = write a smaller, ordinary number
fault-written-twice = is written twice
    .help = a key or a [table] may appear only once in a file; merge the two
help-backslash = between double quotes a backslash is special; use / in paths, or 'single quotes'
help-quote-name = put a name with accents or spaces between quotes, as in [figures."écorché"]
help-line =
    check this line and the one before: each key comes once, as in `name = "Crypt"`, `rounds = 8` or
    `chain = true`, and a map goes between ''' and '''
help-curly-quotes = these are curly quotes; type straight ones (" or '), in a plain text editor
help-spaced-number = there is a space inside this number; write it as in 10000 or 10_000
help-grouped-number = the digits of this number are in groups; write it as in 10000 or 10_000
help-invisible = there is an invisible character here, which a paste can bring; type the text again
help-no-break-space = there is a non-breaking space here; replace it with an ordinary one
help-long-dash = there is a long dash here; type an ordinary minus sign (-)
help-decimal-comma = this looks like a decimal comma; write a point, as in 2.5

## Names

fault-unknown = unknown { $what ->
    [figure-type] figure type
    [inherited-key] inherited key
    [kind-of-task] kind of task
    [reaction-table] reaction table
   *[other] { $what }
} `{ $name }`
fault-blank-name = the name is blank
    .help = give it a name
help-meant = did you mean { $name }?
help-meant-or-new = did you mean `{ $name }`? If this entry is new, { $help }
help-none-defined = the scenario defines none
help-choose = choose from { $names }
help-list-keys = `hybrid-balance check --keys` lists every key
help-move-to-top = move this line to the top of the file, above the first [table]
help-dotted-key = write a dotted key without quotes around the whole

## Values. What is wanted follows "it must be".

fault-missing = is missing
    .form = Fill this in.
help-add = add it: { $wanted }
fault-wrong-value = cannot be { $found }
help-wanted = it must be { $wanted }
help-both = { $first }; { $second }
help-no-quotes = write it without quotes
found-list = a list
found-table = a table
wanted-table = a table of keys
wanted-list = a list between [ and ], which is always given whole
wanted-number = a whole number from { $least } to { $most }
wanted-percentage = a percentage from { $least } to { $most }
wanted-flag = true or false
wanted-text = a text between quotes
wanted-key = a key between quotes, as in "bonus.threshold"
wanted-undefined = the name of a { $what }, and the scenario defines none
wanted-choice = one of { $names }
wanted-map = the rows of the map, between ''' and ''' (`hybrid-balance init` writes one)
wanted-squares = a square or a rectangle between quotes, as in "C4" or "B2:D5"
wanted-door = one square of a door, between quotes, as in "C4"
wanted-figures = types and numbers, as in { "{ hybrid = 2 }" }
fault-many-entries = has { $count } entries, above the limit of { $limit }
    .help = remove those that are not in play
    .form = There can be { $limit } at most. Remove one with ×.
fault-many-items = has { $count } items, above the limit of { $limit }
    .help = shorten the list
    .form = There can be { $limit } at most. Remove one with ×.
fault-thousands = { $written } is not a whole number: its point is a decimal point
    .help = write { $meant }
fault-fraction = { $written } looks like a fraction, but this is in percent
    .help = write { $meant }
fault-not-a-range = must be a range
    .help = write its two ends, as in [2, 5]; a decimal takes a point, not a comma
fault-inverted = the range is inverted
    .help = write the lower end first
form-number = Type a whole number from { $least } to { $most }.
form-choice = Choose one from the list.
form-unknown = This names something that the mission does not have. Choose another, or take it out.
form-no-figures = It has no figure yet. Add some with +.

## The map, its places and its locks

help-legend = a map uses # wall, . floor, + door, G start, * objective, X exit and 1-9 entrances
help-ellipsis = a word processor has merged three dots into one sign; retype them
help-gap = a row has no gaps and no comment; use . for floor and # for wall
help-invisible-in-row = a paste has brought an invisible character; type the row again
fault-empty-map = is empty
fault-large-map = is larger than the limit of { $limit }×{ $limit } squares
    .help = trim the walls around it, or split it
    .form = The map can have { $limit } columns and { $limit } rows at most.
fault-unknown-tile = unknown character { $symbol } in row { $row }, column { $column }
    .form = { $symbol } is no kind of square. Paint over the one that is marked in red.
fault-ragged = is ragged: row { $row } has { $found } squares, and others { $width }
    .help = give all rows one length, padding with #
fault-exits-for-walls = has { $count } exit squares, which look meant as walls: `x` is an exit
    .help = draw walls with `#`, and keep `X` for the way out
    .form = The map has { $count } Exit squares, which look meant as walls. Paint Wall over them.
fault-many-doors = has { $count } doors, above the limit of { $limit }
    .help = turn some of them into floor (.)
    .form = There can be { $limit } doors at most. Paint Floor over some.
fault-many-objectives = has { $count } objective squares, above the limit of { $limit }
    .help = turn some of them into floor (.)
    .form = There can be { $limit } objectives at most. Paint Floor over some.
fault-drawn-name = this name always stands for the `{ $sign }` squares
    .help = give the place another name
    .form = This name is reserved. Type another.
fault-empty-place = the place is empty
    .help = name a floor square, as in "C4"; a rectangle leaves out walls and doors
    .form = It has no floor square yet. Pick it, then click or drag on the map.
fault-wall = { $square } is a wall
    .help = columns count from A and rows from 1, walls included: A1 is top left
    .form =
        { $square } is a wall. Paint Floor there, or pick this place and click the square to take it
        off.
fault-off-the-map = { $square } is off the map
    .help = the squares run from A1 to { $last }
    .form = { $square } is off the map. Add Columns or Rows, or remove this with × and mark it anew.
fault-two-locks = the door at { $square } is in `{ $other }` too
    .help = a door has one lock; take it out of one
    .form =
        The door at { $square } has two locks. Pick one of them, and click the door to take it off.
fault-not-a-door = { $square } is not a door
    .help = draw one on the map, with `+`
    .form =
        { $square } is no door. Paint a Door there, or pick this lock and click the square to take
        it off.
help-nearest-door = the nearest door is at { $square }
help-name-squares = give these squares a name under [places], and write it here
fault-not-drawn = the map has no { $name }
    .help = mark one with `{ $sign }`, or name another place
    .form = { $name ->
        [start] Paint a Griffon start
       *[exit] Paint an Exit
    } on the map, which has none, or choose another place.

## Forces and groups

fault-many-figures = { $count } figures are above the limit of { $limit }
    .help = field fewer figures
    .form =
        There are { $count } figures in all, and { $limit } at most can play. Take some out with −.
fault-no-griffon = there is no Griffon to play
    .help = list figure types and their numbers under [forces.griffon]
    .form = There is no Griffon to play. Add one with +.
fault-scorpions-only = only a group of Scorpions has this key
    .help = delete it: Griffons play by the policy, and never return
fault-no-reactions = this type has no reaction table
    .help = add `reactions = "..."` to [figures.{ $name }]
fault-no-entrance = has no entrance
    .help = { $group ->
        [yes] mark where Scorpions enter with 1-9, or give their group a `start`
       *[no] mark where Scorpions enter with 1-9
    }
    .form = The Scorpions have no way in. Paint an Entrance on the map.
fault-full-place = the place has no room for { $name } { $number }
    .help = make the place larger, or start fewer figures in it
    .form =
        The place has no room for { $name } { $number }. Make it larger on the map, or start fewer
        figures in it.
fault-full-start = has too few G squares: no room for { $name } { $number }
    .help = draw more G squares, or field fewer Griffons in [{ $key }]
    .form =
        There is no room for { $name } { $number }. Paint another Griffon start on the map, or field
        fewer Griffons.
fault-no-way-back = the map has no entrance for a lost { $name } to return by
    .help = mark one with 1-9, or give the group `returns = false`
    .form = A lost { $name } has no way back in. Untick this, or paint an Entrance on the map.

## Tasks and triggers

fault-protects-nobody = no Griffon of this type is fielded
    .help = field one in [forces.griffon] or a group, or take it off the list
    .form = A ticked type is not in play. Untick it, or add it to the forces or to a group.
fault-no-taker = only a Griffon of rank 1 or more takes objectives, and none is fielded
    .help = field one, or set `mission.objectives = 0`
    .form =
        Only a Griffon of rank 1 or more takes objectives. Add one to the forces, or set this to 0.
fault-no-exit = the map has no exit
    .help = mark one with `X`, or set `mission.escape = 0`
    .form = The map has no Exit. Paint one, or set this to 0.
fault-nobody-can = no fielded Griffon can do this task
    .help = { $listed ->
        [yes] field a Griffon of one of these types, or list another
       *[no] field a Griffon of rank 1 or more, or list the types that can do it
    }
    .form = No Griffon in play can do this task. Tick a type that is in the forces or in a group.
fault-item-place = the place has { $count } squares
    .help = an item lies on one square; name a place of just one
    .form = An item lies on one square, and this place has { $count }. Choose a place of just one.
fault-few-objectives = asks for { $taken ->
    [0] { $count }
   *[other] { $count } after { $taken } for earlier tasks
}, but the map has { $marked } `*`
    .help = draw more `*` squares, or ask for fewer
    .form = The map has too few objectives ({ $marked }). Paint another Objective, or ask for fewer.
fault-no-prey = { $griffon ->
    [yes] this is a Griffon type, and only Scorpions can be wanted
   *[no] no Scorpion of this type is fielded
}
    .help = field one in [forces.scorpion], or set `{ $key } = 0`
    .form = No Scorpion of this type is in play. Add one to the forces or to a group, or ask for 0.
fault-few-griffons = asks for { $needed } Griffons, but the force has { $able } to count
    .help = field more, or ask for fewer
    .form = Too few Griffons count for this ({ $able }). Add some to the forces, or ask for fewer.
fault-no-effect = the trigger has no effect
    .form =
        It does nothing yet. Tick a lock under “Unlocks” or a group under “Brings”. For a trap,
        choose “A Griffon stops in a place” and add
        wounds.
help-add-effect = add `unlock`, `bring` or `wounds`; to switch a trigger off, set `threshold = 0`
fault-no-moment = the trigger has no moment
    .form = Choose when it goes off.
help-add-moment = say when it goes off, with `round`, `task` or `enters`
fault-two-moments = the trigger has two moments: this and `{ $other }`
    .help = keep one, and write a second trigger for the other
fault-late-round = round { $round } is past the last, { $last }
    .help = choose an earlier round, or raise `mission.rounds`
    .form = The game ends with round { $last }. Choose an earlier round, or raise “Rounds”.
fault-nobody-to-wound = only a trigger with `enters` has a Griffon to wound
    .help = make its moment `enters = "PLACE"`, or set `wounds = 0`

## Rows and cards

fault-comparison = `{ $text }` is not a comparison
    .help =
        write one of { $signs } and a whole number from 0 to { $most }, as in `{ $quantity } <= 3`
    .form = Type a whole number from 0 to { $most } in the condition.
fault-no-condition = the row has no condition
    .help = write `when = "always"` for a row that always holds
fault-d10 = only a reaction table rolls a d10
    .help = give the policy's row another condition
fault-d6 = `d6` is not allowed in moving mode
    .help = use `basic` or `best`: the points must be known before the move
    .form = A figure that is moving cannot roll for its ability. Choose another ability or mode.
fault-no-policy = there is no Griffon policy
    .help = add a [policies.NAME] table
fault-look-ahead-name = this name belongs to the look-ahead player
    .help = rename it
fault-endless-chain = 10 with `chain` never ends: every roll succeeds and is rolled again
    .help = use 9 or less, or set `bonus.chain = false`
    .form = With a new test after each success, 10 would never end. Type 9 or less.
fault-unfit-effect = `{ $kind }` does not fit this card
    .help = it needs { $need ->
        [scorpion] `deck = "scorpion"`: a Griffon card is a `boost`, a `mutate` or a `reroll`
        [figure] `play = "at_once"` and an `on` that selects a figure
        [griffon] `play = "on_death"` and `on = { "{" } side = "griffon" { "}" }`
       *[other] `play = "{ $need }"`
    }
    .form = Choose another effect, or else, under “Event cards”, { $need ->
        [scorpion] put the card in the Scorpions' deck
        [figure] set its timing to “at once” and choose its target side
        [griffon] set its timing to “on death” and its target side to the Griffons
        [at_once] set its timing to “at once”
        [on_death] set its timing to “on death”
       *[after_loss] set its timing to “after loss”
    }.
fault-inverted-ranks = the range is inverted: this is above `max_rank`
    .help = swap the two
    .form = This is above the highest rank. Lower it.

## Assumptions and variants

help-stale-range = if the scenario no longer has it, delete this line; else { $help }
fault-range-of-word = only a number can have a range
    .help = try its other values as variants
fault-many-variants = has { $count } entries, above the limit of { $limit }
    .help = split them over several files
fault-baseline-name = this name is reserved for the unchanged scenario
    .help = give the variant another name
fault-not-a-rule = a variant changes the rules of the game, and this is not one
    .help = set it for the whole run, outside the variant

## --set and --vary

fault-no-assignment = expected a key, `=` and a value
    .help = for example { $flag ->
        [vary] --vary reinforcements.pest=3,5,7 or =1..9
       *[set] --set reinforcements.pest=5
    }
fault-only-in-file = works only in a file
    .help = write it at the top of the scenario file
fault-sets-nothing = this sets no key
fault-varied-twice = is varied twice
    .help = give all its values at once, as in 1..3,7
fault-inverted-sweep = the range { $low }..{ $high } is inverted
    .help = write { $high }..{ $low }
fault-broken-sweep = `{ $text }` is not a number or a range
    .help = write a list as 3,5,7 and a range as 1..9
fault-long-sweep = has more values than the limit of { $limit }
    .help = narrow the range
