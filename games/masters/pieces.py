"""What Masters is played with, and what can be done to a card.

A card is six bytes: north, east, south, west, element (none, Fire, Water, Air, Earth), picture.
A byte for each of its powers may follow. `deals.build_deal` says what a deal is.
"""

from __future__ import annotations

from micropython import const

from games.masters.powers import HALF_TURN
from pocket.core.rules import HIDDEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

CELLS = const(9)
SLOTS = const(5)  # in a hand
TEN = const(10)  # the highest number, shown as A

SIDES = const(4)
OPPOSITE = const(2)  # side ^ OPPOSITE is the neighbour's side that touches it
ELEMENT = const(4)  # places in a card, after its sides
PICTURE = const(5)
ELEMENTS = const(5)  # none is one of them
CARD_SIZE = const(6)
UNKNOWN = bytes((HIDDEN,)) * CARD_SIZE  # a card of a closed hand: it cannot be played or changed

HAND_SIZE = const(SLOTS * CARD_SIZE)
TILES_AT = const(2 * HAND_SIZE)
SPELLS_AT = const(TILES_AT + CELLS)
LEG_AT = const(SPELLS_AT + 2)
TWISTS_AT = const(LEG_AT + 2)
POINTS_AT = const(TWISTS_AT + 2)
POWERS_AT = const(POINTS_AT + 2)

SPELLS = const(8)
DRAFT = const(1)  # of the option `cards`, whose 0 is dealt
DECK = const(2)  # to the rules, the same as dealt


def powers_of(card: bytes) -> int:
    return bits(card[CARD_SIZE:]) if len(card) > CARD_SIZE else 0


def raised(card: bytes, count: int) -> bytes:
    """A card with `count` more on every side, held within 1 to 10."""
    if card == UNKNOWN:
        return card
    return bytes([min(TEN, max(1, side + count)) for side in card[:SIDES]]) + card[SIDES:]


def turned(card: bytes) -> bytes:
    """Half round."""
    return card[OPPOSITE:SIDES] + card[:OPPOSITE] + card[SIDES:]


def altered(card: bytes, amount: int) -> bytes:
    return turned(card) if amount == HALF_TURN else raised(card, amount)


def split_cards(data: bytes) -> list[bytes]:
    return [data[at : at + CARD_SIZE] for at in range(0, len(data), CARD_SIZE)]


def bits(numbers: Sequence[int]) -> int:
    mask = 0
    for number in numbers:
        mask |= 1 << number
    return mask


def members(mask: int) -> list[int]:
    return [number for number in range(CELLS) if mask >> number & 1]
