### The opening of a report, and what its results rest on.

caveat-stand-ins =
    These results rest on stand-ins, our guesses: they describe this scenario, not the printed game.
caveat-untrained =
    With the starting rules, training found nothing better than the “{ $name }” routine, so the
    trained player just follows it.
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
topic = { $topic ->
    [duel] Do its advantages make up for having no strategy?
    [values] Which values should I play with?
    [players] Who wins, and how often?
    [tension] Is it tense?
    [stand-ins] How much do the stand-ins matter?
    [variants] Which rules matter most?
    [losses] Why are games lost?
   *[virtual-player] What do the dice give the Virtual Player?
}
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
    The mission or the way it is played is at fault, not the Virtual Player: { $share } of the games
    are lost whatever the Scorpions do.
answer-baseline = Before any variant: { $answer }
context = Fair means winning { $band } of games. These players are programs.
opening-changed = What differs from the scenario's file?
changed-values = Here the starting rules are changed to: { $values }.
opening-sure = How sure is this?
sure-guesses = With other guesses, { $player } usually wins { $same ->
    [yes] { $low }.
   *[no] between { $low } and { $high }.
}
sure-guesses-none = Other guesses changed the outcome of no game.
sure-guesses-luck = These games are too few to measure what other guesses would change.
sure-dice = Over { $games }, the luck of the dice { $trained ->
    [yes] and of training
   *[no] alone
} leaves a range of { $range }{ $undecided ->
    [yes] , so the verdict is undecided.
   *[no] .
}
settle = A run with --games { $games } would probably settle it.
settle-never = It is too near an edge of the fair band for more games to settle it.
opening-play = What should I play with?
play-start = If unsure of your skill, start at level { $level }: { $values }.
play-own = Keep the scenario's own values.
opening-play-aid = Print the play aid
opening-trick = Is there a cheap trick?
opening-watch-trick = Watch the trick

## What the mission does by itself

opening-mission = Does the mission work?
fault-trigger =
    In { $share } of { $games }, the trigger “{ $name }” takes no effect, and the mission cannot be
    won without it.
fault-task =
    In { $share } of { $games }, { $player } fails to { $task }, even with no Scorpions and no traps.
fault-survivors = In { $share } of { $games }, fewer Griffons come into play than must survive.
fault-rest = Of the other games, { $player } wins { $rate }.
fault-no-room =
    In { $share } of the games with { $player }, the group “{ $name }” is brought, but all or part of
    it finds no room and stays out.
remedy-mission =
    Mend the mission first, where the games get stuck as told above. No level can give those games
    back.
remedy-task =
    No easier level was found, so ease the mission. In { $share } of the lost games, the Griffons get
    stuck where they must { $task }. In { $time } of the lost games time runs out, and in any others
    too few Griffons are left.
remedy-holding-out =
    No easier level was found, so ease the mission. Too many Griffons fall: on average a game ends in
    round { $round } of { $rounds }.

## Around the results

interrupted = INCOMPLETE: interrupted{ $empty ->
    [yes] , before any part of the work was whole, so there are no results.
   *[no] , and these are the results of the whole batches so far.
}
first-verdict = A first answer, while the report goes on. { $answer } { $caveat }
long-run = note: at this pace, this step will take about { $count } { $hours ->
    [yes] hours
   *[no] minutes
}. For a rougher answer sooner, press Ctrl-C and run it with { $remedy }
paste = To paste into your scenario:
post-picture = Attach the picture { $file } to this post.
overview = The answer, and the ladder of difficulty
more = More
more-report = the full report
more-play-aid = a sheet for the table
more-post = this story in BBCode, for a forum
repeat = To repeat it, run this in the folder of this page:
