"""Hands and tricks. A card is suit * 10 + number - 1; the suits are Fire, Water, Air, Earth,
Life and Death, so that a suit's opposite is suit ^ 1.
"""

from __future__ import annotations

from micropython import const

from pocket.contract import HIDDEN, NOBODY, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.contract import Event, Options

PLAYED = const(0)  # seat, move
TAKEN = const(1)  # seat
DRAWN = const(2)  # seat
CHOSEN = const(3)  # seat, which has laid down its affinity


def without(hand: bytes, card: int) -> bytes:
    return hand.replace(bytes((card,)), b"", 1)


class TrickGame(Rules):
    """Cards are held in bytes, which cannot change, so a copy may share them."""

    def __init__(self, options: Options, deal: bytes) -> None:
        super().__init__(options, deal)
        self.hands: list[bytes] = []
        self.piles = [b""] * self.players  # the cards that each seat has taken
        self.trick = b""  # the moves on the table, the leader's first
        self.leader = 0
        self.last = b""  # the trick before, which the present leader took
        self.last_leader = 0

    def best(self, trick: bytes) -> int:
        """The place in a trick of the move that is winning it."""
        raise NotImplementedError

    def card(self, move: int) -> int:
        """The card that a move spends."""
        return move

    def apply(self, move: int) -> list[Event]:
        seat = self.turn
        self.hands[seat] = without(self.hands[seat], self.card(move))
        self.trick = trick = self.trick + bytes((move,))
        self.turn = (seat + 1) % self.players
        if len(trick) < self.players:
            return [(PLAYED, seat, move)]
        winner = (self.leader + self.best(trick)) % self.players
        self.piles[winner] += bytes([self.card(other) for other in trick])
        self.last, self.last_leader = trick, self.leader
        self.trick, self.leader = b"", winner
        self.turn = winner if self.hands[winner] else NOBODY
        return [(PLAYED, seat, move), (TAKEN, winner)]

    def share(self, other: TrickGame, seat: int) -> None:
        """Tell an empty game what a seat knows of the hands and the tricks."""
        other.viewer, other.turn = seat, self.turn
        other.hands = [
            hand if index == seat else bytes((HIDDEN,)) * len(hand)
            for index, hand in enumerate(self.hands)
        ]
        other.piles = self.piles[:]
        other.trick, other.leader = self.trick, self.leader
        other.last, other.last_leader = self.last, self.last_leader
