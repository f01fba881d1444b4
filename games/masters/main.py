"""Plugs Masters into the console."""

from __future__ import annotations

from games.masters.controls import MastersControls
from games.masters.rules import Game
from games.masters.table import MastersTable
from pocket.play.table import Cartridge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.core.rng import Random
    from pocket.core.rules import Thought


def think(seen: Game, level: int, rng: Random, style: int) -> Thought:
    """The search is loaded for each move and dropped after it: a turn needs the room."""
    yield  # a module at a time, so that the buttons are still read often
    from games.masters import position  # noqa: F401

    yield
    from games.masters import opponent

    yield
    return (yield from opponent.think(seen, level, rng, style))


CARTRIDGE = Cartridge(Game, think, MastersTable, MastersControls)
