"""Every game, with mixes of the options that its set-up screen offers."""

import importlib
import itertools
import random

from pocket.core.assets import choices, entries
from pocket.core.rng import Random
from pocket.core.rules import NOBODY


def lines(name):
    return list(entries(name))


GAMES = [item[0] for item in lines("menu") if item[3].endswith(".match")]


def rules_of(name):
    return importlib.import_module(f"games.{name}.rules")


def offered(name):
    options = {}
    for row, _, text, *_ in lines(f"{name}/setup"):
        for _, chosen in choices(text):
            for key, value in apart({row: chosen}).items():
                if value not in options.setdefault(key, []):
                    options[key].append(value)
    return options


def apart(values):
    """The options that some rows' values stand for. A row for several has a bit for each."""
    return {
        key: value >> bit & 1 if " " in row else value
        for row, value in values.items()
        for bit, key in enumerate(row.split())
    }


def some_tables(name, most=96):
    """Every mix of options or, where there are too many, always the same sample of them."""
    options = offered(name)
    mixes = list(itertools.product(*options.values()))
    mixes = random.Random(1).sample(mixes, min(most, len(mixes)))
    return [dict(zip(options, values)) for values in mixes]


def played(name, options, deal, moves):
    game = rules_of(name).Game(options, deal)
    for move in moves:
        game.play(move)
    return game


def random_deal(name, options, seed):
    """A deal and the moves of a whole game of random play."""
    rng = Random(seed)
    deal = rules_of(name).Game.make_deal(options, rng)
    game = played(name, options, deal, [])
    moves = []
    while game.turn != NOBODY:
        assert len(moves) < 3000, "it does not end"
        legal = game.legal()
        moves.append(legal[rng.below(len(legal))])
        game.play(moves[-1])
    return deal, moves
