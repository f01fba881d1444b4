"""How good a position of Duel looks, from a few features with fitted weights."""

from __future__ import annotations

from micropython import const

from games.duel.rules import KIND, POWER, RALLY, ROUNDS, needs, tally, third

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from games.duel.rules import Game

WON = const(1024)  # the worth of a sure win; a sure loss is its negative

# For `features`, in 4096ths of the log-odds of winning; fitted by sim/bench/tuning/duel.py.
WEIGHTS: Sequence[int] = (
    102, 248, 270, 267, 324, 0,
    -104, -211, -286, -372, 80, -165,
    42, 130, 34, 17, 197, 26, 35,
    130,
)  # fmt: skip


def _weigh(values: list[int], first: int) -> int:
    score = 0
    for index, value in enumerate(values):
        score += WEIGHTS[first + index] * value
    return score


def added(pile: bytearray, kind: int) -> bytearray:
    """A collection with one more card."""
    pile = bytearray(pile)
    pile[kind] += 1
    return pile


class Outlook:
    """Judges the ways in which this round can end, for a seat that holds `hand`."""

    def __init__(self, seen: Game, hand: list[int]) -> None:
        self.hand = hand
        self.left = ROUNDS - 1 - len(seen.played) // 2  # rounds after this one
        known = hand + list(seen.played)
        self.deck = [card for card in range(30) if card not in known]  # the other's hand too
        self.counts = bytearray(9)
        for card in self.deck:
            self.counts[KIND[card]] += 1

    def own(self, card: int, pile: bytearray) -> int:
        """The seat's own part of a score, with this collection and without this card."""
        return _weigh(self._progress(pile), 0) + _weigh(self._holding(card, pile), 12)

    def threat(self, pile: bytearray) -> int:
        """The part of a seat whose hand is unknown; it is negative."""
        return _weigh(self._progress(pile), 6)

    def worth(self, score: int, mine: bytearray, theirs: bytearray) -> int:
        """From -WON to WON, given both parts of the score, for collections without a set."""
        if not self.left:
            return WON * ((tally(mine) > tally(theirs)) - (tally(mine) < tally(theirs)))
        score = max(-256, min(256, (score + WEIGHTS[19] * self._lead(mine, theirs)) // 64))
        return score * (512 - abs(score)) // 64  # two parabolas, for the logistic curve

    def features(self, card: int, mine: bytearray, theirs: bytearray) -> list[int]:
        """All that is weighed. Each is about 16 where it counts in full."""
        values = self._progress(mine) + self._progress(theirs)
        return values + self._holding(card, mine) + [self._lead(mine, theirs)]

    def _progress(self, pile: bytearray) -> list[int]:
        """How many kinds a collection has, and how likely a card, or a hand, is to complete it."""
        mask = needs(pile)
        share = held = 0
        for kind in range(9):
            share += self.counts[kind] * (mask >> kind & 1)
            held += pile[kind] > 0
        share = 16 * share // len(self.deck)
        values = [16 * (held == count) for count in range(1, 5)]
        return values + [share, 16 - (16 - share) ** 3 // 256]

    def _holding(self, card: int, pile: bytearray) -> list[int]:
        mask = needs(pile)
        hand = [other for other in self.hand if other != card]
        kinds = {KIND[other] for other in hand if not pile[KIND[other]]}
        wanted = len({kind // 3 for kind in kinds if mask >> kind & 1})
        pair = any(pile[third(kind, other)] for kind in kinds for other in kinds if other < kind)
        return [
            16 * (wanted > 0),  # a card that would complete a set
            16 * (wanted > 1),  # such cards in two elements
            0 if mask else 8 * len(kinds),  # kinds that the collection lacks
            16 * (pair and not wanted),  # two cards that together would complete a set
            sum(POWER[other] - 5 for other in hand),
            8 * (len({other // 10 for other in hand}) - 2),
            16 * (card % 10 == RALLY),
        ]

    def _lead(self, mine: bytearray, theirs: bytearray) -> int:
        """The larger collection, which matters as the deck runs out."""
        return 32 * max(-2, min(2, sum(mine) - sum(theirs))) // (self.left * self.left + 1)
