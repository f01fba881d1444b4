"""The rules of Elemental. A deal is the hands, one after the other."""

from __future__ import annotations

from games.elemental.cards import (
    ARCH,
    DEATH,
    LIFE,
    NAMED,
    PARADOX,
    THROWN,
    TURNED,
    plays,
    positive,
    signed,
    suit_of,
    worth,
)
from games.tricks.rules import CHOSEN, TrickGame, without
from pocket.contract import HIDDEN, NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.contract import Event, Options
    from pocket.rng import Random

DEFAULTS = {"players": 4, "closed": 0, "deals": 1}  # 0 deals stands for one a player


def full_deck(players: int) -> list[int]:
    """The Arch, then the Paradoxes, are left out until the cards come out even."""
    return list(range(64 - 64 % players))


def make_deal(options: Options, rng: Random) -> bytes:
    deck = full_deck(options["players"])
    rng.shuffle(deck)
    return bytes(deck)


class Game(TrickGame):
    def __init__(self, options: Options, deal: bytes) -> None:
        """With no deal, it is an empty game for `seen` to fill."""
        super().__init__(options, deal)
        players = self.players
        self.affinities = b""  # by seat, as far as they have been chosen
        self.voids = bytearray(players)  # by seat, a bit for each pair that it failed to follow
        if deal:
            if not 3 <= players <= 6 or sorted(deal) != full_deck(players):
                raise ValueError("impossible deal")
            size = len(deal) // players
            self.hands = [
                bytes(sorted(deal[seat * size : (seat + 1) * size])) for seat in range(players)
            ]

    def choosing(self) -> bool:
        return len(self.affinities) < self.players

    def legal(self) -> bytes:
        if self.turn == NOBODY:
            return b""
        hand = self.hands[self.turn]
        if self.choosing():
            return bytes(card for card in hand if card < PARADOX)
        return plays(hand, self.trick)

    def card(self, move: int) -> int:
        if move < TURNED:
            return move
        return PARADOX + (move - TURNED) // 2 if move < NAMED else ARCH

    def best(self, trick: bytes) -> int:
        suit = positive(trick)
        values = [signed(move, suit) for move in trick]
        return values.index(max(values))

    def apply(self, move: int) -> list[Event]:
        seat = self.turn
        if self.choosing():
            self.hands[seat] = without(self.hands[seat], move)
            self.affinities += bytes((move,))
            self.turn = (seat + 1) % self.players
            return [(CHOSEN, seat)]
        if self.trick and signed(move, suit := suit_of(self.trick[0])) == THROWN:
            self.voids[seat] |= 1 << suit // 2
        return super().apply(move)

    def seen(self, seat: int) -> Game:
        other = Game(self.options, b"")
        self.share(other, seat)
        other.voids = self.voids[:]
        shown = self.turn == NOBODY or not (self.options["closed"] or self.choosing())
        other.affinities = bytes(
            [
                card if shown or index == seat else HIDDEN
                for index, card in enumerate(self.affinities)
            ]
        )
        return other

    def prize(self, trick: bytes, seat: int) -> int:
        """What a trick would score for a seat, as far as its affinity is known."""
        total = 0
        for move in trick:
            total += worth(self.card(move), self.affinities[seat])
        return total

    def counts(self, seat: int) -> list[int]:
        """How many cards of each suit a seat scores: its pile and, if known, its affinity."""
        counts = [0] * 6
        for card in self.piles[seat] + self.affinities[seat : seat + 1]:
            if card < PARADOX:
                counts[card // 10] += 1
        return counts

    def score(self, seat: int) -> int:
        """The points so far. While its affinity is hidden, only Life and Death are counted."""
        counts = self.counts(seat)
        score = counts[LIFE] - counts[DEATH]
        if seat < len(self.affinities) and (suit := self.affinities[seat] // 10) <= DEATH:
            score += counts[suit] - counts[suit ^ 1]
        return score

    def scores(self) -> list[int]:
        return [self.score(seat) for seat in range(self.players)]

    def ends_match(self, totals: list[int], deals: int) -> bool:
        return deals >= (self.options["deals"] or self.players)
