"""Every game with every mix of the options that its set-up screen offers."""

import importlib
import itertools

from pocket.contract import NOBODY
from pocket.rng import Random
from sim import BOARD_TREE


def lines(name):
    text = (BOARD_TREE / "assets" / f"{name}.txt").read_text("utf-8")
    rows = (line for line in text.splitlines() if line.strip() and not line.startswith("#"))
    return [[field.strip() for field in row.split("|")] for row in rows]


GAMES = [item[0] for item in lines("menu") if item[3] == "pocket.session"]


def rules_of(name):
    return importlib.import_module(f"games.{name}.rules")


def offered(name):
    return {
        key: [int(choice.split("=")[1]) for choice in choices.split(",")]
        for key, _, choices, _ in lines(f"{name}/setup")
    }


def every_table(name):
    choices = offered(name)
    return [dict(zip(choices, values)) for values in itertools.product(*choices.values())]


def played(name, options, deal, moves):
    game = rules_of(name).Game(options, deal)
    for move in moves:
        game.play(move)
    return game


def random_deal(name, options, seed):
    """A deal and the moves of a whole game of random play."""
    rng = Random(seed)
    deal = rules_of(name).make_deal(options, rng)
    game = played(name, options, deal, [])
    moves = []
    while game.turn != NOBODY:
        assert len(moves) < 3000, "it does not end"
        legal = game.legal()
        moves.append(legal[rng.below(len(legal))])
        game.play(moves[-1])
    return deal, moves
