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
    [values] Which values should I play with?
    [duel] Do the Virtual Player's advantages make up for having no strategy?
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
answer = { $baseline ->
    [yes] Before any variant, the
   *[no] The
} game is { $clauses }.
answer-for = { $verdict ->
    [too_hard] too hard
    [fair-or-hard] fair or too hard
    [fair] fair
    [fair-or-easy] fair or too easy
    [too_easy] too easy
   *[undecided] impossible to judge from these games
} for { $players }
answer-player = { $player } (wins{ "\u00a0" }{ $rate })
answer-next = { $first }; { $next }
answer-fault =
    The mission or the way it is played is at fault, not the Virtual Player: { $share } of the games
    are lost whatever the Scorpions do.
answer-chart-guesses = { $player }, other guesses
context = Fair means winning { $band } of games. These players are programs.
opening-friend = Easier than facing a friend?
opening-changed = What differs from the scenario's file?
changed-values = Here the starting rules are changed to: { $values }.
opening-sure = How sure is this?
sure-guesses = Other guesses usually give { $range }.
sure-guesses-none = Other guesses changed the outcome of no game.
sure-guesses-luck = These games are too few to measure what other guesses would change.
sure-guesses-untried = Other guesses may give very different rates.
sure-luck = For { $player }, luck alone leaves { $range } over { $games }.
settle = A run with --games { $games } would probably settle the verdict.
settle-training = The training was cut short. With its usual { $games } games, the player may win far more.
settle-never = More games would not settle the verdict.
opening-play = Which level?
play-start = Start at level { $level }: { $values }.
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
post-house-rules = House rules: { $house_rules }.
post-house-tables = reaction tables of its own
post-paste = For the map, the rules and the same results, paste { $count ->
    [one] this
   *[other] any of these
} into the workbench of hybrid-balance, or into a file of your own.
overview = How often each player wins, against the fair band
more = More
more-report = the full report
more-play-aid = a sheet for the table
more-post = the verdict and the mission, for a forum
repeat = To repeat it, run this in the folder of this page:
