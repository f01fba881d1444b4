"""The rules of Duel. A deal is the 30 cards, top first, and a move is the card played.

Cards 0-9 are Earth, 10-19 Water and 20-29 Ice; each element beats the one before it.
A card's kind is 3 * element + colour, and a collection counts the cards of each kind.
"""

from __future__ import annotations

from micropython import const

from pocket.core.rules import HIDDEN, NOBODY, Rules, leaders

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.core.rng import Random
    from pocket.core.rules import Event, Options

ELEMENTS = ("Earth", "Water", "Ice")
CARDS = const(30)
SUIT = const(10)  # the cards of one element
KINDS = const(9)
ROUNDS = const(11)
RALLY_POWER = const(3)

# By card. The colours are 0 red, 1 green and 2 blue.
POWER = b"\2\3\4\4\5\6\7\10\1\5\2\3\4\4\5\6\7\10\1\5\2\3\4\4\5\6\7\10\1\5"
KIND = b"\0\1\2\0\1\2\0\1\2\0\4\5\3\4\5\3\4\5\3\4\10\6\7\10\6\7\10\6\7\10"
UNDERTOW = const(8)  # a special card's place within its element
RALLY = const(9)

# Events
LAID = const(0)  # seat
SHOWN = const(1)  # seat 0's card, seat 1's card, the winner or NOBODY


def third(kind: int, other: int) -> int:
    """The kind that makes a set with two different ones: all alike or all unlike, both ways."""
    return -(kind // 3 + other // 3) % 3 * 3 + -(kind + other) % 3


def needs(pile: bytearray) -> int:
    """The kinds that would complete a set, a bit each."""
    held = [kind for kind in range(KINDS) if pile[kind]]
    mask = 0
    for index, kind in enumerate(held):
        for other in held[:index]:
            mask |= 1 << third(kind, other)
    return mask


def find_set(pile: bytearray) -> list[int]:
    """The three kinds of a set in a collection; none if it has no set."""
    held = [kind for kind in range(KINDS) if pile[kind]]
    for index, kind in enumerate(held):
        for other in held[:index]:
            if pile[third(kind, other)]:
                return [kind, other, third(kind, other)]
    return []


def tally(pile: bytearray) -> tuple[int, ...]:
    """What decides a game without a set, in order: all cards, Earth, Water, Ice."""
    return sum(pile), sum(pile[:3]), sum(pile[3:6]), sum(pile[6:])


class Game(Rules):
    key = "duel"
    # The games that win a match; how many of Rally and Undertow act, in that order; the length of
    # a game; and whether the lower Power wins.
    defaults = {"target": 1, "specials": 2, "rounds": ROUNDS, "reverse": 0}

    def __init__(self, options: Options, deal: bytes) -> None:
        super().__init__(options, deal)
        self.sign = -1 if options["reverse"] else 1  # what a point of Power is worth
        self.deck = deal
        self.hands = [bytearray(deal[place] for place in range(seat, 8, 2)) for seat in (0, 1)]
        self.piles = [bytearray(KINDS), bytearray(KINDS)]
        self.played = b""  # the cards of finished rounds, seat 0's first
        self.laid = HIDDEN  # seat 0's card, while seat 1 chooses

    @staticmethod
    def make_deal(options: Options, rng: Random) -> bytes:
        deck = bytearray(range(CARDS))
        rng.shuffle(deck)
        return bytes(deck)

    def legal(self) -> bytes:
        return b"" if self.turn == NOBODY else bytes(self.hands[self.turn])

    def special(self, card: int) -> int:
        """UNDERTOW or RALLY; 0 for any other card, or if the options make this one plain."""
        place = card % SUIT
        return place if place >= SUIT - self.options["specials"] else 0

    def backwards(self, ago: int = 0) -> bool:
        """Whether an Undertow acts in this round, or acted some rounds ago."""
        return UNDERTOW in (self._special(0, ago), self._special(1, ago))

    def bonus(self, seat: int, ago: int = 0) -> int:
        """The Power that a Rally adds to a seat's card."""
        return RALLY_POWER if self._special(seat, ago) == RALLY else 0

    def _special(self, seat: int, ago: int) -> int:
        index = len(self.played) - 2 * ago - 2 + seat
        return self.special(self.played[index]) if index >= 0 else 0

    def winner(self, card: int, other: int, ago: int = 0) -> int:
        """Who wins when seat 0's card meets seat 1's; NOBODY in a tie."""
        lead = (card // SUIT - other // SUIT) % 3
        if lead:
            return int((lead == 1) == self.backwards(ago))
        lead = POWER[card] + self.bonus(0, ago) - POWER[other] - self.bonus(1, ago)
        return int(lead * self.sign < 0) if lead else NOBODY

    def beaten(self, card: int) -> int:
        """The element that a card beats in this round."""
        return (card // SUIT + 2 - self.backwards()) % 3

    def stops(self, card: int, mask: int) -> bool:
        """Whether a card's element beats one of some kinds, given as by `needs`."""
        return bool(mask >> 3 * self.beaten(card) & 0b111)

    def apply(self, move: int) -> list[Event]:
        seat = self.turn
        hand = self.hands[seat]
        hand[list(hand).index(move)] = self.deck[8 + len(self.played) + seat]
        self.turn = 1 - seat
        if not seat:
            self.laid = move
            return [(LAID, 0)]
        cards = bytes((self.laid, move))
        winner = self.winner(self.laid, move)
        self.laid = HIDDEN
        self.played += cards
        if winner != NOBODY:
            self.piles[winner][KIND[cards[winner]]] += 1
        if len(self.played) == 2 * self.options["rounds"] or find_set(self.piles[winner]):
            self.turn = NOBODY
        return [(LAID, 1), (SHOWN, cards[0], move, winner)]

    def seen(self, seat: int) -> Game:
        game = Game(self.options, bytes((HIDDEN,)) * CARDS)
        game.viewer = seat
        game.turn = self.turn
        game.piles = [bytearray(pile) for pile in self.piles]
        game.played = self.played
        if seat != NOBODY:
            game.hands[seat] = bytearray(self.hands[seat])
        if seat == 0:
            game.laid = self.laid
        return game

    def history(self) -> list[tuple[int, int, int]]:
        """Each finished round: seat 0's card, seat 1's, and the winner or NOBODY."""
        rounds, history = len(self.played) // 2, []
        for index in range(rounds):
            card, other = self.played[2 * index : 2 * index + 2]
            history.append((card, other, self.winner(card, other, rounds - index)))
        return history

    def unseen(self) -> list[int]:
        """In a copy made by `seen`, the cards that its viewer has not seen."""
        known = list(self.played) + list(self.hands[self.viewer]) + [self.laid]
        return [card for card in range(CARDS) if card not in known]

    def scores(self) -> list[int]:
        return [sum(pile) for pile in self.piles]

    def winners(self) -> list[int]:
        for seat in (0, 1):
            if find_set(self.piles[seat]):
                return [seat]
        # The counts as the digits of one number, so that the first to differ decides.
        return leaders([int.from_bytes(bytes(tally(pile)), "big") for pile in self.piles])

    def banked(self) -> list[int]:
        """A game won counts one, and a draw nothing."""
        return [int(self.winners() == [seat]) for seat in (0, 1)]

    def ends_match(self, totals: list[int], deals: int) -> bool:
        """A single game may end in a draw. A longer match goes on until it is won."""
        return self.options["target"] == 1 or max(totals) >= self.options["target"]

    def next_starter(self) -> int:
        """The loser, or after a draw, whoever did not start."""
        return 1 - self.winners()[0]
