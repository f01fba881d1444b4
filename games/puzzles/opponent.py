"""Perfect play, spells included, for the rival and for hints."""

from __future__ import annotations

from micropython import const

from pocket.core.rules import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game
    from pocket.core.rng import Random
    from pocket.core.rules import Thought

_NO_LIMIT = const(1 << 28)  # of work: a puzzle is small enough to search to the end


def think(seen: Game, level: int, rng: Random, style: int) -> Thought:
    """A move that wins by force. With none, the rival keeps all the cells that it can, and a
    person, who wanted a hint, gets a number below 0."""
    yield  # the search is in memory only while it runs
    from games.masters import proof

    move = yield from proof.wins(seen, 1, _NO_LIMIT)
    if move is not None and move != proof.NO_MOVE:
        return move
    found = None if level == PERSON else (yield from proof.prove(seen, _NO_LIMIT))
    return found[1] if found else proof.NO_MOVE
