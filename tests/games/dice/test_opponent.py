from statistics import fmean

import pytest

from games.dice.odds import SURE
from games.dice.opponent import candidates, habit, mix, think
from games.dice.payoffs import estimate, payoffs
from games.dice.pools import bonus, spell_of
from pocket.core.rng import Random
from pocket.core.rules import ADEPT, BOLD, CAREFUL, MASTER, NOVICE, SLY, STEADY
from sim.catalog import best_move, finished
from sim.games.dice.art.odds import ways
from tests.games.dice.positions import position

ADDED = {"level": True, "bets": True, "blends": True, "target": 300}


def picks(game, level, style=STEADY, count=60, **quirks):
    seen = game.seen(game.turn)
    return [finished(think(seen, level, Random(seed), style, **quirks)) for seed in range(count)]


def mixed(game):
    """The master's picks, each as often as it plays it."""
    counts = finished(mix(game.seen(game.turn)))
    return [game.pick(game.turn, move) for move, count in counts.items() for _ in range(count)]


def after(*pools):
    """Seat 0 is to move, and seat 1 has picked these."""
    game = position("FA", [50, 50], **ADDED)
    game.picks[1] = tuple((bytes(map("WAFE".index, pool)), 0) for pool in pools)
    return game


def test_the_novice_picks_anything_and_the_adept_favours_its_primary():
    game = position("FE")
    assert set(picks(game, NOVICE)) == {0, 1, 2, 3}
    assert picks(game, NOVICE).count(2) < 25 < picks(game, ADEPT).count(2) < 55


def test_the_master_mixes_when_a_habit_could_be_countered():
    assert len(set(mixed(position("EE", [24, 24])))) >= 3


def test_one_point_from_the_goal_the_worth_is_the_chance_of_winning():
    seen = position("WW", [24, 24]).seen(0)
    [[fire_against_air]] = finished(payoffs(seen, [b"\2"], [b"\1"]))
    assert fire_against_air == SURE * 24 // 36


@pytest.mark.parametrize("primaries", ["WW", "AA", "FF", "EE"])
@pytest.mark.parametrize("points", [0, 20, 45, 140])
def test_between_equals_no_answer_gains_much_on_the_masters_mix(primaries, points):
    seen = position(primaries, [points, points]).seen(0)
    counts = finished(mix(seen))
    pools = [seen.pick(0, move)[0] for move in counts]
    for row in finished(payoffs(seen, pools, candidates(seen, 1))):
        assert fmean(row, counts.values()) > 0.48 * SURE


@pytest.mark.parametrize("primaries", ["WW", "AA", "FF", "EE"])
def test_nor_with_blends_and_bets(primaries):
    game = position(primaries, [50, 50], **ADDED)
    mine, every = mixed(game), [game.pick(1, move)[0] for move in range(20)]
    rows = {pick: finished(estimate(game, 1, every, pick)) for pick in set(mine)}
    assert max(fmean(column) for column in zip(*(rows[pick] for pick in mine))) < 10  # 1 VP


def test_the_estimate_is_near_the_truth_even_with_45_vp_at_stake():
    game, theirs = position("FA", [50, 50], **{**ADDED, "target": 999}), b"\1\1\3"
    pools = candidates(game, 0)
    values = finished(estimate(game, 0, pools, (theirs, 1)))
    errors = []
    for index, pool in enumerate(pools):
        shift = bonus(pool, theirs, True) - bonus(theirs, pool, True) + 12 - 6
        leads = [
            (mine - other + shift, count * weight)
            for mine, count in enumerate(ways(pool, 2)) if count
            for other, weight in enumerate(ways(theirs, 1)) if weight
        ]  # fmt: skip
        nets = [lead + 18 * (lead > 0) - 45 * (lead < 0) for lead, _ in leads]
        errors.append(abs(values[3 * index + 2] / 10 - fmean(nets, [ways for _, ways in leads])))
    assert fmean(errors) < 3 and max(errors) < 8


def test_the_master_punishes_a_habit_and_not_one_pick():
    def gained(game):
        return fmean(bonus(pool, b"\1\1\1", True) for pool, _ in mixed(game))

    assert gained(after("WAA", "FFE", "AAA")) < 18
    assert gained(after("AAA", "AAA", "AAA", "AAA")) == 24


def test_a_habit_outlasts_a_new_die_and_is_dropped_when_broken():
    assert habit(after("AF", "AF", "AF", "AF")) == ((b"\1\1\2", 0), 8)
    assert habit(after("AAF", "AAF", "AAF", "EEE"))[1] == 0
    assert habit(after("A", "A", "A", "A"))[1] == 0


@pytest.mark.parametrize("level", [NOVICE, MASTER])
def test_the_bold_bet_more_than_the_careful(level):
    game = position("AA", [25, 25], **ADDED)
    bold, careful = (
        fmean(game.pick(0, move)[1] for move in picks(game, level, style, 30))
        for style in (BOLD, CAREFUL)
    )
    assert bold > careful + 0.15


def test_the_sly_repeat_themselves_less():
    game = position("FE", rolls=[0] * 9, moves="F E E")
    assert picks(game, NOVICE, SLY).count(2) < picks(game, NOVICE).count(2) / 2


@pytest.mark.parametrize(("floor", "least", "most"), [(1, 60, 60), (5, 30, 48), (9, 8, 28)])
def test_the_lower_a_foe_lives_the_more_it_casts_its_favourite_spell(floor, least, most):
    game = position("AF", [50, 50], moves="AAA", **ADDED)
    game.options["floor"] = floor
    spells = [spell_of(game.pick(1, move)[0]) for move in picks(game, NOVICE, spell=0b11)]
    assert least <= spells.count(0b11) <= most


def test_a_hint_on_the_first_floor_answers_the_foes_one_trick():
    game = position("AW", hp=True, level=True)
    game.options["floor"] = 1
    assert set(picks(game, MASTER)) == {1}  # Air


def test_a_foe_has_a_style_as_well_as_a_spell():
    game = position("AF", [50, 50], moves="AAA", **ADDED)
    game.options["floor"] = 5
    assert picks(game, NOVICE, BOLD, spell=0b11) != picks(game, NOVICE, CAREFUL, spell=0b11)


def test_the_master_attacks_the_weakest():
    assert set(picks(position("FFEF", [30, 30, 0, 30], order="loser"), MASTER)) == {2}
    wounded = position("FFF", gear={"hp": [50, 50, 5]}, order="loser", hp=True)
    assert set(picks(wounded, MASTER)) == {2}


@pytest.mark.parametrize("options", [{}, {"bets": True, "blends": True, "hp": True}])
def test_the_master_copes_with_the_largest_pool(options):
    seen = position("AW", [6000, 6000], target=6400, **options).seen(0)
    assert best_move("dice", seen, MASTER, Random(1)) in seen.legal()
