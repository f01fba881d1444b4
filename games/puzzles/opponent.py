"""Perfect play, spells included, for the rival and for hints."""

from __future__ import annotations

from games.masters import proof
from pocket.core.rules import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game
    from pocket.core.rng import Random
    from pocket.core.rules import Thought


def think(seen: Game, level: int, rng: Random, style: int) -> Thought:
    """A move that wins by force. With none, the rival keeps all the cells that it can, and a
    person, who wanted a hint, gets a number below 0."""
    move = yield from proof.wins(seen)
    if move is None and level != PERSON:
        _, move = yield from proof.prove(seen)
    return -1 if move is None else move
