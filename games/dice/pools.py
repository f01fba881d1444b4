"""The dice, the pools that they make, and what a blend or a weapon adds to one.

A pool is a byte for the kind of each die: any mix of the elements, or all of one weapon.
"""

from __future__ import annotations

from micropython import const

from pocket.core.assets import entry

TYPE_CHECKING = False
if TYPE_CHECKING:
    Pick = tuple[bytes, int]  # a pool, and a bet: 0 for none, 1 for low, 2 for high

# The kinds of die.
WATER = const(0)
AIR = const(1)
FIRE = const(2)
EARTH = const(3)
ELEMENTS = const(4)
# In place of each die, a weapon rolls a pair of ordinary dice.
SHIELD = const(4)  # 2d8
AXE = const(5)  # 2d10
FIGHTER = const(SHIELD)  # the primary that stands for both weapons

# By element, lowest first.
FACES = (
    (1, 2, 16, 17, 18, 19),
    (3, 4, 5, 20, 21, 22),
    (6, 7, 8, 9, 23, 24),
    (10, 11, 12, 13, 14, 15),
)

# By bet, for each die: the VP that the rival gains by winning anyway, and what the total gains.
STAKES = (0, 6, 15)
BOOST = const(2)  # times the bet

# Besides an element, a bonus can count every die of a rival's spell that is one of these.
PURE = const(6)
MIXED = const(7)
# By `spell_of` a pool: which of the rival's dice its bonus counts, and what each adds.
BONUSES = {
    1 << WATER | 1 << AIR: (FIRE, 8),  # Storm
    1 << AIR | 1 << FIRE: (EARTH, 8),  # Blaze
    1 << FIRE | 1 << EARTH: (WATER, 8),  # Lava
    1 << EARTH | 1 << WATER: (AIR, 8),  # Mud
    1 << WATER | 1 << AIR | 1 << FIRE: (PURE, 6),  # Steam
    1 << EARTH: (MIXED, 5),  # Wall, of two dice or more
    1 << SHIELD: (PURE, 7),
    1 << AXE: (MIXED, 4),
}


def rolls_twice(kind: int, primary: int) -> bool:
    return min(kind, FIGHTER) == primary


def pure(kind: int, count: int) -> bytes:
    """A pool of one kind."""
    return bytes((kind,)) * count


def how_many(count: int) -> int:
    """How many different pools some dice can make. Nine make 220, the most that a move holds."""
    return (count + 1) * (count + 2) * (count + 3) // 6


def move_of(pool: bytes | bytearray) -> int:
    """A pool's place when all are sorted by dice other than Water, then Fire and Earth, Earth.

    The weapons come last.
    """
    if pool[0] >= SHIELD:
        return how_many(len(pool)) + pool[0] - SHIELD
    air, fire, earth = (sum(kind >= least for kind in pool) for least in (AIR, FIRE, EARTH))
    return how_many(air - 1) + fire * (fire + 1) // 2 + earth


def pool_of(move: int, count: int) -> bytes:
    """The dice at a place, in order. Water makes up the count."""
    if move >= how_many(count):
        return pure(SHIELD + move - how_many(count), count)
    air = fire = 0  # each with the dice of all later elements
    while how_many(air) <= move:
        air += 1
    move -= how_many(air - 1)
    while move > fire:
        fire += 1
        move -= fire
    pool = bytearray(count)
    for place in range(air):  # counting back from the last
        pool[-1 - place] = EARTH if place < move else FIRE if place < fire else AIR
    return bytes(pool)


def spell_of(pool: bytes | bytearray) -> int:
    """A bit for each kind of die in a pool. It is the key of a line of assets/dice/spells.txt."""
    spell = 0
    for kind in pool:
        spell |= 1 << kind
    return spell


def spell_name(spell: int) -> str:
    return entry("dice/spells", spell)[0]


def blend_name(pool: bytes) -> str:
    """What a pool is called when it earns a bonus."""
    name, _, _, *as_blend = entry("dice/spells", spell_of(pool))
    return as_blend[0] if as_blend else name


def effect(pool: bytes | bytearray, blends: int) -> tuple[int, int] | None:
    """A pool's entry in BONUSES, if it has one under this option."""
    if pool[0] >= SHIELD or (blends and len(pool) > 1):
        return BONUSES.get(spell_of(pool))
    return None


def bonus(pool: bytes | bytearray, other: bytes, blends: int) -> int:
    """What a blend or a weapon adds to its total, against another pool, which is in order."""
    found = effect(pool, blends)
    if not found or other[0] >= SHIELD:
        return 0
    counted, each = found
    if counted == (PURE if other[0] == other[-1] else MIXED):
        return each * len(other)
    return each * list(other).count(counted)
