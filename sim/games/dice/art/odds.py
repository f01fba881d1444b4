"""The table of exact odds that Dice shows, in the order that `read_odds` reads it."""

from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from games.dice.odds import HIGHEST, MOST_DICE
from games.dice.rules import FACES, pool_of, pools
from sim.art.builder import Assets

_TOTALS = HIGHEST * MOST_DICE + 1


@cache
def _ways(pool: bytes, primary: int | None) -> NDArray[np.int64]:
    """In how many ways a pool makes each total, counting 36 ways for every die."""
    ways: NDArray[np.int64] = np.eye(1, _TOTALS, dtype=np.int64)[0]
    for element in pool:
        faces = FACES[6 * element : 6 * element + 6]
        kept = [max(pair) if element == primary else pair[0] for pair in product(faces, faces)]
        ways = np.convolve(ways, np.bincount(kept))[:_TOTALS]
    return ways


def percent(pool: bytes, primary: int, other: bytes, other_primary: int | None) -> int:
    """The chance that a pool's total is higher than another's, to the nearest percent.

    0 and 100 are kept for what is certain.
    """
    wins = int(_ways(pool, primary)[1:] @ _ways(other, other_primary).cumsum()[:-1])
    ways: int = 36 ** (len(pool) + len(other))
    nearest = (200 * wins + ways) // (2 * ways)
    return min(99, max(1, nearest)) if 0 < wins < ways else nearest


def build() -> Assets:
    counts = range(1, MOST_DICE + 1)
    table = bytes(
        percent(
            pool_of(move, count), primary, bytes((element,)) * other, element if twice else None
        )
        for count, primary, other in product(counts, range(4), counts)
        for move, twice, element in product(range(pools(count)), (False, True), range(4))
    )
    return {"dice/odds.bin": table}
