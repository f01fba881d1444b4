"""How a duel ended: all that a run needs to know of it, so that Masters need not stay loaded."""

from __future__ import annotations

from micropython import const

from games.masters.pieces import SLOTS
from games.masters.rules import COMBO, HIGHER, PLACED, SAME, SUM, WALL
from pocket.core.rules import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.core.match import Match

CONCEDED = const(0)
LOST = const(1)
DRAWN = const(2)
WON = const(3)

_SIZE = const(6)


class Outcome:
    def __init__(self, data: bytes) -> None:
        """The result, the player's cells, and their flips: by Same, Sum, Combo, and in all."""
        self.result, self.cells, self.same, self.sum, self.combo, self.flips = (
            data + bytes(_SIZE)
        )[:_SIZE]
        self.won, self.lost = self.result == WON, self.result <= LOST


def judge(match: Match) -> bytes:
    """The outcome of a duel that is over, or else conceded."""
    game, seat = match.game, match.people()[0]
    if game.turn != NOBODY:
        return bytes((CONCEDED,))
    flips, mover = {SAME: 0, WALL: 0, SUM: 0, COMBO: 0}, NOBODY
    for _, _, events in match.replay():
        for kind, _, which, cells in events:
            if kind == PLACED:
                mover = which // SLOTS
            elif kind >= HIGHER and mover == seat:
                flips[kind] = flips.get(kind, 0) + bin(cells).count("1")
    winners, cells = game.winners(), game.owners.count(seat)  # type: ignore[attr-defined]
    result = WON if winners == [seat] else DRAWN if seat in winners else LOST
    same = flips[SAME] + flips[WALL]
    return bytes((result, cells, same, flips[SUM], flips[COMBO], sum(flips.values())))
