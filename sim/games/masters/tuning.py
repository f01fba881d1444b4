"""How the weights of Masters are learned: a least-squares fit to the exact solver's values."""

from dataclasses import dataclass

from games.masters.position import CARD, Position
from games.masters.rules import EMPTY, Game
from pocket.core.rng import Random
from sim.bench.matchups import RANDOM

PAGES = range(4, 9)  # by the number of empty cells
PAGE_SIZE = 256
_STREAM = 77  # no benchmark deals from it
_SLOW = 6  # eight empty cells are slow to solve, so only one game in so many does
_RIDGE = 10  # pulls the weight of a rare trait towards 0


def _new_game(number: int, rng: Random) -> Game:
    """Mostly by the default rules. Reverse needs no games of its own, as the search undoes it."""
    options = dict(Game.defaults)
    if number % 5 == 0:
        options |= {name: rng.below(2) for name in ("same", "sum", "combo", "wall", "tiles")}
    return Game(options, Game.make_deal(options, rng))


@dataclass(frozen=True)
class Course:
    games: int

    def learn(self) -> bytes:
        # Only now, so that PyPy can learn the other weights without numpy and numba.
        import numpy as np

        from sim.games.masters import solver

        # The normal equations, in whole numbers, so that the order of adding cannot matter.
        products = np.zeros((len(PAGES), PAGE_SIZE, PAGE_SIZE), np.int64)
        targets = np.zeros((len(PAGES), PAGE_SIZE), np.int64)
        for number in range(self.games):
            rng = Random(number, _STREAM)
            game = _new_game(number, rng)
            while (empty := game.board.count(EMPTY)) > PAGES[0]:
                # The greedier of two moves, as a search meets those most.
                pair = [game.after(RANDOM.choose(game, rng)) for _ in range(2)]
                game = min(pair, key=lambda game: game.owners.count(game.turn))
                if empty - 1 < PAGES[-1] or number % _SLOW == 0:
                    search = Position(game)
                    (hand, other), (mine, theirs) = search.hands, search.owned
                    traits = search.traits(hand, other, mine, theirs)
                    gain = solver.best_lead(game) - mine.bit_count() + theirs.bit_count()
                    page = PAGES.index(empty - 1)
                    np.add.at(products[page], np.ix_(traits, traits), 1)
                    np.add.at(targets[page], traits, CARD * gain)
        weights = np.linalg.solve(products + _RIDGE * np.eye(PAGE_SIZE), targets[..., None])
        return bytes(np.clip(weights.round() + 128, 0, 255).astype(np.uint8))


COURSES = {"masters/weights": Course(games=8000)}
