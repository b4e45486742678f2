### The titles of columns and axes.

## Columns

column-at-high = Au maximum
column-at-least = Au moins
column-at-least-per-game = Au moins, par partie
column-at-low = Au minimum
column-bonus = Bonus
column-cannot-tell = Indiscernable
column-change = Écart
column-effect = Effet
column-exact = Loi exacte
column-exactly = Part des tests
column-exactly-per-game = Fois par partie
column-games = Parties
column-helps = Aide
column-hurts = Nuit
column-lost-on = Tâche en cours lors de la défaite
column-mean-bonus = Bonus moyen
column-per-game = Par partie
column-player = Joueur
column-range = Fourchette à { $confidence }
column-reinforcements = Renforts
column-share = Part
column-share-of-losses = Part des défaites
column-simulated = Simulation
column-source = Source
column-stand-in = Valeur provisoire
column-tried = Plage
column-variant = Variante
column-verdict = Verdict
column-wins = Victoires

## Axes

axis-action-points = Points d'action
axis-arrivals = Renforts, en moyenne sur toutes les parties
axis-change = Écart du taux de victoire des Griffons, en points
axis-games = Part des parties
axis-reinforcements = Renforts de ce type dans la partie
axis-round = Tour
axis-settings = Part des combinaisons
axis-tests = Part des tests
axis-win-rate = Parties gagnées par les Griffons
axis-wounds = Part des blessures
legend-fair = équilibré : { $band }
