"""The rules of the Quest: what the player owns, takes into a duel, wins and loses."""

from __future__ import annotations

from games.masters.quest import state
from games.masters.quest.world import read_cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.quest.world import Rival
    from pocket.rng import Random
    from pocket.saves import Saves


class Campaign:
    def __init__(self, data: bytes) -> None:
        self.data = bytearray(data)
        self.cards = read_cards()

    def save(self, saves: Saves, milestone: bool = True) -> None:
        saves.put("quest", bytes(self.data))
        saves.commit(milestone)

    def card(self, card: int) -> bytes:
        return self.cards[card * 6 : card * 6 + 6]

    def value(self, card: int) -> int:
        """Orders cards by the total of their sides. Its low byte is the card, so none tie."""
        return sum(self.cards[card * 6 : card * 6 + 4]) << 8 | card

    def ranked(self, cards: list[int]) -> list[int]:
        """Strongest first."""
        return [value & 255 for value in sorted(map(self.value, cards), reverse=True)]

    def owned(self, card: int) -> int:
        return self.data[state.OWNED + card]

    def collection(self) -> list[int]:
        return [card for card in range(80) if self.data[state.OWNED + card]]

    def held(self, rival: int) -> list[int]:
        """The cards that a rival has taken."""
        data = self.data
        return [
            data[index + 1] for index in range(state.HELD, len(data), 2) if data[index] == rival
        ]

    def deck(self) -> list[int]:
        return list(self.data[state.DECK : state.DECK + 5])

    def best(self, cards: list[int]) -> list[int]:
        """A deck of those of `cards` that are owned, made up to five with the strongest."""
        deck: list[int] = []
        others = [card for card in self.ranked(self.collection())[:5] for _ in range(5)]
        for card in cards + others:
            if len(deck) < 5 and deck.count(card) < self.owned(card):
                deck.append(card)
        return deck

    def use(self, deck: list[int]) -> bool:
        """Take five cards as the deck, unless one is there more often than it is owned."""
        if any(deck.count(card) > self.owned(card) for card in deck):
            return False
        self.data[state.DECK : state.DECK + 5] = bytes(deck)
        return True

    def spells(self, count: int) -> list[int]:
        """Those that are carried where `count` are allowed."""
        spells = list(self.data[state.SPELLS : state.SPELLS + count])
        return spells[: len(set(spells))]

    def carry(self, spell: int) -> None:
        """Make a known spell the first choice, and the old first the second."""
        data = self.data
        if data[state.KNOWN] >> spell & 1 and spell != data[state.SPELLS]:
            data[state.SPELLS : state.SPELLS + 2] = bytes((spell, data[state.SPELLS]))

    def duels(self) -> int:
        return self.data[state.DUELS] | self.data[state.DUELS + 1] << 8

    def seat(self) -> int:
        """The player's seat in the next duel: they start every other one."""
        return self.data[state.DUELS] & 1

    def deal(self, rival: Rival, rng: Random) -> bytes:
        hands = [self.deck(), rival.deck]
        spells = [sum(1 << spell for spell in self.spells(rival.count))]
        spells.append(sum(1 << spell for spell in rival.spells))
        tiles = (rival.tiles + [0] * 9)[:9]
        rng.shuffle(tiles)
        seat = self.seat()
        cards = b"".join(map(self.card, hands[seat] + hands[1 - seat]))
        return cards + bytes(tiles + [spells[seat], spells[1 - seat]])
