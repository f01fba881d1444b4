"""Dice's computer players. The master solves each contest as a small game, and so mixes."""

from __future__ import annotations

from array import array

from micropython import const

from games.dice.odds import HIGHEST, SURE, rolled, tenths
from games.dice.rules import AIM, POOL, SECOND_DIE, move_of
from pocket.core.rules import MASTER, NOVICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from games.dice.rules import Game
    from pocket.core.rng import Random
    from pocket.core.rules import Thought

_AIR = const(1)
_STEPS = const(48)
_SLACK = const(8)  # VP added to every distance from the goal: a near miss is not yet a win


def think(seen: Game, level: int, rng: Random, style: int = 0) -> Thought:
    moves, seat = seen.legal(), seen.turn
    if level == NOVICE or (level != MASTER and rng.below(2)):
        return moves[rng.below(len(moves))]
    if seen.phase == AIM:
        scores = [_strength(seen, other) for other in moves]
        return moves[scores.index(min(scores))]
    if seen.phase != POOL:
        return _AIR  # it gains most from a second roll
    if level != MASTER:
        return move_of(bytes((seen.primaries[seat],)) * seen.dice(seat))
    pools = yield from mix(seen)
    return move_of(pools[rng.below(len(pools))])


def _strength(seen: Game, seat: int) -> int:
    """What makes a seat a bad target: its dice, and the VP that a defeat would add to."""
    pool = bytes((seen.primaries[seat],)) * seen.dice(seat)
    return tenths(pool, pool[0]) + seen.points[seat] // 4


def candidates(seen: Game, seat: int) -> list[bytes]:
    """The pools worth weighing: all of one element, or all but one of the primary."""
    count, primary = seen.dice(seat), seen.primaries[seat]
    pools = [bytes((element,)) * count for element in range(4)]
    if count > 1:
        rest = bytes((primary,)) * (count - 1)
        pools += [rest + bytes((element,)) for element in range(4) if element != primary]
    return pools


def mix(seen: Game) -> Generator[None, None, list[bytes]]:
    """Each side in turn answers all that the other has played. Return the mover's answers.

    As often as a pool is among them, so often should it be played (fictitious play).
    """
    pools = candidates(seen, seen.turn)
    rows = yield from payoffs(seen, pools, candidates(seen, seen.rival()))
    mine = [sum(column) // len(rows) for column in zip(*rows)]
    theirs = [0] * len(rows)
    moves = []
    for _ in range(_STEPS):
        index = mine.index(max(mine))
        moves.append(pools[index])
        theirs = [total + row[index] for total, row in zip(theirs, rows)]
        mine = [sum(pair) for pair in zip(mine, rows[theirs.index(min(theirs))])]
        yield
    return moves


def _worths(seen: Game, other: int) -> Generator[None, None, array[int]]:
    """For each lead in this contest, lowest first, a guess at the mover's chance out of SURE.

    It is a race to the target; or, between equals, to the next die, which nearly always decides.
    """
    count, goal = seen.dice(seen.turn), seen.target
    if not seen.options["level"] and count == seen.dice(other):
        goal = min(goal, SECOND_DIE << count - 1)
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
    other = seen.rival()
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
