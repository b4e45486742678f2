### How values are joined, whatever is said of them.

value = { $value }
list-and = { $first } and { $last }
list-or = { $first } or { $last }
range = { $low } to { $high }
per-cent = { $number }%
nearly = { $over ->
    [yes] over
   *[no] under
} { $bound }
quoted = “{ $name }”
games = { $games ->
    [one] 1 game
   *[other] { $games } games
}
games-between = { $least } to { $most } games
games-for = { $games } for { $player }
played-by = { $games } with { $player }.
verdict = { $verdict ->
    [too_hard] too hard
    [fair] fair
    [too_easy] too easy
   *[undecided] undecided
}
outcome = { $outcome ->
    [win] Griffons win
    [casualties] Too few Griffons
   *[time] Out of time
}
