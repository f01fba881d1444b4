import random
from array import array
from itertools import product
from statistics import fmean, pvariance

import pytest

from games.dice.odds import HIGHEST, SURE, percents, rolled, tenths, variance
from games.dice.pools import bonus
from games.dice.rules import MOST_DICE, dice_for
from sim import BOARD_TREE
from sim.games.dice.art.odds import faces, ways
from tests.games.dice.positions import position
from tests.games.tables import offered

WATER, AIR, FIRE, EARTH = range(4)


@pytest.fixture(autouse=True)
def _on_the_drive(monkeypatch):
    monkeypatch.chdir(BOARD_TREE)


def totals(kind, twice):
    """Of every way that one die can fall."""
    return list(map(max, product(faces(kind), repeat=2))) if twice else faces(kind)


@pytest.mark.parametrize(
    ("die", "other", "in_36"),
    [(AIR, WATER, 24), (FIRE, AIR, 24), (EARTH, FIRE, 24), (WATER, EARTH, 24), (EARTH, AIR, 18),
     (FIRE, WATER, 20)],
)  # fmt: skip
def test_the_odds_that_the_rules_state(die, other, in_36):
    game = position("WAFE"[die - 1] + "WAFE"[other - 1])
    assert percents(game, bytes((die,)), 0)[other] == round(100 * in_36 / 36)


@pytest.mark.parametrize("seed", range(40))
def test_the_odds_shown_agree_with_counting_every_roll(seed):
    rng = random.Random(seed)
    points, blends = rng.choices((0, 25, 50, 100, 200), k=2), seed % 2 == 0
    game = position(rng.choices("WAFES", k=2), points, bets=True, blends=blends, hp=True)
    pool, bet = game.pick(0, rng.choice(game.legal()))
    mine = ways(pool, game.primaries[0])
    for kind, shown in percents(game, pool, bet).items():
        other = bytes([kind] * game.dice[1])
        theirs = ways(other, game.primaries[1])
        lead = 2 * bet * len(pool) + bonus(pool, other, blends) - bonus(other, pool, blends)
        wins = sum(count * theirs[: max(0, total + lead)].sum() for total, count in enumerate(mine))
        every = mine.sum() * theirs.sum()
        if wins in (0, every):
            assert shown == 100 * wins // every
        else:
            assert abs(shown - min(99, max(1, 100 * wins / every))) <= 0.51


@pytest.mark.parametrize(("kind", "twice"), list(product(range(6), (False, True))))
def test_each_dies_mean_and_variance(kind, twice):
    every, primary = totals(kind, twice), min(kind, 4) if twice else 9
    assert abs(tenths(bytes([kind] * 100), primary) - 1000 * fmean(every)) <= 0.51
    assert abs(variance(bytes([kind]), primary) - pvariance(every)) <= 0.51


def test_the_table_covers_every_target_on_offer():
    assert dice_for(max(offered("dice")["target"]) - 1) <= MOST_DICE


@pytest.mark.parametrize("twice", [False, True])
def test_rolling_a_certainty_gives_the_chances_of_a_die(twice):
    edge, every = [0] * HIGHEST, totals(FIRE, twice)
    chances = rolled(array("H", [*edge, SURE, *edge]), FIRE, twice)
    assert list(chances) == [SURE * every.count(total) // len(every) for total in range(25)]


def test_only_what_is_certain_shows_as_0_or_100():
    # Five Water dice can total 5 and lose to one Earth; five Earth make at least 50.
    ahead, behind = (
        position(*seats, knockout=False, target=300)
        for seats in (("WF", [200, 0]), ("FF", [0, 200]))
    )
    assert [percents(ahead, bytes([kind] * 5), 0)[EARTH] for kind in (WATER, EARTH)] == [99, 100]
    assert [percents(behind, bytes([FIRE]), 0)[kind] for kind in (WATER, EARTH)] == [1, 0]
