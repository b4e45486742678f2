### The opening of a report, and what its results rest on.

caveat-stand-ins =
    These results rest on stand-ins: { $values ->
        [one] 1 assumed value
       *[other] { $values } assumed values
    } and { $parts ->
        [one] 1 built-in part
       *[other] { $parts } built-in parts
    } (profiles, abilities and event effects). They describe this scenario, not the printed game.
caveat-note = The scenario's note: { $note }
caveat-short = { $stand_ins ->
    [yes] { $scenario }: simulated with stand-in values, not the printed game.
   *[no] { $scenario }: simulated.
}
