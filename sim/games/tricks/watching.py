"""Seeded deals between computers, played so that their choices can be counted."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import Any

from pocket.core.rng import Random
from pocket.core.rules import BOLD, CAREFUL, NOBODY, SLY, STEADY
from sim import catalog
from sim.bench.matchups import Player

Figure = dict[str, Any]

STYLES = {"steady": STEADY, "bold": BOLD, "careful": CAREFUL, "sly": SLY}


def styled(name: str, level: int, style: str) -> Player:
    think = import_module(f"games.{name}.opponent").think
    return Player(style, lambda seen, rng: catalog.finished(think(seen, level, rng, STYLES[style])))


def dealt(name: str, options: catalog.Options, seed: int) -> Any:
    rules = catalog.rules(name).Game
    options = rules.defaults | options
    return rules(options, rules.make_deal(options, Random(seed)))


def choices(game: Any, players: Sequence[Player], seed: int) -> Iterator[tuple[Any, int]]:
    """Play a deal out. Each move comes with what its player could see."""
    rng = Random(seed, 1)
    while game.turn != NOBODY:
        seen = game.seen(game.turn)
        move = players[game.turn].choose(seen, rng)
        yield seen, move
        game.play(move)


class Rates(dict[str, list[bool]]):
    """By habit, whether each chance of it was taken."""

    def note(self, habit: str, taken: object) -> None:
        self.setdefault(habit, []).append(bool(taken))

    def rows(self, table: str) -> list[Figure]:
        return [
            figure(table, habit, f"{sum(chances) / len(chances):.1%} of {len(chances)}")
            for habit, chances in sorted(self.items())
        ]


def figure(table: str, name: str, value: object) -> Figure:
    """A row for `pocket bench strength`."""
    return {"table": table, "figure": name, "value": value, "goal": None, "met": None}
