"""How the weights of Elemental's draft are learned: a least-squares fit to masters' scores."""

from dataclasses import dataclass

from games.elemental.opponent import DRAFT_WEIGHTS, ZERO, prospects
from games.elemental.rules import Game
from games.tricks.rules import suit_of
from pocket.core.rng import Random
from pocket.core.rules import MASTER, NOBODY
from sim.bench.matchups import computer

_STREAM = 77  # no benchmark deals from it
_TENTHS = 10


def _play(number: int) -> list[tuple[list[int], int]]:
    """Each master's prospects and score, when the affinities are of suits drawn at random."""
    rng, master = Random(number, _STREAM), computer("elemental", MASTER)
    options = Game.defaults | {"players": 4, "draft": 1}
    game = Game(options, Game.make_deal(options, rng))
    hopes = {}
    while game.choosing():
        suits = sorted(set(map(suit_of, game.legal())))
        suit = suits[rng.below(len(suits))]
        cards = [card for card in game.legal() if suit_of(card) == suit]
        card = cards[rng.below(len(cards))]
        hopes[game.turn] = prospects(game.hands[game.turn], card)
        game.play(card)
    while game.turn != NOBODY:
        game.play(master.choose(game.seen(game.turn), rng))
    return [(hopes[seat], score) for seat, score in enumerate(game.scores())]


@dataclass(frozen=True)
class DraftCourse:
    games: int

    def learn(self) -> bytes:
        import numpy as np  # only now, so that PyPy can learn the other weights without it

        samples = [sample for number in range(self.games) for sample in _play(number)]
        counts = [[places.count(place) for place in range(DRAFT_WEIGHTS)] for places, _ in samples]
        weights = np.linalg.lstsq(counts, [_TENTHS * score for _, score in samples], rcond=None)[0]
        return bytes(np.clip(weights.round() + ZERO, 0, 255).astype(np.uint8))
