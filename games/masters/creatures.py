"""Hands of the Quest's cards, so that a creature has the same numbers everywhere."""

from __future__ import annotations

from micropython import const

from games.masters.pieces import CARD_SIZE, ELEMENTS, PICTURE, SIDES, SLOTS, raised, split_cards
from pocket.core.assets import read

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.core.rng import Random

# quest/cards.bin has a count, and then for each card its six bytes, its stars and its power.
_ENTRY = const(CARD_SIZE + 2)
_RANKS = const(16)  # the cards of an element, from the weakest up
_STEP = const(3)  # in rank, from one card of a dealt hand to the next


def _creature(number: int) -> bytes:
    entry = read("quest/cards.bin", _ENTRY, 1 + number * _ENTRY)
    return entry[:CARD_SIZE] + entry[-1:] * bool(entry[-1])


def with_powers(deck: bytes) -> list[bytes]:
    """A saved deck has the numbers as honed, and no powers."""
    return [card + _creature(card[PICTURE])[CARD_SIZE:] for card in split_cards(deck)]


def any_hand(rng: Random) -> list[bytes]:
    """A creature of each element, from weak to strong."""
    elements = list(range(ELEMENTS))
    rng.shuffle(elements)
    ranks = [1 + _STEP * slot + rng.below(_STEP) for slot in range(SLOTS)]
    return [_creature(element * _RANKS + rank) for element, rank in zip(elements, ranks)]


def equal_hand(hand: list[bytes], rng: Random) -> list[bytes]:
    """For each card, the creature of its rank in another element, honed as far."""
    shift, cards = _RANKS * (1 + rng.below(ELEMENTS - 1)), []
    for card in hand:
        honing = sum(card[:SIDES]) - sum(_creature(card[PICTURE])[:SIDES])
        other = _creature((card[PICTURE] + shift) % (ELEMENTS * _RANKS))
        cards.append(raised(other, (honing + SIDES // 2) // SIDES))
    return cards
