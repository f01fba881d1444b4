"""Plays a deal and tells all that happens. It runs on both CPython and MicroPython."""

import json
import sys

from pocket.core.rng import Random
from pocket.core.rules import NOBODY, Rules


def load(name, part):
    __import__(f"games.{name}.{part}")
    return sys.modules[f"games.{name}.{part}"]


def rules_of(name):
    """Not by its name, for which the installed bytecode has an alias."""
    for value in load(name, "rules").__dict__.values():
        if isinstance(value, type) and issubclass(value, Rules) and value.key == name:
            return value
    raise LookupError(name)


def choice(name, game, level, rng):
    """An opponent's move, and how many times it yielded on the way."""
    thought = load(name, "opponent").think(game.seen(game.turn), level, rng)
    count = 0
    while True:
        try:
            next(thought)
        except StopIteration as done:
            return [done.value, count]
        count += 1


def transcript(name, options, deal, moves):
    """`deal` is its bytes or a seed. With no `moves`, the three levels and chance take turns."""
    rules = rules_of(name)
    deal = rules.make_deal(options, Random(deal)) if isinstance(deal, int) else bytes(deal)
    game = rules(options, deal)
    told = [list(deal)]
    rng = Random(7)
    while game.turn != NOBODY and (moves is None or len(told) <= len(moves)):
        legal = list(game.legal())
        if moves is None:
            level = rng.below(4)
            move = choice(name, game, level, rng) if level else [legal[rng.below(len(legal))]]
        else:
            move = [moves[len(told) - 1]]
        told.append([game.turn, legal, move, game.play(move[0])])
    ending = (
        [list(game.scores()), list(game.winners())] if game.turn == NOBODY else list(game.legal())
    )
    return json.dumps(told + [ending])


if __name__ == "__main__":
    with open("deals.jsonl") as file:
        for line in file:
            print(transcript(*json.loads(line)))
