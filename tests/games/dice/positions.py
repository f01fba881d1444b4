"""Positions of Dice, written as in a record."""

from sim.records.record import Replay


def replay(primaries, points=None, rolls=(), moves="", gear=(), **options):
    deal = {"primaries": primaries, "points": points, "rolls": list(rolls), **dict(gear)}
    return Replay({"game": "dice", "options": options, "deal": deal, "moves": moves.split()})


def position(*arguments, **options):
    return replay(*arguments, **options).game
