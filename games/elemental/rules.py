"""The rules of Elemental. A deal is the hands, one after the other.

After the sixty ordinary cards come the Paradoxes, by pair, and the Arch. A move is a card, laid
down, played or thrown; or TURNED + the suit that a Paradox makes positive; or NAMED + the card
that the Arch stands for.
"""

from __future__ import annotations

from micropython import const

from games.tricks.rules import CARDS, CHOSEN, RANKS, SPECIALS, SUITS, TrickGame, suit_of, without
from pocket.core.rules import HIDDEN, NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.core.rules import Event, Options

LIFE = const(4)
DEATH = const(5)
PARADOX = const(SPECIALS)
ARCH = const(63)
TURNED = const(CARDS)
NAMED = const(70)
THROWN = const(-11)  # the value of a card of another pair: below all the rest


def full_deck(players: int) -> list[int]:
    """The Arch, then the Paradoxes, are left out until the cards come out even."""
    return list(range(CARDS - CARDS % players))


def suit_shown(move: int) -> int:
    """For a thrown Paradox, it is the first of its pair."""
    if move < PARADOX:
        return move // RANKS
    if move < TURNED:
        return (move - PARADOX) * 2
    return move - TURNED if move < NAMED else (move - NAMED) // RANKS


def positive(trick: bytes) -> int:
    """The suit led, unless a Paradox has said otherwise."""
    for move in trick:
        if TURNED <= move < NAMED:
            return move - TURNED
    return suit_shown(trick[0])


def signed(move: int, suit: int) -> int:
    """A move's value in a trick where `suit` is positive."""
    shown = suit_shown(move)
    if shown // 2 != suit // 2:
        return THROWN
    if PARADOX <= move < NAMED:
        return 0
    return move % RANKS + 1 if shown == suit else -1 - move % RANKS


def worth(card: int, affinity: int) -> int:
    """What a taken card scores, given the affinity card. A HIDDEN one adds nothing."""
    suit, own = card // RANKS, affinity // RANKS
    return (suit == LIFE) - (suit == DEATH) + (suit == own) - (suit == own ^ 1)


def with_sign(points: int) -> str:
    return f"+{points}" if points > 0 else str(points)


class Game(TrickGame):
    key = "elemental"
    # 0 deals are one a player. With `mercy`, a draft never leaves Death as the only choice.
    defaults = {"players": 4, "closed": 0, "draft": 0, "mercy": 0, "deals": 1}
    seats = range(3, 7)
    deck = staticmethod(full_deck)

    def __init__(self, options: Options, deal: bytes) -> None:
        super().__init__(options, deal)
        players = self.players
        self.affinities = b""  # by seat, as far as they have been chosen
        self.voids = bytearray(players)  # by seat, a bit for each pair that it failed to follow
        if deal:
            size = len(deal) // players
            self.hands = [bytes(sorted(deal[at : at + size])) for at in range(0, len(deal), size)]

    def choosing(self) -> bool:
        return len(self.affinities) < self.players

    def legal(self) -> bytes:
        if self.turn == NOBODY:
            return b""
        hand = self.hands[self.turn]
        if self.choosing():
            cards = bytes(card for card in hand if card < PARADOX)
            taken = [suit_of(card) for card in self.affinities if self.options["draft"]]
            free = bytes(card for card in cards if suit_of(card) not in taken)
            if self.options["mercy"] and free and suit_of(free[0]) == DEATH:  # which sorts last
                return bytes(card for card in cards if suit_of(card) != LIFE)
            return free or cards
        first = suit_shown(self.trick[0]) // 2 * 2 if self.trick else 0  # of the suits to follow
        end = first + 2 if self.trick else len(SUITS)
        moves = b""
        for card in hand:
            if card == ARCH:
                moves += bytes(range(NAMED + first * RANKS, NAMED + end * RANKS))
            elif first <= (suit := suit_shown(card)) < end:
                moves += bytes((card,) if card < PARADOX else (TURNED + suit, TURNED + suit + 1))
        return moves or hand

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
        if self.trick and signed(move, suit := suit_shown(self.trick[0])) == THROWN:
            self.voids[seat] |= 1 << suit // 2
        return super().apply(move)

    def seen(self, seat: int) -> Game:
        other = super().seen(seat)
        other.voids = self.voids[:]
        secret = not self.options["draft"] and (self.options["closed"] or self.choosing())
        shown = self.turn == NOBODY or not secret
        other.affinities = bytes(
            card if shown or owner == seat else HIDDEN for owner, card in enumerate(self.affinities)
        )
        return other

    def prize(self, trick: bytes, seat: int) -> int:
        """What a trick would score for a seat, as far as its affinity is known."""
        return sum(worth(self.card(move), self.affinities[seat]) for move in trick)

    def score(self, seat: int) -> int:
        """The points so far. While its affinity is hidden, only Life and Death are counted."""
        affinity = self.affinities[seat] if seat < len(self.affinities) else HIDDEN
        score = 0 if affinity == HIDDEN else worth(affinity, affinity)
        return score + sum(worth(card, affinity) for card in self.piles[seat])

    def scores(self) -> list[int]:
        return [self.score(seat) for seat in range(self.players)]

    def ends_match(self, totals: list[int], deals: int) -> bool:
        return deals >= (self.options["deals"] or self.players)
