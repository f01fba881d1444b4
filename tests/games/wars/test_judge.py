"""The network, and the tuner that teaches it."""

import dataclasses
import random

import numpy as np
import pytest

from games.wars import judge
from games.wars.judge import ONE, ROWS, SECOND_UNITS, UNITS, ZERO, View
from games.wars.rules import Game, full_deck
from pocket.core.rules import NOBODY
from sim import BOARD_TREE
from sim.catalog import finished
from sim.games.wars.tuning import COURSES

pytest.importorskip("numba")

from sim.games.wars import network, selfplay


def shipped(players):
    trainer = network.Trainer(ROWS, UNITS, SECOND_UNITS, 1, np.random.RandomState(1))
    weights = np.fromfile(BOARD_TREE / f"assets/wars/weights{players}.bin", np.uint8)
    trainer.weights[:] = (weights.astype(int) - ZERO) / ONE
    return trainer.net


def side_by_side(players, seed):
    """A random deal, by the rules and at the tuner's table, before each move."""
    rng = random.Random(seed)
    deck = np.array(rng.sample(full_deck(players), len(full_deck(players))))
    game = Game(Game.defaults | {"players": players}, bytes(deck.tolist()))
    table = np.zeros(1, selfplay.TABLE)[0]
    selfplay.deal(table, deck, players)
    while game.turn != NOBODY:
        yield game.seen(game.turn), table
        index = rng.randrange(len(game.legal()))
        game.play(game.legal()[index])
        selfplay.play(table, index)
        if not game.trick:
            selfplay.draw(table, deck)
    assert table["scores"].tolist()[: game.sides] == game.scores()[: game.sides]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_tuner_sees_and_rates_a_position_as_the_board_does(players):
    net = shipped(players)
    for seed in range(6):
        for seen, table in side_by_side(players, seed):
            selfplay.best(net, table)
            view = vars(View(seen))
            assert view == {name: table[name].tolist() for name in view}
            ratings = finished(judge.rate(seen))
            assert ratings == pytest.approx(net["outputs"][: len(ratings), 0] * ONE, abs=1.01)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_two_kinds_of_trait_share_a_row(players):
    kinds = [*range(8), 8, 8, 8, 9, 9, 9, 10, 10, 10, 11, 12, 13, 14, 14, *range(15, 19)]
    used = set()
    for seed in range(60):
        for seen, _ in side_by_side(players, seed):
            view = View(seen)
            rows = judge.position_traits(view) + judge.card_traits(view, 0)
            used |= set(zip(rows, kinds, strict=True))
    assert sorted(used) == sorted(used, key=lambda pair: pair[::-1])
    assert len(dict(used)) == len(used) and min(used)[0] >= 0 and max(used)[0] < ROWS


def test_the_slopes_are_those_of_the_output():
    trainer = network.Trainer(5, 32, 32, 1, np.random.RandomState(2))
    net, places = trainer.net, range(0, len(trainer.weights), 7)

    def output(place, change):
        kept = trainer.weights[place]
        trainer.weights[place] += change
        network.share(net, (0, 1))
        network.forward(net, 0, (3,))
        trainer.weights[place] = kept
        return net["outputs"][0, 0]

    measured = [(output(place, 1e-4) - output(place, -1e-4)) / 2e-4 for place in places]
    output(0, 0)
    net["wishes"][0] = 1
    network.backward(net, 0, (3,))
    network.backward_shared(net, (0, 1))
    assert max(measured) > 0.01
    assert measured == pytest.approx(trainer.slopes[places], abs=1e-3)


def test_the_tuner_learns_the_same_weights_every_time():
    course = dataclasses.replace(COURSES["wars/weights3"], games=320)
    weights = course.learn()
    assert course.learn() == weights != dataclasses.replace(course, games=0).learn()
    assert len(weights) == (BOARD_TREE / "assets/wars/weights3.bin").stat().st_size
