"""The computer's picks in a draft. It cannot see the tiles, which lie under the cards."""

from __future__ import annotations

from games.masters.rules import TAKE, TEN
from pocket.core.rules import BOLD, CAREFUL, NOVICE, SLY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game
    from pocket.core.rng import Random


def pick(seen: Game, level: int, rng: Random, style: int = 0) -> int:
    """A novice compares two of the cards, and the others all."""
    moves = bytearray(seen.legal())
    rng.shuffle(moves)
    moves = moves[:2] if level == NOVICE else moves
    return max(moves, key=lambda move: _worth(seen, seen.pool[move - TAKE], style))


def _worth(seen: Game, card: bytes, style: int) -> int:
    """A card's total, and the two sides that it would show in its best corner.

    The bold also like one high number, the careful no low one, and the sly the best corner.
    """
    sides = [TEN + 1 - side if seen.options["reverse"] else side for side in card[:4]]
    corner = max(min(sides[at], sides[at - 1]) for at in range(4))
    liking = {BOLD: max(sides), CAREFUL: min(sides), SLY: corner}.get(style, 0)
    return sum(sides) + corner + liking
