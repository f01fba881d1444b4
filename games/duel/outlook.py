"""How good a position of Duel looks. Scores are in 256ths of the log-odds of winning."""

from __future__ import annotations

from micropython import const

from games.duel.rules import CARDS, KIND, KINDS, POWER, RALLY, ROUNDS, needs, tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.duel.rules import Game

WON = const(1024)  # the worth of a sure win; a sure loss is its negative
_BY_KINDS = (0, 112, 240, 288, 352)  # by the kinds in a collection; five always hold a set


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
        self.deck = [card for card in range(CARDS) if card not in known]  # the other's hand too
        self.counts = bytearray(KINDS)
        for card in self.deck:
            self.counts[KIND[card]] += 1

    def progress(self, pile: bytearray) -> int:
        """For a collection's kinds, and the share of unseen cards that would complete it."""
        mask = needs(pile)
        share = held = 0
        for kind in range(KINDS):
            share += self.counts[kind] * (mask >> kind & 1)
            held += pile[kind] > 0
        return _BY_KINDS[min(held, 4)] + 320 * share // len(self.deck)

    def holding(self, card: int, pile: bytearray) -> int:
        """For the cards that stay in hand when one is played."""
        mask = needs(pile)
        hand = [other for other in self.hand if other != card]
        kinds = {KIND[other] for other in hand if not pile[KIND[other]]}
        # Cards that would complete a set are much harder to stop if their elements differ.
        wanted = len({kind // 3 for kind in kinds if mask >> kind & 1})
        score = (0, 48, 144, 144)[wanted] if mask else 12 * len(kinds)
        score += 8 * (len({other // 10 for other in hand}) - 2) + 32 * (card % 10 == RALLY)
        return score + 6 * sum(POWER[other] - 5 for other in hand)

    def worth(self, score: int, mine: bytearray, theirs: bytearray) -> int:
        """From -WON to WON, given the lead in score, for collections without a set."""
        if not self.left:
            return WON * ((tally(mine) > tally(theirs)) - (tally(mine) < tally(theirs)))
        # The larger collection matters as the deck runs out.
        score += 288 * max(-2, min(2, sum(mine) - sum(theirs))) // (self.left * self.left + 1)
        score = max(-WON, min(WON, score))
        return score * (2 * WON - abs(score)) // WON  # two parabolas, for the logistic curve
