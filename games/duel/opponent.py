"""Duel's computer players. Scores are in 256ths of the log-odds of winning."""

from __future__ import annotations

from micropython import const

from games.duel.rules import CARDS, KIND, KINDS, POWER, RALLY, SUIT, needs, tally
from pocket.core.rules import ADEPT, BOLD, CAREFUL, MASTER, NOBODY, SLY, STEADY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from games.duel.rules import Game
    from pocket.core.rng import Random
    from pocket.core.rules import Thought

STEPS = range(2, 12)  # a forecast stops after any of these, so that it is hard to predict
NOISE = const(16)  # added to worths, so that close calls go either way
WON = const(1024)  # the worth of a sure win; a sure loss is its negative
_ROW = const(16)  # places for an element's Powers, with room for a Rally either way
_ROWS = const(3 * _ROW)
_TIE = const(9)  # ways for a round to end, after a loss to each kind
_WIN = const(10)
_BY_KINDS = (0, 112, 240, 288, 352)  # by the kinds in a collection; five always hold a set
_LEANING = (0, 5, 10, 80)  # by level, what a card in its style adds to a score


def think(seen: Game, level: int, rng: Random, style: int = STEADY) -> Thought:
    hand = list(seen.legal())
    scores = [0] * len(hand)  # the novice plays at random
    if level == MASTER:
        history = yield from forecast(seen, STEPS[rng.below(len(STEPS))])
        scores = yield from judge(seen, history[-1])
    elif level == ADEPT:  # high cards of kinds that it lacks, and above all one that makes a set
        pile = seen.piles[seen.turn]
        mask = needs(pile)
        scores = [
            2 * seen.sign * POWER[card] - 12 * (pile[KIND[card]] > 0) + 8 * (mask >> KIND[card] & 1)
            for card in hand
        ]
    for index, card in enumerate(hand):
        scores[index] += _LEANING[level] * favours(seen, card, style)
    return choose(hand, scores, rng)


def favours(seen: Game, card: int, style: int) -> bool:
    """Whether a character of this style likes to play this card now."""
    mask = needs(seen.piles[seen.turn])
    if style == BOLD:  # goes straight for its set, and until then leads with its strongest cards
        return bool(mask >> KIND[card] & 1) if mask else seen.sign * (POWER[card] - 5) > 0
    if style == CAREFUL:  # guards against the other's set, and until then saves its strongest
        threat = needs(seen.piles[1 - seen.turn])
        return seen.stops(card, threat) if threat else seen.sign * (POWER[card] - 5) < 0
    if style == SLY:  # holds back the card for its set, and until then loves a special
        return not mask >> KIND[card] & 1 if mask else bool(seen.special(card))
    return False


def choose(hand: list[int], scores: list[int], rng: Random) -> int:
    """The card with the best score, give or take some noise. Chance breaks ties."""
    scores = [256 * (score + rng.below(NOISE)) + rng.below(256) for score in scores]
    return max(zip(scores, hand))[1]


