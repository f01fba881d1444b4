"""The odds of pools of dice, worked out in small integers."""

from __future__ import annotations

from array import array

from micropython import const

from games.dice.rules import FACES

SURE = const(31104)  # a certainty: a multiple of 6 ** 5, and its square is still a small integer
HIGHEST = const(24)  # of all faces


def rolled(table: array[int], element: int, twice: bool) -> array[int]:
    """For each place from HIGHEST on, the mean of a table at that place less one die's roll."""
    a, b, c, d, e, f = FACES[6 * element : 6 * element + 6]
    places = range(HIGHEST, len(table))
    t = table  # the sums are written out, because a loop would take three times as long
    if twice:  # of the 36 ways to roll twice, 1 keeps the lowest face, 3 the next, and so on
        return array("H", [
            (t[x - a] + 3 * t[x - b] + 5 * t[x - c] + 7 * t[x - d] + 9 * t[x - e] + 11 * t[x - f]
             + 18) // 36
            for x in places
        ])  # fmt: skip
    return array("H", [
        (t[x - a] + t[x - b] + t[x - c] + t[x - d] + t[x - e] + t[x - f] + 3) // 6 for x in places
    ])  # fmt: skip


def chances(pool: bytes | bytearray, primary: int) -> array[int]:
    """The chance of each total from 0 up, out of SURE."""
    edge = array("H", [0] * HIGHEST)
    table = array("H", [SURE])
    for element in pool:
        table = rolled(edge + table + edge, element, element == primary)
    return table


def below(table: array[int]) -> array[int]:
    """From `chances`, the chance of rolling less than each total."""
    total = 0
    result = array("H", [0])
    for chance in table:
        total += chance
        result.append(total)
    return result


def mean(table: array[int], values: array[int]) -> int:
    """The mean of a value for each total, by `chances`. The last value serves for higher ones."""
    total = 0
    for chance, value in zip(table, values):
        total += chance * value
    return (total + sum(table[len(values) :]) * values[-1]) // SURE


def beats(table: array[int], other: array[int]) -> int:
    """The percent chance of the higher total, from one pool's `chances` and another's `below`."""
    return (100 * mean(table, other) + SURE // 2) // SURE


def tenths(pool: bytes | bytearray, primary: int) -> int:
    """A pool's average total, in tenths."""
    total = 0
    for element in pool:
        for index in range(6):
            total += FACES[6 * element + index] * (2 * index + 1 if element == primary else 6)
    return (10 * total + 18) // 36
