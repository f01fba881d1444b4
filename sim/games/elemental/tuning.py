"""How the weights of Elemental are learned: one file plays at every table, and one drafts."""

import math
import random

from games.elemental.opponent import describe
from games.elemental.rules import PARADOX, Game, full_deck, worth
from sim.games.elemental.draft import DraftCourse
from sim.games.elemental.learner import Course, Inputs

_TABLES = (3, 4, 4, 4, 5, 6)


def _new_game(rng: random.Random) -> Game:
    players = _TABLES[int(rng.random() * len(_TABLES))]
    deal = bytes(sorted(full_deck(players), key=lambda _: rng.random()))
    return Game(Game.defaults | {"players": players}, deal)


def _survey(game: Game) -> Inputs:
    """By table and stage: the scores, the trick, and the hand by what its cards are worth."""
    seat = game.turn
    hand = game.hands[seat]
    first = (game.players - 3) * 1000
    if game.choosing():
        return [(first + max(0, card // 10 - 3) * 10 + card % 10, 0.5) for card in hand]
    first += 100 + (len(hand) - 1) * game.players // 16 * 100
    affinity = game.affinities[seat]
    scores = game.scores()
    score = scores.pop(seat)
    inputs = [
        (first + max(0, affinity // 10 - 3), 1.0),
        (first + 3, score / 3),
        (first + 4, max(scores) / 3),
        (first + 5, sum(scores) / 6),
        (first + 6 + len(game.trick), 1.0),
    ]
    for card in hand:
        kind = (worth(card, affinity) + 2) * 10 + card % 10 if card < PARADOX else card - 10
        inputs.append((first + 20 + kind, 0.5))
    for pile in game.piles:
        inputs.append((first + 12, sum(worth(card, affinity) > 0 for card in pile) / 10))
    return inputs


def _outcome(game: Game, seat: int) -> float:
    """A share of the win, softened so that a near miss counts for something."""
    shares = [math.exp(score / 1.5) for score in game.scores()]
    return shares[seat] / math.fsum(shares)


COURSES = {
    "elemental/weights": Course(
        _new_game, describe, _survey, _outcome, pages=10, rows=12,
        games=150_000, self_play=0.3, rate=0.12, foresight=0.7, curiosity=0.003,
    ),
    "elemental/draft": DraftCourse(games=10_000),
}  # fmt: skip
