"""What each pool is worth against each other pool, in the contest at hand."""

from __future__ import annotations

from array import array

from micropython import const

from games.dice.odds import HIGHEST, SURE, rolled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from games.dice.rules import Game

_SLACK = const(8)  # VP added to every distance from the goal: a near miss is not yet a win


def _worths(seen: Game, other: int) -> Generator[None, None, array[int]]:
    """For each lead in this contest, lowest first, a guess at the mover's chance out of SURE.

    It is a race to the target; or, between equals, to the next die, which nearly always decides.
    """
    count, goal = seen.dice(seen.turn), seen.target
    if not seen.options["level"] and count == seen.dice(other):
        goal = min(goal, 25 << count - 1)
    values = array("H")
    for lead in range(-HIGHEST * seen.dice(other), HIGHEST * count + 1):
        mine = goal - seen.points[seen.turn] - max(lead, 0)
        theirs = goal - seen.points[other] + min(lead, 0)
        if min(mine, theirs) > 0:
            values.append(SURE * (theirs + _SLACK) // (mine + theirs + 2 * _SLACK))
        else:
            values.append(SURE * (lead > 0))
        if not lead % 32:
            yield
    return values


def payoffs(
    seen: Game, mine: list[bytes], theirs: list[bytes]
) -> Generator[None, None, list[list[int]]]:
    """The mean worth of each of the mover's pools (columns) against each of the other's (rows)."""
    other = seen.attacker + seen.defender - seen.turn
    worths = yield from _worths(seen, other)
    edge = array("H", [0] * HIGHEST)
    tables = []
    for pool in mine:
        table = array("H", [SURE])
        for element in pool:  # in the end, the chance of each total
            table = rolled(edge + table + edge, element, element == seen.primaries[seen.turn])
            yield
        tables.append(table)
    rows = []
    for pool in theirs:
        values = worths
        for element in pool:  # in the end, the worth of each of the mover's totals
            values = rolled(values, element, element == seen.primaries[other])
            yield
        row = []
        for table in tables:
            row.append(sum(a * b for a, b in zip(table, values)) // SURE)
            yield
        rows.append(row)
    return rows
