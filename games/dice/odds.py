"""The odds of pools of dice, in small integers."""

from __future__ import annotations

from array import array

from micropython import const

from games.dice.pools import AXE, BOOST, ELEMENTS, FACES, FIGHTER, SHIELD, bonus, pure
from games.dice.rules import MOST_DICE
from pocket.core.assets import read

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.dice.rules import Game

SURE = const(31104)  # a certainty: a multiple of 6 ** 5, and its square is still a small integer
HIGHEST = const(24)  # of all faces

_SPANS = ((1, 19), (3, 22), (6, 24), (10, 15), (2, 16), (2, 20))  # by kind: its lowest and highest
# By kind of die, rolled once and then twice: the mean in thousandths, and the variance.
_MEANS = (12167, 16028, 12500, 16972, 12833, 16694, 12500, 13472, 9000, 10846, 11000, 13317)
_VARIANCES = (58, 27, 73, 53, 58, 59, 3, 2, 10, 7, 16, 11)


def _row(kind: int, primary: int) -> int:
    return 2 * kind + 1 if min(kind, FIGHTER) == primary else 2 * kind


def tenths(pool: bytes | bytearray, primary: int) -> int:
    """A pool's average total, in tenths."""
    return (sum(_MEANS[_row(kind, primary)] for kind in pool) + 50) // 100


def variance(pool: bytes, primary: int) -> int:
    return sum(_VARIANCES[_row(kind, primary)] for kind in pool)


def rolled(table: array[int], element: int, twice: bool) -> array[int]:
    """For each place from HIGHEST on, the mean of a table at that place less one die's roll."""
    a, b, c, d, e, f = FACES[element]
    values = array("H", bytes(2 * (len(table) - HIGHEST)))
    t = table  # the sums are written out, because a loop would take three times as long
    for x in range(HIGHEST, len(table)):
        if twice:  # of the 36 ways to roll twice, 1 keeps the lowest face, 3 the next, and so on
            total = t[x - a] + 3 * t[x - b] + 5 * t[x - c]
            total += 7 * t[x - d] + 9 * t[x - e] + 11 * t[x - f]
        else:
            total = 6 * (t[x - a] + t[x - b] + t[x - c] + t[x - d] + t[x - e] + t[x - f])
        values[x - HIGHEST] = (total + 18) // 36
    return values


def _chances(kind: int, primary: int, count: int) -> tuple[int, array[int]]:
    """For dice all of one kind: the lowest total, and the chance of each from there on."""
    low, high = count * _SPANS[kind][0], count * _SPANS[kind][1]
    start = _size(kind, count - 1)
    for row in range(_row(kind, primary)):
        start += _size(row // 2, MOST_DICE)
    return low, array("H", read("dice/odds.bin", 2 * (high - low + 1), 2 * start))


def _size(kind: int, most: int) -> int:
    """How many chances the file has for one die of a kind, then for two, and so on to `most`."""
    low, high = _SPANS[kind]
    return (high - low) * most * (most + 1) // 2 + most


def percents(seen: Game, pool: bytes | bytearray, bet: int) -> dict[int, int]:
    """By kind of die, the mover's chance against a rival who picks only that and does not bet."""
    rival, pool = seen.rival(seen.turn), bytes(sorted(pool))
    primary, blends = seen.primaries[seen.turn], seen.options["blends"]
    most = max(pool, key=list(pool).count)  # these are in the file, and the rest are rolled
    low, table = _chances(most, primary, list(pool).count(most))
    edge = array("H", bytes(2 * HIGHEST))
    for element in pool:
        if element != most:
            least, top = _SPANS[element]
            table = rolled(edge[least:] + table + edge[:top], element, element == primary)
            low += least
    found = {}
    for kind in (SHIELD, AXE) if seen.primaries[rival] == FIGHTER else range(ELEMENTS):
        other = pure(kind, seen.dice[rival])
        least, theirs = _chances(kind, seen.primaries[rival], len(other))
        lead = BOOST * bet * len(pool) + bonus(pool, other, blends) - bonus(other, pool, blends)
        found[kind] = _percent(table, theirs, low + lead - least)
    return found


def _percent(mine: array[int], theirs: array[int], start: int) -> int:
    """`start` is where my lowest total falls among theirs. Only a certainty is 0 or 100."""
    if start >= len(theirs) or start + len(mine) <= 1:
        return 100 if start > 0 else 0
    below = sum(theirs[: max(0, start)])
    total = SURE * sum(mine[len(theirs) - start :])  # beyond all that the rival can roll
    for index in range(max(0, -start), min(len(mine), len(theirs) - start)):
        total += mine[index] * below
        below += theirs[start + index]
    return min(99, max(1, (total // SURE * 100 + SURE // 2) // SURE))
