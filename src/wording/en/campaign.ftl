### One set of rules over many missions.

campaign-name = A campaign of { $count ->
    [one] 1 mission
   *[other] { $count } missions
}
campaign-title = { $name }: one set of rules for all
campaign-aim = { $count ->
    [one] One mission is studied here.
   *[other] Here { $count } missions are studied side by side.
}
campaign-of = { $mission }: { $text }
campaign-in-mission = in the mission { $mission }
fault-many-missions = a campaign takes { $limit } missions at most, and this one has { $count }
    .help = split it into several campaigns
campaign-answer = With the starting rules, the game is shown to be fair in { $fair } of { $count ->
    [one] 1 mission
   *[other] { $count } missions
}.
campaign-group = { $verdict ->
    [too_hard] Too hard
    [fair] Fair
    [too_easy] Too easy
    [undecided] Undecided
   *[fault] At fault by itself
}: { $missions }.
campaign-bands = Each mission is judged by its own fair band. The players here are programs.
campaign-stand-ins =
    The results for { $missions } rest on stand-ins, our guesses at values, cards and rules. They
    describe these scenarios, not the printed game.
campaign-starts = Start at level { $starts }.
campaign-start-in = { $level } in { $mission }
campaign-one-sided = One-sided at every level, and left out of their spacing: { $missions }.
campaign-topic-play = What should I play in each mission?
campaign-play-own = No level changes who wins: that would take a change to the mission itself.
campaign-best =
    To keep one set of values for every mission, in place of the levels, this came nearest to fair:
    { $name }. { $shown ->
        [yes] It is shown to be fair in { $missions }.
       *[no] These games do not show it to be fair in any mission.
    }
campaign-best-none = None of those tried is shown to suit the missions better than their own rules.
campaign-method =
    hybrid-balance { $version } played complete solo games of Rackham's Hybrid, with seed { $seed }.
    The Virtual Player of François Bruntz's solo rules ran the Scorpions. Every value that was
    played is in the folder “missions”, and the figures are in campaign.csv, ladder.csv and
    results.json.

## The missions

campaign-topic-missions = How hard is each mission?
campaign-column-mission = Mission
campaign-column-player = Best player
campaign-column-range = Likely range
campaign-column-band = Fair band
campaign-at-fault = mission at fault
campaign-missions-about =
    Each mission has its starting rules here, and each player played { $games } of it.
campaign-chart = Wins in each mission
campaign-chart-about =
    The best player, with the starting rules. The true rate very likely lies between the two ticks.

## The ladder

campaign-topic-ladder = One ladder for all the missions
campaign-ladder-about = Lower levels are easier, and higher ones harder.
campaign-ladder-wins =
    Wins at each level for { $players }, from { $games } each. The mark ▸ shows where to start.

## The variants

campaign-topic-variants = Does a variant pull the same way everywhere?
campaign-column-in-band = Missions in the band
campaign-pull-none = no clear effect
campaign-pull-both = pulls both ways
campaign-pull-all = { $helps ->
    [yes] helps
   *[no] hurts
} everywhere
campaign-pull-some = { $helps ->
    [yes] helps
   *[no] hurts
} in { $count } of { $of }
campaign-variants-about =
    Each figure is the change in the Griffons' win rate, in points, for the mission's best player.
    In brackets, it could be luck, and counts as neither helping nor hurting. A dash means that it
    was not played there, and the mission then counts with its starting rules.
campaign-cut =
    These are the { $shown } of { $all } that put the most missions in the band; campaign.csv has all.

## What was left out

campaign-topic-left-out = What differs between the missions?
campaign-unused = The ladder's numbers for { $figures } do not apply there, because { $reversed ->
    [yes] thresholds are read the other way round. Keep the mission's own.
   *[no] no such figure is meant to return.
}
campaign-own-values = Level 0 differs there from the starting rules: { $changes }.
campaign-lacked = The variant “{ $name }” does not exist in { $missions }.
campaign-idle = The variant “{ $name }” is skipped in { $missions }, where it changes no value.
campaign-namesakes = The variant “{ $name }” does not set the same values in every mission.
campaign-unvaried = The values given for { $key } cannot be played there, and are left out ({ $why }).
