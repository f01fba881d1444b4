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
_TOTALS = const(121)  # from 0 to five of the highest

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
    low, high = (count * face for face in _SPANS[kind])
    start = _TOTALS * (_row(kind, primary) * MOST_DICE + count - 1) + low
    return low, array("H", read("dice/odds.bin", 2 * (high - low + 1), 2 * start))


class Odds:
    """The mover's chances against a rival who picks all of one kind of die, and does not bet."""

    def __init__(self, seen: Game) -> None:
        rival = seen.rival(seen.turn)
        self.seen = seen
        self.primary = seen.primaries[rival]
        self.kinds = (SHIELD, AXE) if self.primary == FIGHTER else range(ELEMENTS)
        self.rows = []  # each pool, its lowest total, and its chance of less than each total
        for kind in self.kinds:
            (least, below), total = _chances(kind, self.primary, seen.dice(rival)), 0
            for index, chance in enumerate(below):
                below[index] = total
                total += chance
            self.rows.append((pure(kind, seen.dice(rival)), least, below))

    def percents(self, pool: bytes | bytearray, bet: int) -> list[int]:
        """Against each of `kinds`. Only a certainty is 0 or 100."""
        seen, pool = self.seen, bytes(sorted(pool))
        primary, blends = seen.primaries[seen.turn], seen.options["blends"]
        most = max(pool, key=list(pool).count)  # these are in the file, and the rest are rolled
        low, table = _chances(most, primary, list(pool).count(most))
        edge = array("H", bytes(2 * HIGHEST))
        for element in pool:
            if element != most:
                least, top = _SPANS[element]
                table = rolled(edge[least:] + table + edge[:top], element, element == primary)
                low += least
        percents = []
        for other, least, below in self.rows:
            lead = BOOST * bet * len(pool) + bonus(pool, other, blends) - bonus(other, pool, blends)
            start = low + lead - least  # where the mover's lowest total falls among the rival's
            if start >= len(below) or start + len(table) <= 1:
                percents.append(100 if start > 0 else 0)
                continue
            total = SURE * sum(table[len(below) - start :])  # beyond all that the rival can roll
            for index in range(max(0, -start), min(len(table), len(below) - start)):
                total += table[index] * below[start + index]
            percents.append(min(99, max(1, (total // SURE * 100 + SURE // 2) // SURE)))
        return percents
