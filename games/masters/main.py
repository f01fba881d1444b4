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


def think(seen: Game, level: int, rng: Random) -> Thought:
    """The search is loaded for each move and dropped after it: a turn needs the room."""
    from games.masters import opponent

    return opponent.think(seen, level, rng)


CARTRIDGE = Cartridge(Game, think, MastersTable, MastersControls)
