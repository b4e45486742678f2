### How values are joined, whatever is said of them.

value = { $value }
list-and = { $first } et { $last }
list-or = { $first } ou { $last }
range = { $low } à { $high }
per-cent = { $number } %
nearly = { $over ->
    [yes] plus de
   *[no] moins de
} { $bound }
quoted = « { $name } »
games = { $games ->
    [one] { $games } partie
   *[other] { $games } parties
}
games-between = { $least } à { $most } parties
games-for = { $games } pour { $player }
played-by = { $games } avec { $player }.
verdict = { $verdict ->
    [too_hard] trop dur
    [fair] équilibré
    [too_easy] trop facile
   *[undecided] trop juste pour trancher
}
outcome = { $outcome ->
    [win] Victoire
    [casualties] Trop peu de Griffons
   *[time] Temps écoulé
}
