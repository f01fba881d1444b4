"""Duel's cards, and the sets that they make.

Cards 0-9 are Earth, 10-19 Water and 20-29 Ice; each element beats the one before it.
A card's kind is 3 * element + colour, and a collection counts the cards of each kind.
"""

from __future__ import annotations

from micropython import const

# By card. The colours are 0 red, 1 green and 2 blue.
POWER = b"\2\3\4\4\5\6\7\10\1\5\2\3\4\4\5\6\7\10\1\5\2\3\4\4\5\6\7\10\1\5"
KIND = b"\0\1\2\0\1\2\0\1\2\0\4\5\3\4\5\3\4\5\3\4\10\6\7\10\6\7\10\6\7\10"
UNDERTOW = const(8)  # a special card's place within its element
RALLY = const(9)


def third(kind: int, other: int) -> int:
    """The kind that makes a set with two different ones: all alike or all unlike, both ways."""
    return -(kind // 3 + other // 3) % 3 * 3 + -(kind + other) % 3


def needs(pile: bytearray) -> int:
    """The kinds that would complete a set, a bit each."""
    held = [kind for kind in range(9) if pile[kind]]
    mask = 0
    for index, kind in enumerate(held):
        for other in held[:index]:
            mask |= 1 << third(kind, other)
    return mask


def find_set(pile: bytearray) -> list[int]:
    """The three kinds of a set in a collection; none if it has no set."""
    held = [kind for kind in range(9) if pile[kind]]
    for index, kind in enumerate(held):
        for other in held[:index]:
            if pile[third(kind, other)]:
                return [kind, other, third(kind, other)]
    return []


def tally(pile: bytearray) -> tuple[int, ...]:
    """What decides a game without a set, in order: all cards, Earth, Water, Ice."""
    return sum(pile), sum(pile[:3]), sum(pile[3:6]), sum(pile[6:])
