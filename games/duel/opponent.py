"""Duel's computer players."""

from __future__ import annotations

from micropython import const

from games.duel.cards import KIND, POWER, needs
from games.duel.forecast import forecast
from games.duel.outlook import WON, Outlook, added
from pocket.contract import ADEPT, MASTER, NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from games.duel.rules import Game
    from pocket.contract import Thought
    from pocket.rng import Random

STEPS = range(2, 12)  # a forecast stops after any of these, so that it is no habit
NOISE = const(16)  # added to worths, so that close calls go either way


def think(seen: Game, level: int, rng: Random) -> Thought:
    hand = list(seen.legal())
    scores = [0] * len(hand)  # the novice has only its whims
    if level == MASTER:
        history = yield from forecast(seen, STEPS[rng.below(len(STEPS))])
        scores = yield from judge(seen, history[-1])
    elif level == ADEPT:  # high cards of kinds that it lacks, and above all one that makes a set
        pile = seen.piles[seen.turn]
        mask = needs(pile)
        scores = [
            2 * POWER[card] - 12 * (pile[KIND[card]] > 0) + 8 * (mask >> KIND[card] & 1)
            for card in hand
        ]
    return choose(hand, scores, rng)


def choose(hand: list[int], scores: list[int], rng: Random) -> int:
    """The card with the best score, give or take some noise. Chance breaks ties."""
    scores = [256 * (score + rng.below(NOISE)) + rng.below(256) for score in scores]
    return max(zip(scores, hand))[1]


def judge(seen: Game, chances: list[int]) -> Generator[None, None, list[int]]:
    """The mean worth of each card in hand, given a weight for each card that it may meet."""
    seat = seen.turn
    outlook = Outlook(seen, list(seen.legal()))
    mine, theirs = seen.piles[seat], seen.piles[1 - seat]
    piles = [added(theirs, kind) for kind in range(9)] + [theirs]  # after a loss, or a tie
    values = []
    for pile in piles:
        values.append(outlook.progress(pile))
        yield
    mask = needs(theirs)
    scores = []
    for card in outlook.hand:
        weights = [0] * 11  # of each of those piles, and last of a win
        for other in outlook.deck:
            winner = seen.winner(other, card) if seat else seen.winner(card, other)
            index = 10 if winner == seat else 9 if winner == NOBODY else KIND[other]
            weights[index] += chances[other]
        yield
        value = WON
        if not needs(mine) >> KIND[card] & 1:
            pile = added(mine, KIND[card])
            score = outlook.progress(pile) + outlook.holding(card, pile)
            value = outlook.worth(score - values[9], pile, theirs)
        total = weights[10] * value
        score = outlook.progress(mine) + outlook.holding(card, mine)
        for kind, pile in enumerate(piles):
            if mask >> kind & 1:
                total -= weights[kind] * WON
            elif weights[kind]:
                total += weights[kind] * outlook.worth(score - values[kind], mine, pile)
        scores.append(total // sum(weights))
        yield
    return scores
