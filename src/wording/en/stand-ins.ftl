### How much the results owe to the stand-in values.

## All drawn together

spread = The stand-ins are guesses at the printed values, so { $settings ->
    [one] 1 other plausible set of them was
   *[other] { $settings } other plausible sets of them were
} tried, for { $games } each. { $found }
spread-none = For { $player }, they changed the outcome of no game.
spread-luck =
    For { $player }, the luck of the dice could explain most of the differences between the sets.
    More games would tell them apart, if they do differ.
spread-real = In about nine sets of ten, { $player } wins { $same ->
    [yes] { $low }.
   *[no] between { $low } and { $high }, and { $median } in the middle one.
} Its rate is below the fair band in { $below } of the sets, within it in { $within } and above it
    in { $above }.
spread-details = The win rate with other stand-ins
spread-chart = How the win rate spreads
spread-played = { $settings ->
    [one] 1 set
   *[other] { $settings } sets
} of stand-in values, { $games } each, with { $player }.
spread-unplayable = Of the { $drawn } sets drawn, { $count } cannot be played.
spread-unplayable-why = The first set that cannot be played fails on { $why }.

## Each alone

look-up = Look these up first in the printed game. Alone, each moves the wins most for { $player }:
look-up-key =
    { $key }: wins { $at_low } if it is { $low }, and { $at_high } if it is { $high } ({ $games }
    each).
look-up-nothing = No value has a range to try. List the doubtful ones under [assumed].
look-up-none-clear =
    In these games, no stand-in alone changes the wins for { $player } by more than luck could.
look-up-partial =
    Only { $tried } of the { $all } assumed values could be tried: others may matter more.
look-up-details = Every stand-in, with its key
look-up-table-about =
    Each value is moved alone to both ends of its plausible range. The change is from the low end to
    the high one, in points of win rate. In brackets is the key to set in a scenario.
tornado = { $cut ->
    [yes] The { $shown } stand-ins that move the wins most
   *[no] Each stand-in at both ends of its range
}
tornado-about =
    { $games } with { $player } at each end. The line is its { $rate } with the assumed values
    ({ $own_games }). The figure is the change from end to end, in points.
tornado-key = { $key }, { $low } to { $high }
tornado-low = at its lowest
tornado-high = at its highest

## Variants over the drawn sets

robustness = With other plausible stand-ins, counting only what the games can tell from luck:
robustness-group = { $steadiness ->
    [helps] Seen to help the Griffons, and hardly ever to hurt them: { $names }.
    [hurts] Seen to hurt the Griffons, and hardly ever to help them: { $names }.
    [reverses] Helps or hurts, depending on the stand-ins: { $names }.
    [no_effect] Changed the outcome of no game: { $names }.
   *[unclear] These games are too few to tell whether it helps or hurts: { $names }.
}
robustness-details = The variants with other stand-ins
robustness-chart = { $cut ->
    [yes] Does a variant help or hurt? The first { $shown }
   *[no] Does a variant help or hurt the Griffons?
}
