### The titles of columns and axes.

## Columns

column-at-high = At highest
column-at-least = At least this
column-at-least-per-game = At least, per game
column-at-low = At lowest
column-bonus = Bonus
column-cannot-tell = Cannot be told
column-change = Change
column-effect = Effect
column-exact = Exact law
column-exactly = Share of tests
column-exactly-per-game = Times per game
column-games = Games
column-helps = Helps
column-hurts = Hurts
column-lost-on = Task on which lost games end
column-mean-bonus = Mean bonus
column-per-game = Per game
column-player = Player
column-range = { $confidence } range
column-reinforcements = Reinforcements
column-share = Share
column-share-of-losses = Share of losses
column-simulated = Simulated
column-source = Source
column-stand-in = Stand-in
column-tried = Tried
column-variant = Variant
column-verdict = Verdict
column-wins = Wins

## Axes

axis-action-points = Action points
axis-arrivals = Reinforcements, averaged over all games
axis-change = Change in the Griffons' win rate, in points
axis-games = Share of games
axis-reinforcements = Reinforcements of that type in the game
axis-round = Round
axis-settings = Share of the sets
axis-tests = Share of tests
axis-win-rate = Games won by the Griffons
axis-wounds = Share of all wounds
legend-fair = fair: { $band }
