"""A card's powers. Their names and lines are in assets/masters/powers.txt.

Saved deals hold these numbers. `held` is a set of them: an integer with a bit for each.
"""

from __future__ import annotations

from micropython import const

# Fire attacks.
FIERCE = const(1)  # wins ties
BLAZE = const(2)  # all its flips go on, as a Combo
FLARE = const(3)  # attacks with +3, then falls to 1s
SCORCH = const(4)  # then the rival's cards beside it lose 4
# Water gives way.
SLICK = const(5)  # only Same and Sum flip it
UNDERTOW = const(6)  # flips higher numbers, and not lower
TIDE = const(7)  # +2 in the middle of a side
SPRING = const(8)  # then its owner's cards beside it gain 3
# Air seeks its place.
PERCH = const(9)  # +2 in a corner
EYE = const(10)  # +3 in the centre
GUST = const(11)  # then the cards beside it turn half round
SOAR = const(12)  # +3 with no card beside it
# Earth holds.
STOUT = const(13)  # Same and Sum cannot flip it
ROOT = const(14)  # any tile gives it +2
STONE = const(15)  # the cards that it flips are shielded
GROW = const(16)  # then +3 for each card that it flipped
# Plain cards bend the score.
CROWN = const(17)  # counts twice
JINX = const(18)  # scores for its owner's rival
POWERS = const(18)

HALF_TURN = const(0)  # in place of an amount

_AT_HOME = bytes((PERCH, TIDE, PERCH, TIDE, EYE, TIDE, PERCH, TIDE, PERCH))  # by cell


def landing(held: int, cell: int) -> int:
    """What a card's powers add to each of its sides as it lands, tiles aside."""
    power = _AT_HOME[cell]
    return (held >> power & 1) * (3 if power == EYE else 2) + (held >> FLARE & 1) * 3


def aftermath(held: int, cell: int, mine: int, theirs: int, won: int) -> list[tuple[int, int, int]]:
    """What a card does after its attack, in order: a power, the cells, and what their sides gain.

    `mine` and `theirs` are the cells beside it that each seat now owns, and `won` all it flipped.
    """
    effects = []
    for effect in (
        (FLARE, 1 << cell, -9),
        (SCORCH, theirs, -4),
        (SPRING, mine, 3),
        (GUST, mine | theirs, HALF_TURN),
        (SOAR, 0 if mine | theirs else 1 << cell, 3),
        (GROW, won and 1 << cell, 3 * bin(won).count("1")),
    ):
        if held >> effect[0] & 1 and effect[1]:
            effects.append(effect)
    return effects


def worth(held: int) -> int:
    """What a card on the board adds to its owner's lead."""
    return (1 + (held >> CROWN & 1)) * (-1 if held >> JINX & 1 else 1)
