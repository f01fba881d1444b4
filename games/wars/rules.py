"""The rules of Wars. A deal is the deck, top first, and a move is the card played."""

from __future__ import annotations

from games.tricks.rules import DRAWN, TrickGame
from pocket.contract import HIDDEN, NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.contract import Event, Options
    from pocket.rng import Random

DEFAULTS = {"players": 4, "target": 60}  # a target of 0 makes a match of one deal
FAME = b"\0\0\0\0\0\x02\x03\x04\x0a\x0b" * 4  # by card


def full_deck(players: int) -> list[int]:
    """Three play without Earth 1, so that the cards come out even."""
    return [card for card in range(40) if players != 3 or card != 30]


def make_deal(options: Options, rng: Random) -> bytes:
    deck = full_deck(options["players"])
    rng.shuffle(deck)
    return bytes(deck)


def fame(cards: bytes) -> int:
    total = 0
    for card in cards:
        total += FAME[card]
    return total


class Game(TrickGame):
    def __init__(self, options: Options, deal: bytes) -> None:
        """With no deal, it is an empty game for `seen` to fill."""
        super().__init__(options, deal)
        players = self.players
        self.sides = 3 if players == 3 else 2
        if deal:
            if not 2 <= players <= 4 or sorted(deal) != full_deck(players):
                raise ValueError("impossible deal")
            self.hands = [
                bytes([deal[seat + row * players] for row in range(3)]) for seat in range(players)
            ]
            self.face_up = deal[3 * players]
            self.stock = deal[3 * players + 1 :] + bytes((self.face_up,))

    def legal(self) -> bytes:
        return b"" if self.turn == NOBODY else self.hands[self.turn]

    def best(self, trick: bytes) -> int:
        dominant = self.face_up // 10
        best = 0
        for place in range(1, len(trick)):
            card, other = trick[place], trick[best]
            if card > other if card // 10 == other // 10 else card // 10 == dominant:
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
        other = Game(self.options, b"")
        self.share(other, seat)
        other.face_up = self.face_up
        other.stock = bytes((HIDDEN,)) * (len(self.stock) - 1) + self.stock[-1:]
        card = bytes((self.face_up,))
        for index, hand in enumerate(self.hands):
            if index != seat and card in hand:  # everyone saw who drew it
                other.hands[index] = other.hands[index][1:] + card
        return other

    def taken(self, seat: int) -> bytes:
        """The cards that count for a seat: with four, its partner's too."""
        return self.piles[seat] + self.piles[seat ^ 2] if self.players == 4 else self.piles[seat]

    def score(self, seat: int) -> int:
        return fame(self.taken(seat))

    def scores(self) -> list[int]:
        return [self.score(seat) for seat in range(self.sides)] * (self.players // self.sides)

    def banked(self) -> list[int]:
        scores = self.scores()
        return [score - 120 // self.sides if score == max(scores) else 0 for score in scores]

    def ends_match(self, totals: list[int], deals: int) -> bool:
        return max(totals) >= self.options["target"]
