import pickle
from itertools import combinations_with_replacement

import pytest

from games.dice.pools import EARTH, how_many, move_of, pool_of
from games.dice.rules import AIM, EARNED, OUT, POOL, SCORED, Game, dice_for
from pocket.core.rng import Random
from pocket.core.rules import NOBODY
from tests.games.dice.positions import position, replay
from tests.games.tables import played, random_deal

# With Water mages who all pick Earth, a contest uses two rolls.
TIE, ATTACKER_WINS, DEFENDER_WINS = [0, 0], [1, 0], [0, 1]


def test_dice_are_earned_at_doubling_points():
    points = (0, 24, 25, 49, 50, 99, 100, 199, 200, 400, 6399)
    assert [dice_for(each) for each in points] == [1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 9]


@pytest.mark.parametrize("count", range(1, 10))
def test_every_pool_has_its_own_move(count):
    every = [bytes(pool) for pool in combinations_with_replacement(range(4), count)]
    assert sorted(map(move_of, every)) == list(range(how_many(count)))
    assert all(pool_of(move_of(pool[::-1]), count) == pool for pool in every)
    assert how_many(count) <= 255


def test_move_numbers_never_change():
    names = ["".join("WAFE"[element] for element in pool_of(move, 2)) for move in range(10)]
    assert " ".join(names) == "WW WA WF WE AA AF AE FF FE EE"


@pytest.mark.parametrize(("players", "target"), [(2, 150), (3, 100), (4, 75)])
def test_the_usual_target(players, target):
    assert position("W" * players).target == target


@pytest.mark.parametrize("seed", range(10))
def test_the_highest_opening_die_names_the_primary(seed):
    options = {**Game.defaults, "players": 4}
    game = Game(options, Game.make_deal(options, Random(seed)))
    for seat, primary in enumerate(game.primaries):
        numbers = game.opening[seat]
        assert numbers[primary] == max(numbers)


def test_primaries_can_be_chosen():
    game = position(None, moves="*E *E *A", choose=True, players=3)
    assert (list(game.primaries), game.turn, game.phase) == ([3, 3, 1], 0, POOL)


def test_a_tie_scores_nothing():
    game = position("WW", rolls=TIE, moves="E E")
    assert (game.points, game.wins, game.turn) == ([0, 0], [0, 0], 1)


def pairs(primaries, points, count):
    games = (position(primaries, points, [0] * 99, "E E " * done) for done in range(count))
    return " ".join(f"{game.attacker}{game.defender}" for game in games)


def test_roles_rotate_evenly():
    assert pairs("WW", None, 3) == "01 10 01"
    assert pairs("WWW", None, 7) == "01 12 20 02 10 21 01"
    assert pairs("WWWW", None, 13) == "01 12 23 30 02 13 20 31 03 10 21 32 01"


def test_the_rotation_skips_those_who_are_out():
    game = position("WWWW", [50, 0, 50, 50], [0] * 99)
    order = []
    for _ in range(7):
        order.append(f"{game.attacker}{game.defender}")
        game.play(19)
        game.play(19)
    assert " ".join(order) == "23 30 02 20 03 32 23"


@pytest.mark.parametrize(
    ("rolls", "attacker", "targets"),
    [(DEFENDER_WINS, 0, [1, 2, 3]), (ATTACKER_WINS, 2, [1, 3]), (TIE, 2, [1, 3])],
)
def test_the_loser_attacks_anyone_but_the_previous_attacker(rolls, attacker, targets):
    game = position("WWWW", rolls=rolls, moves="@2 E E", order="loser")
    assert (game.phase, game.turn, list(game.legal())) == (AIM, attacker, targets)


def test_a_lone_target_needs_no_move():
    game = position("WWW", rolls=ATTACKER_WINS, moves="@2 E E", order="loser")
    assert (game.phase, game.attacker, game.defender) == (POOL, 2, 1)


def test_the_previous_attacker_is_the_target_when_nobody_else_is_left():
    game = position("WWW", [50, 0, 25], [5] * 5, "EEE EE", order="loser")
    assert (game.phase, game.attacker, game.defender) == (POOL, 2, 0)


def test_a_loser_who_is_knocked_out_passes_the_attack_on():
    game = position("WWW", [49, 0, 25], [0] * 3, "@1 EE", order="loser")
    assert game.play(move_of([EARTH])) == [(POOL, 1), (SCORED, 0), (EARNED, 0), (OUT, 1)]
    assert game.dice[0] == 3
    assert (game.standing, game.attacker) == ([0, 2], 2)


def test_with_two_the_attacker_alternates_whatever_the_order():
    assert position("WW", rolls=DEFENDER_WINS, moves="E E", order="loser").turn == 1


def test_knock_out_can_be_turned_off():
    assert position("WW", [49, 0], [0] * 3, "EE E").turn == NOBODY
    game = position("WW", [49, 0], [0] * 3, "EE E", knockout=False)
    assert (game.turn, game.dice[0], game.dice[1]) == (1, 3, 1)


def test_level_gives_all_the_leaders_dice_and_puts_nobody_out():
    game = position("WWW", [0, 60, 24], level=True)
    assert ([game.dice[seat] for seat in range(3)], game.standing) == ([3, 3, 3], [0, 1, 2])


def test_under_level_only_a_new_die_for_all_is_announced():
    behind = position("WW", [24, 30], [1, 0, 0, 0], "EE", level=True)
    ahead = position("WW", [24, 0], ATTACKER_WINS, "E", level=True)
    assert behind.play(move_of([EARTH] * 2)) == [(POOL, 1), (SCORED, 0)]
    assert ahead.play(move_of([EARTH])) == [(POOL, 1), (SCORED, 0), (EARNED, 0)]
    assert ahead.dice[1] == 2


def test_nobody_sees_the_attackers_pool_or_the_rolls_to_come():
    games = [position("FE", rolls=[face] * 9, moves=pool) for face, pool in ((0, "W"), (5, "F"))]
    for seat in (1, NOBODY):
        assert pickle.dumps(games[0].seen(seat)) == pickle.dumps(games[1].seen(seat))
    assert games[1].seen(0).laid == 2
    assert replay("FE").game.play(0) == replay("FE").game.play(3)
    seen = Game(Game.defaults, Game.make_deal(Game.defaults, Random(1))).seen(0)
    assert (seen.luck.rng, seen.luck.faces) == (None, b"")


@pytest.mark.parametrize("order", [0, 1])
def test_the_longest_matches_fit_a_save(order):
    options = {**Game.defaults, "players": 4, "level": 1, "target": 300, "order": order}
    for seed in range(10):
        deal, moves = random_deal("dice", options, seed)
        assert max(played("dice", options, deal, moves).points) >= 300
        assert len(moves) < 600
