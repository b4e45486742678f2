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

## Titles

title = { $scenario }: { $command ->
    [compare] variants compared
    [tune] tuned values
    [ladder] a ladder of difficulty
    [sensitivity] how much do the stand-ins matter?
    [replay] one game
   *[report] is the Virtual Player fair?
}
title-with-seed = { $title } (seed { $seed })
topic-values = Which values should I play with?
topic-players = Who wins, and how often?
topic-doubt = How much do the stand-ins matter?
topic-variants = Which rules matter most?
topic-losses = Why are games lost?
topic-virtual-player = What do the dice give the Virtual Player?
topic-method = How was this measured?
topics = The questions

## The first screen

opening-game =
    In this solo game of Hybrid you play the Griffons, against Scorpion clones run by dice: the
    Virtual Player. { $mission }
answer = The game is { $verdict } for { $player }: it wins { $rate } of its games.
answer-either = The game is either fair or { $below ->
    [yes] too hard
   *[no] too easy
} for { $player }: it wins { $rate } of its games.
answer-open =
    These games cannot tell whether the game is fair for { $player }: it wins { $rate } of them.
answer-fault =
    The mission or the way it is played is at fault, not the Virtual Player: even with no Scorpions
    and no traps, { $player } wins only { $rate } of { $games }.
answer-baseline = Before any variant: { $answer }
context = Fair means winning { $band }. { $players ->
    [one] Only this simulated player was tried.
   *[other] It is the best of the { $players } simulated players tried.
}
context-with-others =
    Fair means winning { $band }. For comparison, { $others }. All are programs, not people.
context-other = { $fewer ->
    [yes] { $player } wins { $rate } (of { $games })
   *[no] { $player } wins { $rate }
}
opening-sure = How sure is this?
sure-guesses = It is no fact about the printed game: { $values ->
    [one] 1 value is a stand-in, a guess at the printed one
   *[other] { $values } values are stand-ins, guesses at the printed ones
}. With other plausible guesses, { $player } { $same ->
    [yes] wins { $low } nine times in ten.
   *[no] mostly wins anything from { $low } to { $high }.
}
sure-dice = Over { $games }, the luck of the dice alone leaves a range of { $range }{ $undecided ->
    [yes] , so the verdict is undecided.
   *[no] .
}
settle = A run with --games { $games } would probably settle it.
settle-never = It is too near an edge of the fair band for more games to settle it.
opening-play = What should I play with?
play-start = Start at level { $level }: { $values }.
play-own = Keep the scenario's own values.
opening-play-aid = The play aid: one sheet to print

## Around the results

interrupted = INCOMPLETE: interrupted{ $empty ->
    [yes] , before any part of the work was whole, so there are no results.
   *[no] , and these are the results of the whole batches so far.
}
paste = To paste into your scenario:
post-picture = Attach the picture { $file } to this post.
overview = The answer, and the ladder of difficulty
more = More
more-report = the full report
more-play-aid = a sheet for the table
more-post = this story in BBCode, for a forum
repeat = To repeat it, run this in the folder of this page:
