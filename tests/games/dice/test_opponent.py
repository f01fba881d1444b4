import pytest

from games.dice.odds import SURE
from games.dice.opponent import candidates, mix, payoffs
from pocket.core.rng import Random
from pocket.core.rules import ADEPT, MASTER, NOVICE
from sim.catalog import best_move, finished
from tests.games.dice.positions import position


def picks(game, level):
    return [best_move("dice", game.seen(game.turn), level, Random(seed)) for seed in range(60)]


def test_the_novice_picks_anything_and_the_adept_favours_its_primary():
    game = position("FE")
    assert set(picks(game, NOVICE)) == {0, 1, 2, 3}
    assert picks(game, NOVICE).count(2) < 25 < picks(game, ADEPT).count(2) < 55


def test_the_master_mixes_when_a_habit_could_be_countered():
    assert len(set(picks(position("EE", [24, 24]), MASTER))) >= 3


def test_one_point_from_the_goal_the_worth_is_the_chance_of_winning():
    seen = position("WW", [24, 24]).seen(0)
    [[fire_against_air]] = finished(payoffs(seen, [b"\2"], [b"\1"]))
    assert fire_against_air == SURE * 24 // 36


@pytest.mark.parametrize("primaries", ["WW", "AA", "FF", "EE"])
@pytest.mark.parametrize("points", [0, 20, 45, 140])
def test_between_equals_no_answer_gains_much_on_the_masters_mix(primaries, points):
    seen = position(primaries, [points, points]).seen(0)
    rows = finished(payoffs(seen, finished(mix(seen)), candidates(seen, 1)))
    assert min(sum(row) / len(row) for row in rows) > 0.47 * SURE


def test_the_master_attacks_the_weakest():
    assert set(picks(position("FFEF", [30, 30, 0, 30], order="loser"), MASTER)) == {2}


def test_the_master_copes_with_the_largest_pool():
    seen = position("AW", [6000, 6000], target=6400).seen(0)
    assert best_move("dice", seen, MASTER, Random(1)) in seen.legal()