def judge(seen: Game, chances: list[int]) -> Generator[None, None, list[int]]:
    """The mean worth of each card in hand, given a weight for each card that it may meet."""
    seat = seen.turn
    outlook = Outlook(seen, list(seen.legal()))
    mine, theirs = seen.piles[seat], seen.piles[1 - seat]
    piles = [added(theirs, kind) for kind in range(KINDS)] + [theirs]  # after a loss, or a tie
    values = []
    for pile in piles:
        values.append(outlook.progress(pile))
        yield
    mask = needs(theirs)
    scores = []
    for card in outlook.hand:
        weights = [0] * (_WIN + 1)  # of each of those piles, and last of a win
        for other in outlook.deck:
            winner = seen.winner(other, card) if seat else seen.winner(card, other)
            index = _WIN if winner == seat else _TIE if winner == NOBODY else KIND[other]
            weights[index] += chances[other]
        yield
        value = WON
        if not needs(mine) >> KIND[card] & 1:
            pile = added(mine, KIND[card])
            score = outlook.progress(pile) + outlook.holding(card, pile)
            value = outlook.worth(score - values[_TIE], pile, theirs)
        total = weights[_WIN] * value
        score = outlook.progress(mine) + outlook.holding(card, mine)
        for kind, pile in enumerate(piles):
            if mask >> kind & 1:
                total -= weights[kind] * WON
            elif weights[kind]:
                total += weights[kind] * outlook.worth(score - values[kind], mine, pile)
        scores.append(total // sum(weights))
        yield
    return scores


def forecast(seen: Game, steps: int) -> Generator[None, None, list[list[int]]]:
    """A weight for each card that the other seat may play, as it stands after each step.

    Both seats, in turn, answer all that the other would play so far (fictitious play).
    """
    outlook = Outlook(seen, [])  # it goes by what both seats know
    gains = []
    for seat in (0, 1):
        mine, theirs = seen.piles[seat], seen.piles[1 - seat]
        score, mask = outlook.progress(theirs), needs(mine)
        even = outlook.worth(outlook.progress(mine) - score, mine, theirs)
        values = []
        for kind in range(KINDS):
            pile = added(mine, kind)
            value = outlook.worth(outlook.progress(pile) - score, pile, theirs)
            values.append((WON if mask >> kind & 1 else value) - even)
            yield
        gains.append(values)
    cards = outlook.deck
    chances = [[len(cards)] * CARDS, [len(cards)] * CARDS]
    history = []
    for step in range(1, steps + 1):
        for seat in (seen.turn, 1 - seen.turn):
            # As if it played the better of two cards; and later answers count for more.
            careless = 0 if seat == seen.turn else len(cards) * 3 // 4  # the other may just guess
            for rank, card in enumerate(_ranked(seen, seat, cards, chances[1 - seat], gains)):
                chances[seat][card] += step * (2 * rank + 1 + careless)
            yield
        history.append(list(chances[1 - seen.turn]))
    return history


def _ranked(
    seen: Game, seat: int, cards: list[int], chances: list[int], gains: list[list[int]]
) -> list[int]:
    """The cards that a seat may hold, from its worst answer to these chances to its best."""
    # The other's weight, and what it stands to gain, in a row for each element, by Power.
    weights, risks = [0] * _ROWS, [0] * _ROWS
    sign = seen.sign
    base = 3 if sign > 0 else _ROW - 4  # where Power 0 falls in a row
    edge = base + sign * (seen.bonus(1 - seat) - seen.bonus(seat))
    for card in cards:
        index = card // SUIT * _ROW + sign * POWER[card] + edge
        weights[index] += chances[card]
        risks[index] += chances[card] * gains[1 - seat][KIND[card]]
    total, pile = sum(weights), seen.piles[seat]
    mask = needs(pile)
    step = _ROW if seen.backwards() else 2 * _ROW  # from an element to the one that it beats
    wins = [sum(weights[(start + step) % _ROWS :][:_ROW]) for start in range(0, _ROWS, _ROW)]
    losses = [sum(risks[(start - step) % _ROWS :][:_ROW]) for start in range(0, _ROWS, _ROW)]
    scores = []
    for card in cards:
        element, kind = card // SUIT, KIND[card]
        start = _ROW * element
        index = start + sign * POWER[card] + base
        score = (wins[element] + sum(weights[start:index])) * gains[seat][kind]
        score = (score - losses[element] - sum(risks[index + 1 : start + _ROW])) // total
        # What playing it does for later rounds: strong and needed cards are worth keeping.
        score += sign * (60 * (seen.special(card) == RALLY) - 20 * POWER[card])
        score += 20 * (pile[kind] > 0) - 40 * (mask >> kind & 1)
        scores.append(CARDS * score + card)  # the card breaks ties
    return [score % CARDS for score in sorted(scores)]


def added(pile: bytearray, kind: int) -> bytearray:
    """A collection with one more card."""
    pile = bytearray(pile)
    pile[kind] += 1
    return pile


class Outlook:
    """Judges the ways in which this round can end, for a seat that holds `hand`."""

    def __init__(self, seen: Game, hand: list[int]) -> None:
        self.seen = seen
        self.hand = hand
        self.left = seen.options["rounds"] - 1 - len(seen.played) // 2  # rounds after this one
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
        score += 8 * (len({other // SUIT for other in hand}) - 2)
        power = 32 * (self.seen.special(card) == RALLY)
        power += 6 * sum(POWER[other] - 5 for other in hand)
        return score + self.seen.sign * power

    def worth(self, score: int, mine: bytearray, theirs: bytearray) -> int:
        """From -WON to WON, given the lead in score, for collections without a set."""
        if not self.left:
            return WON * ((tally(mine) > tally(theirs)) - (tally(mine) < tally(theirs)))
        # The larger collection matters as the end nears.
        score += 288 * max(-2, min(2, sum(mine) - sum(theirs))) // (self.left * self.left + 1)
        score = max(-WON, min(WON, score))
        return score * (2 * WON - abs(score)) // WON  # two parabolas, for the logistic curve
