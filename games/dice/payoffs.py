"""What a contest is worth to the master, for each pair of picks.

Under the published rules it is worked out from every total. The additions make ten times as many
picks, so then it is estimated from each pool's mean and variance.
"""

from __future__ import annotations

from array import array

from micropython import const

from games.dice.odds import HIGHEST, SURE, rolled, tenths, variance
from games.dice.pools import BOOST, STAKES, bonus
from games.dice.rules import MOST_DICE, points_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from games.dice.pools import Pick
    from games.dice.rules import Game

_SLACK = const(8)  # VP added to every distance from the goal: a near miss is not yet a win
_ONE = const(256)  # a certainty, in an estimate


def _distance(seen: Game, seat: int, other: int) -> int:
    """The VP that would settle things in a seat's favour.

    It is a race to the end; or, between equals, to the next die, which nearly always decides.
    """
    count, points = seen.dice[seat], seen.points[seat]
    distance = seen.hp[other] if seen.options["hp"] else seen.target - points
    if not seen.options["level"] and count == seen.dice[other] < MOST_DICE:
        return min(distance, points_for(count + 1) - points)
    return distance


def _worths(seen: Game, other: int) -> Generator[None, None, array[int]]:
    """For each lead in this contest, lowest first, a guess at the mover's chance out of SURE."""
    ahead, behind = _distance(seen, seen.turn, other), _distance(seen, other, seen.turn)
    values = array("H")
    for lead in range(-HIGHEST * seen.dice[other], HIGHEST * seen.dice[seen.turn] + 1):
        mine, theirs = ahead - max(lead, 0), behind + min(lead, 0)
        if min(mine, theirs) > 0:
            values.append(SURE * (theirs + _SLACK) // (mine + theirs + 2 * _SLACK))
        else:
            values.append(SURE if lead > 0 else 0)
        if not lead % 32:
            yield
    return values


def payoffs(
    seen: Game, mine: list[bytes], theirs: list[bytes]
) -> Generator[None, None, list[list[int]]]:
    """The mean worth of each of the mover's pools (columns) against each of the other's (rows)."""
    other = seen.rival(seen.turn)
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
            total = 0
            for index in range(len(table)):  # zip would make a tuple for each
                total += table[index] * values[index]
            row.append(total // SURE)
            yield
        rows.append(row)
    return rows


def _beyond(mean: int, width: int) -> tuple[int, int]:
    """For a triangular distribution that reaches `width` each way from its mean: the chance of
    a value above zero, and the mean excess over zero. Both are out of _ONE."""
    if mean <= -width:
        return 0, 0
    part = max(0, width - abs(mean)) * _ONE // width
    tail = part * part // (2 * _ONE)
    excess = width * part * tail // (3 * _ONE)
    return (_ONE - tail, _ONE * mean + excess) if mean > 0 else (tail, excess)


def estimate(
    seen: Game, seat: int, mine: list[bytes], theirs: Pick
) -> Generator[None, None, array[int]]:
    """The net VP, in tenths, that each of a seat's pools, with each bet, can expect from a pick.

    VP beyond the goal count for nothing, and reaching it counts extra.
    """
    other, (against, dare) = seen.rival(seat), theirs
    primary, blends, count = seen.primaries[seat], seen.options["blends"], seen.dice[seat]
    ahead, behind = 10 * _distance(seen, seat, other), 10 * _distance(seen, other, seat)
    prize = min(ahead, 10 * (STAKES[dare] * len(against) + seen.edge[seat] - seen.armour[other]))
    hurdle = tenths(against, seen.primaries[other]) + 10 * BOOST * dare * len(against)
    spread = variance(against, seen.primaries[other])
    finish = 10 * _SLACK * count
    values = array("h", bytes(2 * len(mine) * seen.bets))
    for index, pool in enumerate(mine):
        mean = tenths(pool, primary) - hurdle
        mean += 10 * (bonus(pool, against, blends) - bonus(against, pool, blends))
        square, width = 600 * (spread + variance(pool, primary)), 256
        for _ in range(4):  # Newton's square root: the width is root 6 deviations
            width = (width + square // width) // 2
        for bet in range(seen.bets):
            lead = mean + 10 * BOOST * bet * count
            cost = min(behind, 10 * (STAKES[bet] * count + seen.edge[other] - seen.armour[seat]))
            win = _beyond(lead, width)[0]
            value = _ONE * lead + win * prize - (_ONE - win) * cost
            chance, wasted = _beyond(lead + prize - ahead, width)
            value += chance * finish - wasted
            chance, wasted = _beyond(cost - lead - behind, width)
            values[index * seen.bets + bet] = (value - chance * finish + wasted) // _ONE
        yield
    return values
