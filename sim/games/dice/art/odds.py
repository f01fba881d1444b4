"""The chances of each total for dice all of one kind, as games/dice/odds.py reads them."""

from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from games.dice.odds import HIGHEST, SURE
from games.dice.pools import AXE, FACES, SHIELD, rolls_twice
from games.dice.rules import MOST_DICE
from pocket.core.rules import HIDDEN
from sim.art.builder import Assets

_TOTALS = HIGHEST * MOST_DICE + 1


def faces(kind: int) -> list[int]:
    """Every equally likely result of a die, or of a weapon's pair."""
    if kind < SHIELD:
        return list(FACES[kind])
    sides = range(1, (8 if kind == SHIELD else 10) + 1)
    return [first + second for first, second in product(sides, sides)]


@cache
def ways(pool: bytes, primary: int) -> NDArray[np.object_]:
    """In how many ways a pool makes each total. The counts outgrow 64 bits."""
    counts = np.array([1] + [0] * (_TOTALS - 1), dtype=object)
    for kind in pool:
        kept = faces(kind)
        if rolls_twice(kind, primary):
            kept = [max(pair) for pair in product(kept, kept)]
        counts = np.convolve(counts, np.bincount(kept).astype(object))[:_TOTALS]
    return counts


def build() -> Assets:
    """Running totals are rounded, so that the errors in a row never add up."""
    rows = []
    for kind, twice, count in product(range(AXE + 1), (False, True), range(1, MOST_DICE + 1)):
        counts = ways(bytes([kind] * count), min(kind, SHIELD) if twice else HIDDEN).cumsum()
        chances = np.diff((2 * SURE * counts + counts[-1]) // (2 * counts[-1]), prepend=0)
        rows.append(chances[count * min(faces(kind)) : count * max(faces(kind)) + 1])
    return {"dice/odds.bin": np.concatenate(rows).astype("<u2").tobytes()}
