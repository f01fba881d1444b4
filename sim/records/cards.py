"""A pack of cards that a record writes by name."""

from collections.abc import Iterable, Sequence

from sim.records.errors import RecordError, quoted
from sim.records.notation import squeezed


class Pack:
    def __init__(self, names: Sequence[str]) -> None:
        self.names = names  # by card number
        self.numbers = {squeezed(name): card for card, name in enumerate(names)}

    def write(self, cards: Iterable[int]) -> list[str]:
        return [self.names[card] for card in cards]

    def listed(self, cards: Iterable[int]) -> str:
        return " ".join(self.write(cards))

    def holdings(self, hands: Iterable[Iterable[int]]) -> list[str]:
        return [f"Seat {seat} holds {self.listed(hand)}." for seat, hand in enumerate(hands)]

    def read(self, words: Iterable[str], deck: Sequence[int], players: int) -> bytes:
        """The cards named, which must be the whole deck, each once."""
        cards = bytearray()
        for word in words:
            card = self.numbers.get(word)
            if card is None:
                raise RecordError(f"{quoted(word)} is not a card")
            if card not in deck:
                raise RecordError(f"{self.names[card]} is not in the deck for {players} players")
            if card in cards:
                raise RecordError(f"{self.names[card]} is there twice")
            cards.append(card)
        if missing := [card for card in deck if card not in cards]:
            listed = self.listed(missing[:5]) + (" ..." if len(missing) > 5 else "")
            raise RecordError(f"it has {len(cards)} of the {len(deck)} cards and lacks {listed}")
        return bytes(cards)
