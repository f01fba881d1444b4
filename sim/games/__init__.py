"""All that the PC knows of each game, in a folder a game. sim/catalog.py finds the parts:

notation.py  `NOTATION`: how a record writes the game (sim/records/notation.py)
rivals.py    `MATCHUPS`: whom its opponents are measured against (sim/bench/matchups.py)
tuning.py    `COURSES`: how its weights are learned
tour.py      `ROUTES`: how the driver visits its screens (sim/driver/tour.py)
art/         modules whose `build()` makes its assets (sim/art/builder.py)

The Quest also has a checker of its data, a bot, and the benchmark that the bot plays.
The Stairs have bots and a benchmark too.
"""
