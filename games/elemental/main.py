"""Elemental, as the console plugs it in. Each extra is loaded only while it is wanted."""

from __future__ import annotations

from games.elemental.controls import ElementalControls
from games.elemental.rules import Game
from games.elemental.table import ElementalTable
from pocket.play.table import Cartridge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from pocket.core.match import Match
    from pocket.core.rng import Random
    from pocket.core.rules import Thought


def think(seen: Game, level: int, rng: Random, style: int) -> Thought:
    """The opponent is loaded for each move and dropped after it."""
    yield  # a module at a time, so that the buttons are still read often
    from games.tricks import judge  # noqa: F401

    yield
    from games.elemental import opponent

    yield
    return (yield from opponent.think(seen, level, rng, style))


class Elemental(Cartridge):
    cup = True
    pages = ("Cards played",)

    def show_page(self, table: ElementalTable, seen: Game, label: str) -> None:
        from games.tricks import played

        played.show(table, seen, seen.affinities)

    def reason(self, seen: Game, move: int) -> str:
        from games.elemental import hints

        return hints.reason(seen, move)

    def draw_scores(self, table: ElementalTable, match: Match, seen: Game, seat: int) -> None:
        from games.elemental import result

        result.draw_scores(table, match, seen)
        result.draw_choice(table, match, seen, seat)

    def draw_choice(self, table: ElementalTable, match: Match, seen: Game, seat: int) -> None:
        from games.elemental import result

        result.draw_choice(table, match, seen, seat)

    def feats(self, match: Match, seat: int) -> Iterable[str]:
        from games.elemental import feats

        return feats.earned(match, seat)


CARTRIDGE = Elemental(Game, think, ElementalTable, ElementalControls)
