"""Fits the WEIGHTS of games/duel/outlook.py and prints them: `python -m sim.bench.tuning.duel`.

Starting from none, it plays seeded games with the weights so far, and fits new ones to who won
by logistic regression. It takes a minute or two.
"""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from games.duel import outlook
from games.duel.opponent import judge
from games.duel.rules import Game, make_deal
from pocket.contract import NOBODY
from pocket.rng import Random
from sim.bench.rivals.duel import finished

GAMES = (2000, 12000)  # of each generation
_NOISE = 120  # large, so that many kinds of position come up


def _positions(number: int) -> Iterator[tuple[list[int], float]]:
    """The features after each round, with the seat's share of the win.

    In every other game one seat plays at random, and its positions are left out.
    """
    rng = Random(number)
    game = Game({}, make_deal({}, rng))
    seats = (0, 1) if number % 2 else (number // 2 % 2,)
    noted = []
    while game.turn != NOBODY:
        views = []
        for seat in (0, 1):
            seen = game.seen(seat)
            hand = seen.legal()
            scores = finished(judge(seen, [1] * 30)) if seat in seats else [0] * len(hand)
            views.append(outlook.Outlook(seen, hand))
            game.play(
                max((score + rng.below(_NOISE), card) for score, card in zip(scores, hand))[1]
            )
        for seat in seats if game.turn != NOBODY else ():
            card, mine, theirs = game.played[seat - 2], game.piles[seat], game.piles[1 - seat]
            noted.append((seat, views[seat].features(card, mine, theirs)))
    winners = game.winners()
    for seat, features in noted:
        yield features, (seat in winners) / len(winners)


def _regression(games: int) -> tuple[int, ...]:
    rows, shares = zip(*(position for number in range(games) for position in _positions(number)))
    # The last column takes up the noted seats' advantage over random play, and is dropped.
    features = np.c_[np.array(rows), np.full(len(rows), 16)]
    weights = np.zeros(features.shape[1])
    for _ in range(8):  # Newton's method
        chance = 1 / (1 + np.exp(-features @ weights))
        curvature = features.T * (chance * (1 - chance)) @ features + np.eye(len(weights))
        weights += np.linalg.solve(curvature, features.T @ (np.array(shares) - chance))
    return tuple(round(4096 * weight) for weight in weights[:-1])


def fit(generations: tuple[int, ...] = GAMES) -> tuple[int, ...]:
    shipped = outlook.WEIGHTS
    weights = (0,) * len(shipped)
    try:
        for games in generations:
            outlook.WEIGHTS = weights
            weights = _regression(games)
    finally:
        outlook.WEIGHTS = shipped
    return weights


if __name__ == "__main__":
    print(fit())
