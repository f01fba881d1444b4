"""The learned weights, and the tuner that makes them."""

import dataclasses
import random
import subprocess
import sys

import pytest

from games.elemental.opponent import ROW
from pocket.core.rng import Random
from pocket.core.rules import MASTER, NOBODY
from sim import BOARD_TREE
from sim.catalog import best_move
from sim.commands.tune import COURSES
from sim.games.elemental.learner import Learner
from sim.records.record import Replay


def test_every_trait_stays_in_its_row_of_the_file():
    name = "elemental/weights"
    course, rng = COURSES[name], random.Random(1)
    size = (BOARD_TREE / "assets" / f"{name}.bin").stat().st_size
    assert size == course.pages * course.rows * ROW
    for _ in range(40):
        game = course.new_game(rng)
        while game.turn != NOBODY:
            rated = list(course.describe(game.seen(game.turn)))
            assert rated == list(course.describe(game)), "the tuner's game gave away a secret"
            for _, page, traits in rated:
                assert 0 <= page < course.pages
                assert len(traits) == course.rows
                assert min(traits) >= 0 and max(traits) < ROW
            game.play(rng.choice(game.legal()))


def test_the_tuner_learns_the_same_weights_every_time():
    course = dataclasses.replace(COURSES["elemental/weights"], games=20)
    weights = Learner(course).run()
    assert len(set(weights)) > 1
    assert Learner(course).run() == weights


def test_the_draft_is_learned_the_same_every_time_and_fills_its_file():
    course = dataclasses.replace(COURSES["elemental/draft"], games=12)
    weights = course.learn()
    assert len(set(weights)) > 1 and course.learn() == weights
    assert len(weights) == (BOARD_TREE / "assets/elemental/draft.bin").stat().st_size


def test_the_tuner_starts_without_numpy():
    program = "import sys; sys.modules['numpy'] = None; import sim.commands.tune"
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize("name", ["wars", "elemental"])
def test_the_weights_are_found_from_any_folder(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game = Replay({"game": name, "seed": 1}).game
    assert best_move(name, game.seen(0), MASTER, Random(1)) in game.legal()
