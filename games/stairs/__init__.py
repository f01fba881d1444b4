"""The Stairs: a run of Masters duels, with a deck and charms that grow on the way."""
