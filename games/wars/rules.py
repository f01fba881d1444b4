"""The rules of Wars. A deal is the deck, top first, and a move is the card played."""

from __future__ import annotations

from micropython import const

from games.tricks.rules import DRAWN, RANKS, TrickGame, suit_of, without
from pocket.core.rules import HIDDEN, NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.core.rules import Event, Options

FAME = bytes((0, 0, 0, 0, 0, 2, 3, 4, 10, 11)) * 4  # by card
ALL_FAME = const(120)
GOAL = const(61)  # more than half of it
RICH = const(10)  # the Fame of a 9
HAND = const(3)
_EARTH_1 = const(30)


def full_deck(players: int) -> list[int]:
    """Three play without Earth 1, so that the cards come out even."""
    return [card for card in range(len(FAME)) if players != 3 or card != _EARTH_1]


def fame(cards: bytes) -> int:
    total = 0
    for card in cards:
        total += FAME[card]
    return total


def beats(card: int, other: int, dominant: int) -> bool:
    """Whether a card takes a trick from the `other`, which heads it."""
    suit = card // RANKS
    return card > other if suit == other // RANKS else suit == dominant


class Game(TrickGame):
    key = "wars"
    # A target of 0 makes a match of one deal. `open` shows partners' hands once the stock is gone.
    defaults = {"players": 4, "target": 60, "open": 0}
    seats = range(2, 5)
    deck = staticmethod(full_deck)

    def __init__(self, options: Options, deal: bytes) -> None:
        super().__init__(options, deal)
        players = self.players
        self.sides = 3 if players == 3 else 2
        if deal:
            dealt = HAND * players
            self.hands = [bytes(list(deal)[seat:dealt:players]) for seat in range(players)]
            self.face_up = deal[dealt]
            self.dominant = suit_of(self.face_up)
            self.stock = deal[dealt + 1 :] + bytes((self.face_up,))

    def legal(self) -> bytes:
        return b"" if self.turn == NOBODY else self.hands[self.turn]

    def best(self, trick: bytes) -> int:
        best = 0
        for place in range(1, len(trick)):
            if beats(trick[place], trick[best], self.dominant):
                best = place
        return best

    def apply(self, move: int) -> list[Event]:
        events = super().apply(move)
        if self.stock and not self.trick:
            for place in range(self.players):
                seat = (self.leader + place) % self.players
                self.hands[seat] += self.stock[place : place + 1]
                events.append((DRAWN, seat))
            self.stock = self.stock[self.players :]
        return events

    def seen(self, seat: int) -> Game:
        other = super().seen(seat)
        other.face_up, other.dominant = self.face_up, self.dominant
        other.stock = bytes((HIDDEN,)) * (len(self.stock) - 1) + self.stock[-1:]
        for holder, hand in enumerate(self.hands):
            if holder == self.shown_to(seat):
                other.hands[holder] = hand
            elif holder != seat and self.face_up in hand:  # everyone saw who drew it
                other.hands[holder] = other.hands[holder][1:] + bytes((self.face_up,))
        return other

    def shown_to(self, seat: int) -> int:
        """The partner whose hand a seat may now see, or NOBODY."""
        if self.options["open"] and self.players > self.sides and not self.stock and seat != NOBODY:
            return (seat + self.sides) % self.players
        return NOBODY

    def unseen(self) -> bytes:
        """The cards that are still to be played, and not by the seat to move."""
        cards = bytes(full_deck(self.players))
        for card in b"".join(self.piles) + self.trick + self.hands[self.turn]:
            cards = without(cards, card)
        return cards

    def hidden(self) -> list[int]:
        """Those of the unseen whose place is not known: not the face-up card, nor a hand shown."""
        known = list(b"".join(self.hands) + self.stock)
        return [card for card in self.unseen() if card not in known]

    def taken(self, seat: int) -> bytes:
        """The cards that count for a seat: with four, its partner's too."""
        return b"".join(self.piles[seat % self.sides :: self.sides])

    def scores(self) -> list[int]:
        by_side = [fame(self.taken(side)) for side in range(self.sides)]
        return by_side * (self.players // self.sides)

    def banked(self) -> list[int]:
        scores = self.scores()
        return [score - ALL_FAME // self.sides if score == max(scores) else 0 for score in scores]

    def ends_match(self, totals: list[int], deals: int) -> bool:
        return max(totals) >= self.options["target"]
