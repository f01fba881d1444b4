"""Actor-critic learning of the weights that games/elemental/opponent.py adds up.

The actor is the board's own table, played through a softmax. The critic, which may look at every
hand, estimates the chance of winning; a move is reinforced by how far that estimate then rose.
Only the standard library is used, so that PyPy can run it.
"""

import math
import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from games.elemental.opponent import ROW
from pocket.core.rules import NOBODY

CRITIC_SIZE = 4096
_SCALE = 20  # steps of a stored weight for each unit of the softmax

Inputs = list[tuple[int, float]]  # the critic's: a weight's place, and what multiplies it


@dataclass(frozen=True)
class Course:
    """All that decides one file of weights."""

    new_game: Callable[[random.Random], Any]
    describe: Callable[[Any], Iterable[tuple[int, int, tuple[int, ...]]]]
    survey: Callable[[Any], Inputs]  # the position, for the seat to move
    outcome: Callable[[Any, int], float]  # 0 to 1, for a seat
    pages: int
    rows: int
    games: int
    self_play: float  # the share of games in which no side plays at random
    rate: float
    foresight: float  # the lambda of TD(lambda)
    curiosity: float  # the reward for keeping several moves likely

    def learn(self) -> bytes:
        return Learner(self).run()


@dataclass
class _Choice:
    places: list[list[int]]  # by move, the weights that rate it
    chances: list[float]
    taken: int
    inputs: Inputs


class Learner:
    def __init__(self, course: Course) -> None:
        self.course = course
        self.rng = random.Random(1)
        self.weights = [0.0] * (course.pages * course.rows * ROW)
        self.critics = ([0.0] * CRITIC_SIZE, [0.0] * CRITIC_SIZE)  # against random, and itself

    def run(self) -> bytes:
        for number in range(self.course.games):
            self._play(1 - number / self.course.games)
        return bytes(max(0, min(255, 128 + round(weight * _SCALE))) for weight in self.weights)

    def _play(self, left: float) -> None:
        course, rng = self.course, self.rng
        game = course.new_game(rng)
        sides = game.sides
        alone = rng.random() < course.self_play
        side = int(rng.random() * sides)
        choices: list[list[_Choice]] = [[] for _ in range(game.players)]
        while game.turn != NOBODY:
            moves = game.legal()
            if len(moves) > 1 and (alone or game.turn % sides == side):
                game.apply(self._choose(game, choices[game.turn]))
            else:
                game.apply(moves[int(rng.random() * len(moves))])
        for seat, made in enumerate(choices):
            if made:
                self._learn(made, course.outcome(game, seat), self.critics[alone], left)

    def _choose(self, game: Any, made: list[_Choice]) -> int:
        weights = self.weights
        moves, places, chances = [], [], []
        total = 0.0
        for move, page, traits in self.course.describe(game):
            first = page * len(traits)
            own = [(first + row) * ROW + traits[row] for row in range(len(traits))]
            rating = 0.0
            for place in own:
                rating += weights[place]
            moves.append(move)
            places.append(own)
            chances.append(math.exp(rating))
            total += chances[-1]
        chances = [chance / total for chance in chances]
        taken, rest = 0, self.rng.random() - chances[0]
        while rest > 0 and taken < len(moves) - 1:
            taken += 1
            rest -= chances[taken]
        made.append(_Choice(places, chances, taken, self.course.survey(game)))
        return moves[taken]

    def _learn(self, made: list[_Choice], target: float, critic: list[float], left: float) -> None:
        course, weights = self.course, self.weights
        for choice in reversed(made):
            odds = 0.0
            for place, amount in choice.inputs:
                odds += critic[place] * amount
            estimate = 1 / (1 + math.exp(-odds))
            surprise = target - estimate
            for place, amount in choice.inputs:
                critic[place] += (0.002 + 0.02 * left) * surprise * amount
            entropy = 0.0
            for chance in choice.chances:
                entropy -= chance * math.log(chance)
            for index, chance in enumerate(choice.chances):
                step = surprise * ((index == choice.taken) - chance)
                step -= course.curiosity * left * chance * (math.log(chance) + entropy)
                step *= course.rate * left
                for place in choice.places[index]:
                    weights[place] += step
            target = estimate + course.foresight * surprise
