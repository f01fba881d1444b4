"""Bets, blends and hit points."""

import pickle
from itertools import product

import pytest

from games.dice.pools import bonus
from games.dice.rules import OUT, Game
from pocket.core.match import Match, Player, unpack
from pocket.core.rules import NOBODY
from sim.games.dice.rivals import DEFAULT
from tests.games.dice.positions import position, replay
from tests.games.tables import random_deal


def pool(letters):
    return bytes(map("WAFESX".index, letters))


@pytest.mark.parametrize(
    ("mine", "theirs", "added"),
    [
        ("WA", "FF", 16), ("WWWA", "WAFE", 8), ("WA", "EE", 0), ("AF", "FEE", 16),
        ("FE", "WW", 16), ("WE", "AAA", 24), ("WF", "AA", 0), ("WAFE", "AAAA", 0),
        ("WAF", "EEE", 18), ("WAF", "FEE", 0), ("EE", "WAA", 15), ("EE", "WW", 0), ("E", "WA", 0),
        ("SS", "AA", 14), ("SS", "WA", 0), ("XX", "WA", 8), ("XX", "AA", 0),
        ("WAF", "XXX", 0), ("SS", "XX", 0), ("EE", "SS", 0),
    ],
)  # fmt: skip
def test_what_a_blend_or_a_weapon_adds(mine, theirs, added):
    assert bonus(pool(mine), pool(theirs), True) == added
    assert bonus(pool(mine), pool(theirs), False) == (added if mine[0] in "SX" else 0)


@pytest.mark.parametrize(
    ("moves", "points"),
    [
        ("EE+ EE", [29, 25]),  # 24 against 20
        ("EE++ EE+", [41, 25]),  # 28 against 24, and the loser's 12
        ("FF++ EE++", [25, 63]),  # 20 against 28, and the loser's 30
        ("FF++ EE", [25, 25]),  # a tie costs no bet
    ],
)
def test_a_bet_adds_to_the_total_and_a_lost_one_to_the_rivals_gain(moves, points):
    assert position("WW", [25, 25], [0] * 4, moves, bets=True).points == points


def test_the_attackers_bet_is_as_secret_as_its_pool():
    games = [position("FE", moves=move, bets=True) for move in ("F", "F++")]
    assert pickle.dumps(games[0].seen(1)) == pickle.dumps(games[1].seen(1))


def test_a_blow_costs_hit_points_and_the_target_ends_nothing():
    game = position("WW", [90, 90], [5] * 3 + [0] * 3, "EEE EEE", hp=True, target=100)
    assert (game.points, game.hp, game.turn) == ([105, 90], [100, 85], 1)


def test_the_last_one_standing_wins_whoever_has_more_vp():
    game = position("WW", [0, 60], [5] + [0] * 6, "F", {"hp": [9, 1]}, hp=True, knockout=True)
    assert game.play(game.move_for(pool("WWW"), 0))[2:] == [(OUT, 1)]
    assert game.points[0] < game.points[1]
    assert (game.turn, game.winners()) == (NOBODY, [0])


def test_with_three_play_goes_on_without_the_fallen():
    game = position("WWW", None, [5, 0], "E E", {"hp": [9, 5, 9]}, hp=True)
    assert (game.standing, game.attacker, game.defender) == ([0, 2], 2, 0)


@pytest.mark.parametrize(("edge", "armour", "blow"), [(3, 0, 8), (0, 3, 2), (1, 9, 1)])
def test_gear_changes_a_blow_but_never_cancels_it(edge, armour, blow):
    gear = {"edge": [edge, 0], "armour": [0, armour]}
    assert position("WW", None, [5, 0], "E E", gear, hp=True).hp == [200, 200 - blow]


def test_only_a_fighter_rolls_a_weapon_twice():
    game = position("SF", None, [0, 1, 9, 9, 7, 7], "X S", hp=True)
    throws = [(throw.rolls, throw.total, throw.gain) for throw in game.last]
    assert throws == [([(3, 20)], 20, 4), ([(16, 0)], 16, 0)]


def test_a_fighter_casts_nothing():
    legal = replay("SF", [25, 0], hp=True, bets=True).report()["legal"]
    assert legal == ["SS", "SS+", "SS++", "XX", "XX+", "XX++"]


@pytest.mark.parametrize(("bets", "blends", "hp"), list(product((False, True), repeat=3))[1:])
def test_with_any_addition_every_move_of_the_most_dice_fits_a_byte(bets, blends, hp):
    game = position("FE", [6000, 6000], target=6400, bets=bets, blends=blends, hp=hp)
    assert len(game.legal()) == (56 + 2 * hp) * (1 + 2 * bets)
    assert all(game.move_for(*game.pick(0, move)) == move for move in game.legal())


def test_a_match_saved_without_the_additions_has_none():
    match = Match(Game, {"level": 1}, [Player(0), Player(1)])
    match.start(bytes([0, 0, 0, 0, 0, 0, 1, 5, 0]))
    match.moves += b"\3\3"
    game = unpack(Game, match.pack()).game
    assert (game.points, len(game.legal())) == ([5, 0], 4)


def test_a_default_match_saves_small():
    for seed in range(50):
        match = Match(Game, DEFAULT, [Player(0, 51), Player(3, 50)])
        match.deal, match.moves = random_deal("dice", match.options, seed)
        match.moves = bytes(match.moves)
        assert len("...dice.match") + len(match.pack()) < 300
