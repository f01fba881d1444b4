"""The dice, the pools that they make, and what a blend or a weapon adds to one.

A pool is a byte a die: 0 Water, 1 Air, 2 Fire, 3 Earth, or all of one weapon.
"""

from __future__ import annotations

from micropython import const

from pocket.core.assets import entry

TYPE_CHECKING = False
if TYPE_CHECKING:
    Pick = tuple[bytes, int]  # a pool, and a bet: 0 for none, 1 for low, 2 for high

# Six for each element, lowest first.
FACES = bytes(
    (1, 2, 16, 17, 18, 19, 3, 4, 5, 20, 21, 22, 6, 7, 8, 9, 23, 24, 10, 11, 12, 13, 14, 15)
)
# In place of each die, a weapon rolls a pair of ordinary dice. As a primary, SHIELD is a fighter's,
# and stands for both weapons.
SHIELD = const(4)  # 2d8
AXE = const(5)  # 2d10

# By bet, for each die: the VP that the rival gains by winning anyway, and what the total gains.
STAKES = (0, 6, 15)
BOOST = const(2)  # times the bet

# Besides an element, a bonus can count every die of a rival's spell that is one of these.
PURE = const(6)
MIXED = const(7)
# By `spell_of` a pool: which of the rival's dice its bonus counts, and what each adds.
BONUSES = {
    0b0011: (2, 8),  # Storm, of Water and Air, counts Fire
    0b0110: (3, 8),  # Blaze, of Air and Fire, counts Earth
    0b1100: (0, 8),  # Lava, of Fire and Earth, counts Water
    0b1001: (1, 8),  # Mud, of Earth and Water, counts Air
    0b0111: (PURE, 6),  # Steam, of Water, Air and Fire
    0b1000: (MIXED, 5),  # Wall, of two or more Earth
    1 << SHIELD: (PURE, 7),
    1 << AXE: (MIXED, 4),
}


def pools(count: int) -> int:
    """How many different pools some dice can make. Nine make 220, the most that a move holds."""
    return (count + 1) * (count + 2) * (count + 3) // 6


def move_of(pool: bytes | bytearray) -> int:
    """A pool's place when all are sorted by dice other than Water, then Fire and Earth, Earth.

    The weapons come last.
    """
    if pool[0] >= SHIELD:
        return pools(len(pool)) + pool[0] - SHIELD
    air, fire, earth = (sum(element > lower for element in pool) for lower in range(3))
    return pools(air - 1) + fire * (fire + 1) // 2 + earth


def pool_of(move: int, count: int) -> bytes:
    """The dice at a place, in order. Water makes up the count."""
    if move >= pools(count):
        return bytes((SHIELD + move - pools(count),)) * count
    air = fire = 0  # each with the dice of all later elements
    while pools(air) <= move:
        air += 1
    move -= pools(air - 1)
    while move > fire:
        fire += 1
        move -= fire
    return bytes(count - air) + b"\1" * (air - fire) + b"\2" * (fire - move) + b"\3" * move


def spell_of(pool: bytes | bytearray | list[int]) -> int:
    """A bit for each kind of die in a pool."""
    spell = 0
    for element in pool:
        spell |= 1 << element
    return spell


def name_of(pool: bytes) -> str:
    """As a blend or a weapon."""
    line = entry("dice/spells", spell_of(pool))
    return line[3] if len(line) > 3 else line[0]


def effect(pool: bytes | bytearray, blends: int) -> tuple[int, int] | None:
    """A pool's entry in BONUSES, if it has one under this option."""
    if pool[0] >= SHIELD or (blends and len(pool) > 1):
        return BONUSES.get(spell_of(pool))
    return None


def bonus(pool: bytes | bytearray, other: bytes, blends: int) -> int:
    """What a blend or a weapon adds to its total, against another pool, which is in order."""
    counted, each = effect(pool, blends) or (0, 0)
    if counted < PURE:
        return each * list(other).count(counted)
    return each * len(other) * (other[0] < SHIELD and (other[0] == other[-1]) == (counted == PURE))
