"""The odds of pools of dice: exact ones from a table, and sums in small integers for the master."""

from __future__ import annotations

from array import array

from micropython import const

from games.dice.rules import FACES, pools

SURE = const(31104)  # a certainty: a multiple of 6 ** 5, and its square is still a small integer
HIGHEST = const(24)  # of all faces
ROW = const(8)  # bytes of odds for a move: against each element, rolled once and then twice
MOST_DICE = const(5)  # in the table, and at any target that the set-up offers


def read_odds(primary: int, count: int, other: int) -> bytes:
    """Percent chances that a mage with `count` dice beats `other` dice, all of one element."""
    start = 4 * MOST_DICE * sum(map(pools, range(1, count)))  # the rows for fewer dice come first
    with open("assets/dice/odds.bin", "rb") as file:
        file.seek(ROW * (start + (primary * MOST_DICE + other - 1) * pools(count)))
        return file.read(ROW * pools(count))


def tenths(pool: bytes | bytearray, primary: int) -> int:
    """A pool's average total, in tenths."""
    total = 0
    for element in pool:
        for index in range(6):
            total += FACES[6 * element + index] * (2 * index + 1 if element == primary else 6)
    return (10 * total + 18) // 36


def rolled(table: array[int], element: int, twice: bool) -> array[int]:
    """For each place from HIGHEST on, the mean of a table at that place less one die's roll."""
    a, b, c, d, e, f = FACES[6 * element : 6 * element + 6]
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
