"""Dice's computer players. The master solves each contest as a small game, and so mixes."""

from __future__ import annotations

from micropython import const

from games.dice.odds import tenths
from games.dice.payoffs import payoffs
from games.dice.pools import move_of
from games.dice.turns import AIM, POOL
from pocket.contract import MASTER, NOVICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from games.dice.rules import Game
    from pocket.contract import Thought
    from pocket.rng import Random

_STEPS = const(48)


def think(seen: Game, level: int, rng: Random) -> Thought:
    moves, seat = seen.legal(), seen.turn
    if level == NOVICE or (level != MASTER and rng.below(2)):
        return moves[rng.below(len(moves))]
    if seen.phase == AIM:
        scores = [_strength(seen, other) for other in moves]
        return moves[scores.index(min(scores))]
    if seen.phase != POOL:
        return 1  # Air gains most from a second roll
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
    other = seen.attacker + seen.defender - seen.turn
    rows = yield from payoffs(seen, pools, candidates(seen, other))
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
