"""The rules of Duel. A deal is the 30 cards, top first, and a move is the card played.

A card's kind is 3 * element + colour. A seat's pile counts the cards of each kind that it has won.
"""

from __future__ import annotations

from micropython import const

from pocket.core.rules import HIDDEN, NOBODY, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.core.rng import Random
    from pocket.core.rules import Event, Options

ELEMENT_NAMES = ("Earth", "Water", "Ice")  # each beats the one before it
SUIT = const(10)  # the cards of one element
CARDS = const(3 * SUIT)
KINDS = const(9)
HAND = const(4)
ROUNDS = const(11)
RALLY_POWER = const(3)

# By card. Along a suit the colours take turns: 0 red, 1 green, 2 blue.
ELEMENT = bytes(card // SUIT for card in range(CARDS))
POWER = bytes((2, 3, 4, 4, 5, 6, 7, 8, 1, 5)) * 3
KIND = bytes(3 * ELEMENT[card] + (ELEMENT[card] + card % SUIT) % 3 for card in range(CARDS))

# What is special about a card. The two specials are numbered by their places in a suit.
PLAIN = const(0)
UNDERTOW = const(8)
RALLY = const(9)

# Each event is one of these and a seat.
LAID = const(0)  # the seat has played a card face down
SHOWN = const(1)  # both cards are turned up, and the seat has won; NOBODY in a tie


def third(kind: int, other: int) -> int:
    """The kind that makes a set with two different ones: all alike or all unlike, both ways."""
    element, color = -(kind // 3 + other // 3) % 3, -(kind + other) % 3
    return 3 * element + color


def needs(pile: bytearray) -> set[int]:
    """The kinds that would complete a set."""
    held = [kind for kind in range(KINDS) if pile[kind]]
    return {third(kind, other) for kind in held for other in held if other < kind}


def find_set(pile: bytearray) -> list[int]:
    """The three kinds of a set in a pile; none if it has no set."""
    held = [kind for kind in range(KINDS) if pile[kind]]
    for kind in held:
        for other in held:
            if other < kind and pile[third(kind, other)]:
                return [kind, other, third(kind, other)]
    return []


def tally(pile: bytearray) -> tuple[int, ...]:
    """What decides a game without a set, in order: all cards, Earth, Water, Ice."""
    return sum(pile), sum(pile[:3]), sum(pile[3:6]), sum(pile[6:])


class Round:
    """One card from each seat, under the specials that they played in the round before."""

    def __init__(self, number: int, specials: list[int]) -> None:
        self.number = number  # from 1
        self.backwards = UNDERTOW in specials
        self.bonuses = [RALLY_POWER if special == RALLY else 0 for special in specials]  # by seat
        self.cards = b""  # by seat, once they are shown
        self.winner = NOBODY

    @property
    def lost(self) -> int:
        """The card that it leaves on top of the discard pile."""
        return self.cards[int(self.winner != 1)]

    def prey(self, element: int) -> int:
        """The element that this one beats."""
        return (element + 1 if self.backwards else element - 1) % 3


class Game(Rules):
    key = "duel"
    stable_deals = True
    defaults = {
        "target": 1,  # the games that win a match
        "specials": 2,  # 0 for none, 1 for only Rally, 2 for Undertow too
        "rounds": ROUNDS,
        "reverse": 0,  # whether the lower Power wins
    }

    def __init__(self, options: Options, deal: bytes) -> None:
        super().__init__(options, deal)
        self.sign = -1 if options["reverse"] else 1  # what a point of Power is worth
        self.hands = [bytearray(deal[2 * place + seat] for place in range(HAND)) for seat in (0, 1)]
        self.stock = deal[2 * HAND :]
        self.piles = [bytearray(KINDS), bytearray(KINDS)]
        self.laid = HIDDEN  # seat 0's card, while seat 1 chooses
        self.played = b""  # every card that has been shown
        self.history: list[Round] = []  # the finished rounds
        self.round = self._next_round()

    @staticmethod
    def make_deal(options: Options, rng: Random) -> bytes:
        deck = bytearray(range(CARDS))
        rng.shuffle(deck)
        return bytes(deck)

    def _next_round(self) -> Round:
        specials = [self.special(card) for card in self.played[-2:]] or [PLAIN, PLAIN]
        return Round(len(self.history) + 1, specials)

    def special(self, card: int) -> int:
        """UNDERTOW or RALLY, if the card is one and the options let it act; or else PLAIN."""
        place = card % SUIT
        return place if place >= SUIT - self.options["specials"] else PLAIN

    def winner(self, card: int, other: int) -> int:
        """Who wins this round if the seat to move plays `card`, and its rival `other`."""
        seat, rival, round = self.turn, 1 - self.turn, self.round
        if ELEMENT[card] != ELEMENT[other]:
            return seat if ELEMENT[other] == round.prey(ELEMENT[card]) else rival
        lead = POWER[card] + round.bonuses[seat] - POWER[other] - round.bonuses[rival]
        if not lead:
            return NOBODY
        return seat if self.sign * lead > 0 else rival

    def legal(self) -> bytes:
        return b"" if self.turn == NOBODY else bytes(self.hands[self.turn])

    def apply(self, move: int) -> list[Event]:
        seat, round = self.turn, self.round
        hand = self.hands[seat]
        hand[list(hand).index(move)] = self.stock[0]
        self.stock = self.stock[1:]
        if seat == 0:
            self.laid, self.turn = move, 1
            return [(LAID, seat)]
        round.cards = bytes((self.laid, move))
        round.winner = self.winner(move, self.laid)
        if round.winner != NOBODY:
            self.piles[round.winner][KIND[round.cards[round.winner]]] += 1
        self.played += round.cards
        self.history.append(round)
        self.round, self.laid = self._next_round(), HIDDEN
        over = round.number == self.options["rounds"] or any(map(find_set, self.piles))
        self.turn = NOBODY if over else 0
        return [(LAID, seat), (SHOWN, round.winner)]

    def seen(self, seat: int) -> Game:
        game = Game(self.options, bytes((HIDDEN,)) * CARDS)
        game.viewer, game.turn = seat, self.turn
        game.piles = [bytearray(pile) for pile in self.piles]
        game.played, game.history = self.played, list(self.history)
        game.round = game._next_round()
        if seat != NOBODY:
            game.hands[seat] = bytearray(self.hands[seat])
        if seat == 0:
            game.laid = self.laid
        return game

    def left_to_draw(self) -> int:
        return CARDS - 2 * HAND - len(self.played) - int(self.turn == 1)

    def unseen(self) -> list[int]:
        """In a copy made by `seen`, the cards that its viewer has not seen."""
        known = list(self.played) + list(self.hands[self.viewer]) + [self.laid]
        return [card for card in range(CARDS) if card not in known]

    def scores(self) -> list[int]:
        return [sum(pile) for pile in self.piles]

    def winners(self) -> list[int]:
        for seat, pile in enumerate(self.piles):
            if find_set(pile):
                return [seat]
        tallies = [tally(pile) for pile in self.piles]
        return [seat for seat in (0, 1) if tallies[seat] == max(tallies)]

    def banked(self) -> list[int]:
        """A game won counts one, and a draw nothing."""
        return [int(self.winners() == [seat]) for seat in (0, 1)]

    def ends_match(self, totals: list[int], deals: int) -> bool:
        """A single game may end in a draw. A longer match goes on until it is won."""
        return self.options["target"] == 1 or max(totals) >= self.options["target"]

    def next_starter(self) -> int:
        """The loser, or after a draw, whoever did not start."""
        return 1 - self.winners()[0]
