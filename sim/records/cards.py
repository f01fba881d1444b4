"""The cards of Wars and Elemental, as records write them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from sim.records.errors import RecordError, quoted

SUITS = ("Fire", "Water", "Air", "Earth", "Life", "Death")

# By card number. Wars has the first forty.
NAMES = [f"{suit[0]}{number}" for suit in SUITS for number in range(1, 11)]
NAMES += ["PFW", "PEA", "PLD", "ARCH"]


def name_cards(cards: Iterable[int]) -> list[str]:
    return [NAMES[card] for card in cards]


def read_cards(names: Sequence[str], deck: Sequence[int], players: int) -> bytes:
    """The cards named, which must be the whole deck, each once."""
    cards = bytearray()
    for name in names:
        if name not in NAMES:
            raise RecordError(f"{quoted(name)} is not a card")
        card = NAMES.index(name)
        if card not in deck:
            raise RecordError(f"{name} is not in the deck for {players} players")
        if card in cards:
            raise RecordError(f"{name} is there twice")
        cards.append(card)
    if missing := name_cards(card for card in deck if card not in cards):
        listed = " ".join(missing[:5]) + (" ..." if len(missing) > 5 else "")
        raise RecordError(f"it has {len(cards)} of the {len(deck)} cards and lacks {listed}")
    return bytes(cards)
