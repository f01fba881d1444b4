"""The four dice, how many a mage has, and how a pool of them is numbered as a move."""

from __future__ import annotations

# Six for each element, lowest first.
FACES = bytes(
    (1, 2, 16, 17, 18, 19, 3, 4, 5, 20, 21, 22, 6, 7, 8, 9, 23, 24, 10, 11, 12, 13, 14, 15)
)


def dice_for(points: int) -> int:
    """One die, and one more from 25, 50, 100, 200... VP."""
    count = 1
    while points >= 25 << count - 1:
        count += 1
    return count


def pools(count: int) -> int:
    """How many different pools some dice can make. Nine make 220, the most that a move holds."""
    return (count + 1) * (count + 2) * (count + 3) // 6


def move_of(pool: bytes | bytearray) -> int:
    """A pool's place when all are sorted by dice other than Water, then Fire and Earth, Earth."""
    air, fire, earth = (sum(element > lower for element in pool) for lower in range(3))
    return pools(air - 1) + fire * (fire + 1) // 2 + earth


def pool_of(move: int, count: int) -> bytes:
    """The elements of a move's dice, in order. Water makes up the count."""
    air = fire = 0  # each with the dice of all later elements
    while pools(air) <= move:
        air += 1
    move -= pools(air - 1)
    while move > fire:
        fire += 1
        move -= fire
    return bytes(count - air) + b"\1" * (air - fire) + b"\2" * (fire - move) + b"\3" * move
