import pytest

from games.dice.feats import earned
from games.dice.rules import Game
from pocket.core.match import Match, Player
from tests.games.dice.positions import replay
from tests.games.tables import lines


def feats(*arguments, **options):
    """Seat 0's, in a match that these moves finish."""
    given = replay(*arguments, **options)
    match = Match(Game, given.options, [Player(0), Player(1)])
    match.start(given.deal)
    for move in given.moves:
        match.play(move)
    assert match.is_over()
    keys = earned(match, 0)
    assert set(keys) <= {line[0] for line in lines("dice/feats")}
    return keys


def test_twice_lucky():
    assert "twice" in feats("FW", None, [5, 5, 0], "F E", target=5)
    assert "twice" not in feats("FW", None, [5, 4, 0], "F E", target=5)


@pytest.mark.parametrize(("bet", "done"), [("+", True), ("", False)])
def test_landslide(bet, done):
    rolls = [5] * 4 + [0] * 4  # 96 against 12, and the bet
    assert ("gain" in feats("EE", [100, 100], rolls, "FFFF AAAA" + bet, bets=True)) == done


@pytest.mark.parametrize("level", [False, True])
def test_less_is_more(level):
    rolls, moves = ([5, 5, 0, 0], "FF WW") if level else ([5, 0, 0], "F WW")
    assert ("dice" in feats("EE", [24, 25], rolls, moves, target=40, level=level)) != level


@pytest.mark.parametrize(("last", "done"), [("WE", True), ("WF", False)])
def test_alchemist(last, done):
    moves = f"WA FF  EE AF  FE WW  AA {last}"
    gear = {"hp": [9, 4], "armour": [0, 99]}
    keys = feats("EE", [25, 25], [5, 5, 0, 0, 0, 0, 0, 0, 5, 5, 5, 5, 5, 0, 0, 0, 0, 5, 5, 5],
                 moves, gear, hp=True, blends=True)  # fmt: skip
    assert ("blends" in keys) == done


@pytest.mark.parametrize(("bet", "done"), [("++", True), ("+", False)])
def test_all_in(bet, done):
    assert ("bets" in feats("WW", None, [0, 0], f"E{bet} E", bets=True, target=1)) == done


@pytest.mark.parametrize(("start", "done"), [(20, True), (21, False)])
def test_phoenix(start, done):
    rolls = [5] * 4 + [0] * 4
    keys = feats("EE", [start, 100], rolls, "FFFF WWWW", level=True, target=101)
    assert ("points" in keys) == done


@pytest.mark.parametrize(("left", "done"), [(10, True), (11, False)])
def test_by_a_thread(left, done):
    assert ("hp" in feats("WW", None, [5, 0], "E E", {"hp": [left, 1]}, hp=True)) == done


@pytest.mark.parametrize(("rolls", "done"), [([9] * 4 + [0], True), ([0] * 5, False)])
def test_cold_steel(rolls, done):
    assert ("primary" in feats("SW", None, rolls, "X E", {"hp": [1, 1]}, hp=True)) == done
