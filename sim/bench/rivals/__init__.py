"""Whom each game's opponents are measured against: a module a game, with its `MATCHUPS`."""
