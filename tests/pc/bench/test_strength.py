import pytest

from sim.bench import strength
from sim.bench.matchups import RANDOM, Matchup, Player
from tests.games.tables import GAMES


def test_the_interval_is_that_of_a_fair_coin():
    row = strength.summarise(Matchup("duel", RANDOM, RANDOM, goal=0.6), [0, 1] * 1000)
    assert (row["share"], row["interval"], row["met"]) == (0.5, [0.4781, 0.5219], False)


@pytest.mark.parametrize(("teams", "expected"), [(False, [0, 1, 2, 3]), (True, [0, 1, 0, 1])])
def test_seats_rotate(teams, expected):
    seats = []

    def choose(seen, rng):
        seats[-1].add(seen.turn)
        return seen.legal()[0]

    matchup = Matchup("wars", Player("spy", choose), RANDOM, {"players": 4}, teams=teams)
    for number in range(4):
        seats.append(set())
        assert matchup.share(number) in (0, 0.25, 0.5, 1)
    assert seats == [{seat, seat + 2} if teams else {seat} for seat in expected]


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_a_goal_and_a_ladder(game):
    matchups = strength.matchups(game)
    pairs = {(matchup.player.name, matchup.rival.name) for matchup in matchups}
    assert matchups[0].goal and {("master", "adept"), ("adept", "novice")} <= pairs
    report = strength.measure([game], games=2, only="adept against novice", jobs=1)
    assert "adept against novice" in strength.describe(report)
