"""Hands and tricks. A card is suit * 10 + rank, where rank 0 shows a 1."""

from __future__ import annotations

from micropython import const

from pocket.core.rules import HIDDEN, NOBODY, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Self

    from pocket.core.rng import Random
    from pocket.core.rules import Event, Options

SUITS = ("Fire", "Water", "Air", "Earth", "Life", "Death")  # a suit's opposite is suit ^ 1
RANKS = const(10)
SPECIALS = const(60)  # the first card of no suit
CARDS = const(64)

# Ranks.
SIX = const(5)
NINE = const(8)
TEN = const(9)

# Events.
PLAYED = const(0)  # seat, move
TAKEN = const(1)  # seat
DRAWN = const(2)  # seat
CHOSEN = const(3)  # seat, which has laid down its affinity


def suit_of(card: int) -> int:
    return card // RANKS


def without(hand: bytes, card: int) -> bytes:
    return hand.replace(bytes((card,)), b"", 1)


class TrickGame(Rules):
    """Cards are held in bytes, which cannot change, so a copy may share them."""

    seats: range  # how many may play
    stable_deals = True

    def __init__(self, options: Options, deal: bytes) -> None:
        """With no deal, it is an empty game for `seen` to fill."""
        super().__init__(options, deal)
        if deal and (self.players not in self.seats or sorted(deal) != self.deck(self.players)):
            raise ValueError("impossible deal")
        self.hands: list[bytes] = []
        self.piles = [b""] * self.players  # the cards that each seat has taken
        self.trick = b""  # the moves on the table, the leader's first
        self.leader = 0
        self.last = b""  # the trick before, which the present leader took
        self.last_leader = 0

    @staticmethod
    def deck(players: int) -> list[int]:
        raise NotImplementedError

    @classmethod
    def make_deal(cls, options: Options, rng: Random) -> bytes:
        deck = cls.deck(options["players"])
        rng.shuffle(deck)
        return bytes(deck)

    def is_forced(self, watched: bool) -> bool:
        """Only a last card is known to be: any other would show that its pair has run out."""
        last = len(self.hands[self.turn]) == 1
        return len(self.legal()) == 1 and (last or bool(self.trick) and not watched)

    def best(self, trick: bytes) -> int:
        """The place in a trick of the move that is winning it."""
        raise NotImplementedError

    def heads(self, move: int) -> bool:
        """Whether a move would be winning the trick, as a lead always is."""
        return self.best(self.trick + bytes((move,))) == len(self.trick)

    def holder(self) -> int:
        """The seat that is winning a trick which has been led."""
        return (self.leader + self.best(self.trick)) % self.players

    def is_ally(self, seat: int) -> bool:
        """Whether a seat is on the side whose turn it is."""
        return (seat - self.turn) % self.sides == 0

    def card(self, move: int) -> int:
        """The card that a move spends."""
        return move

    def _lay(self, move: int) -> None:
        hand, card = self.hands[self.turn], self.card(move)
        self.hands[self.turn] = without(hand, card if card in hand else HIDDEN)
        self.trick += bytes((move,))

    def apply(self, move: int) -> list[Event]:
        seat = self.turn
        self._lay(move)
        self.turn = (seat + 1) % self.players
        if len(self.trick) < self.players:
            return [(PLAYED, seat, move)]
        winner = self.holder()
        self.piles[winner] += bytes([self.card(other) for other in self.trick])
        self.last, self.last_leader = self.trick, self.leader
        self.trick, self.leader = b"", winner
        self.turn = winner if self.hands[winner] else NOBODY
        return [(PLAYED, seat, move), (TAKEN, winner)]

    def seen(self, seat: int) -> Self:
        other = type(self)(self.options, b"")
        other.viewer, other.turn = seat, self.turn
        other.hands = [
            hand if holder == seat else bytes((HIDDEN,)) * len(hand)
            for holder, hand in enumerate(self.hands)
        ]
        other.piles = self.piles[:]
        other.trick, other.leader = self.trick, self.leader
        other.last, other.last_leader = self.last, self.last_leader
        return other

    def midway(self, move: int) -> Self:
        """A copy of a seen game, with the card on the table and nothing yet come of it."""
        other = self.seen(self.viewer)
        other._lay(move)
        other.turn = NOBODY
        return other
