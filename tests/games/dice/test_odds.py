from array import array
from itertools import product

import pytest

from games.dice.odds import HIGHEST, MOST_DICE, SURE, read_odds, rolled, tenths
from games.dice.rules import FACES, dice_for, move_of
from sim import BOARD_TREE
from tests.games.tables import offered

WATER, AIR, FIRE, EARTH = range(4)


@pytest.fixture(autouse=True)
def _on_the_drive(monkeypatch):
    monkeypatch.chdir(BOARD_TREE)


def totals(pool, primary):
    """Of every way that the dice can fall."""
    dice = []
    for element in pool:
        faces = FACES[6 * element : 6 * element + 6]
        dice.append(list(map(max, product(faces, faces))) if element == primary else faces)
    return list(map(sum, product(*dice)))


@pytest.mark.parametrize(
    ("die", "other", "in_36"),
    [(AIR, WATER, 24), (FIRE, AIR, 24), (EARTH, FIRE, 24), (WATER, EARTH, 24), (EARTH, AIR, 18),
     (FIRE, WATER, 20)],
)  # fmt: skip
def test_the_odds_that_the_rules_state(die, other, in_36):
    assert read_odds((die + 1) % 4, 1, 1)[8 * die + other] == round(100 * in_36 / 36)


@pytest.mark.parametrize(
    ("pool", "primary", "count"),
    [((FIRE,), FIRE, 1), ((AIR, FIRE), FIRE, 2), ((WATER, AIR, EARTH), EARTH, 2),
     ((WATER, WATER, AIR, FIRE, FIRE), EARTH, 2), ((AIR,), AIR, 2)],
)  # fmt: skip
def test_the_table_agrees_with_counting_every_roll(pool, primary, count):
    mine, row = totals(pool, primary), read_odds(primary, len(pool), count)[8 * move_of(pool) :]
    for index, (twice, element) in enumerate(product((False, True), range(4))):
        theirs = totals((element,) * count, element if twice else None)
        wins = sum(mine.count(total) * sum(total > each for each in theirs) for total in set(mine))
        exact = 100 * wins / len(mine) / len(theirs)
        assert abs(row[index] - (exact if exact in (0, 100) else min(99, max(1, exact)))) <= 0.5
    assert abs(tenths(pool, primary) - 10 * sum(mine) / len(mine)) <= 0.5


def test_the_table_covers_every_target_on_offer():
    assert dice_for(max(offered("dice")["target"]) - 1) <= MOST_DICE
    assert len(read_odds(EARTH, MOST_DICE, MOST_DICE)) == 8 * 56


@pytest.mark.parametrize("twice", [False, True])
def test_rolling_a_certainty_gives_the_chances_of_a_die(twice):
    edge = [0] * HIGHEST
    every = totals((FIRE,), FIRE if twice else None)
    chances = rolled(array("H", [*edge, SURE, *edge]), FIRE, twice)
    assert list(chances) == [SURE * every.count(total) // len(every) for total in range(25)]


def test_only_what_is_certain_shows_as_0_or_100():
    # Five Water dice can total 5 and lose to one Earth; five Earth make at least 50.
    assert read_odds(WATER, 5, 1)[8 * move_of((WATER,) * 5) + EARTH] == 99
    assert read_odds(WATER, 5, 1)[8 * move_of((EARTH,) * 5) + EARTH] == 100
    assert read_odds(FIRE, 1, 5)[8 * move_of((FIRE,)) + 4 + WATER] == 1
    assert read_odds(FIRE, 1, 5)[8 * move_of((FIRE,)) + EARTH] == 0
