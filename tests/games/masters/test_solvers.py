"""The PC's solver, the board's proofs, and the benchmark and tuner that rest on them."""

import importlib
import sys

import pytest

from games.masters.proof import prove, wins
from sim import BOARD_TREE
from sim.bench import strength
from sim.bench.matchups import RANDOM
from sim.catalog import finished
from sim.errors import UserError
from sim.games.masters import rivals, tuning
from tests.games.masters.positions import SWITCHES, random_position
from tests.games.masters.test_opponent import reaches

pytest.importorskip("numba", reason="the solver extra has it, on PCs for which it has wheels")
solver = importlib.import_module("sim.games.masters.solver")


def without_spells(game):
    game.frozen = game.freezing = 0
    game.topsy = False
    return game


def test_the_solver_agrees_with_the_rules_under_every_mix():
    for seed in range(2 << len(SWITCHES)):
        game = without_spells(random_position(seed, 1 + seed % 5))
        lead = solver.best_lead(game)
        assert reaches(game, game.turn, lead) and not reaches(game, game.turn, lead + 1), seed


def test_the_solver_refuses_spells():
    game = without_spells(random_position(1, 3))
    game.spells = [1, 0]
    with pytest.raises(ValueError, match="spells"):
        solver.best_lead(game)


def test_a_proof_agrees_with_the_solver_far_from_the_end():
    for seed in range(40):
        game = without_spells(random_position(seed * 101, 6))
        assert finished(prove(game))[0] == solver.best_lead(game), seed


def test_a_proof_allows_for_the_spells_and_hidden_hands_of_both_seats():
    for seed in range(80):
        game = random_position(seed * 101, 1 + seed % 3)
        game.spells = [1 << seed % 8, 1 << seed // 8 % 8]
        game.shown = 0
        lead, move = finished(prove(game))
        assert finished(wins(game, lead + 1)) is None
        winning = finished(wins(game, lead))
        assert not reaches(game, game.turn, lead + 1), seed
        assert all(reaches(game.after(each), game.turn, lead) for each in (move, winning)), seed


def test_an_audit_finds_the_mistakes_of_random_play_and_none_of_perfect_play():
    assert any(rivals.throws_away(5, RANDOM, number) for number in range(20))
    assert not any(rivals.throws_away(5, rivals.PERFECT, number) for number in range(20))


def test_an_audit_with_no_mistakes_still_has_an_interval():
    row = strength.summarise_audit(rivals.AUDITS[-1], [False] * 1000)
    assert (row["share"], row["interval"], row["met"]) == (0, [0, 0.0038], True)


def test_without_numba_the_benchmark_and_the_tuner_name_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "numba", None)
    report = strength.measure(["masters"], games=2, only="perfect", jobs=1)
    assert not report["matchups"] and "pip install numba" in strength.describe(report)
    monkeypatch.delitem(sys.modules, solver.__name__)
    monkeypatch.delattr("sim.games.masters.solver")
    with pytest.raises(UserError, match="numba"):
        tuning.Course(games=1).learn()


def test_the_tuner_learns_the_same_weights_every_time():
    weights = tuning.Course(games=6).learn()
    assert len(set(weights)) > 1 and weights == tuning.Course(games=6).learn()
    size = (BOARD_TREE / "assets/masters/weights.bin").stat().st_size
    assert len(weights) == size
