"""How the weights of Wars are learned: a file for each number of players."""

import math
import random
from functools import partial

from games.wars.opponent import describe
from games.wars.rules import Game, fame, full_deck
from sim.games.tricks.learner import Course, Inputs


def _new_game(players: int, rng: random.Random) -> Game:
    return Game({"players": players}, bytes(sorted(full_deck(players), key=lambda _: rng.random())))


def _lead(game: Game, seat: int) -> int:
    scores = game.scores()
    return scores[seat] - max(scores[seat - 1], scores[(seat + 1) % game.players])


def _survey(game: Game) -> Inputs:
    """By stage: the lead in Fame, the trick, and who holds which cards."""
    seat, dominant = game.turn, game.face_up // 10
    stage = (len(game.stock) + 5) // 6 * 200
    place = len(game.trick)
    inputs = [(stage, _lead(game, seat) / 20), (stage + 1 + place, 1.0)]

    def add(first: int, card: int, owner: int) -> None:
        kind = card % 10 + 10 * (card // 10 == dominant)
        inputs.append((stage + first + kind, 1.0 if (owner - seat) % game.sides == 0 else -1.0))

    for owner, hand in enumerate(game.hands):
        for card in hand:
            add(20 if (owner - seat) % game.sides else 40, card, owner)
    if place:
        best = game.best(game.trick)
        holder = (game.leader + best) % game.players
        add(40 + 20 * place, game.trick[best], holder)
        inputs.append((stage + 5 + place * 2 + (best == place - 2), fame(game.trick) / 10))
        if any(game.best(game.trick + bytes((card,))) == place for card in game.hands[seat]):
            inputs.append((stage + 13 + place, fame(game.trick) / 10))
    return inputs


def _outcome(game: Game, seat: int) -> float:
    """A win, softened: a narrow one teaches nearly what a narrow loss does."""
    return 1 / (1 + math.exp(-_lead(game, seat) / 12))


COURSES = {
    f"wars/weights{players}": Course(
        partial(_new_game, players), describe, _survey, _outcome, pages=pages, rows=14,
        games=games, self_play=0.8, rate=0.17, foresight=0.6, curiosity=0.002,
    )
    for players, pages, games in ((2, 3, 200_000), (3, 5, 80_000), (4, 11, 160_000))
}  # fmt: skip
