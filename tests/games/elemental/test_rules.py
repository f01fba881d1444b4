import pytest

from games.elemental.rules import Game, full_deck
from pocket.core.rng import Random
from pocket.core.rules import HIDDEN, NOBODY
from tests.games.tables import played, random_deal
from tests.games.tricks.helpers import cards, elemental, legal_names, position

HANDS = ("D1 F5 W9 L3", "D2 F9 W2 ARCH", "D3 F2 W5 PFW", "D4 F7 W1 PLD")
LAID = "D1 D2 D3 D4 "
# Seat 1 holds neither Fire nor Water.
VOID = "D2 A1 A2 A3 A4 A5 A6 A7 A8 A9 A10 E1 E2 E3 E4 "


@pytest.mark.parametrize(
    ("players", "size", "specials"), [(3, 21, 3), (4, 16, 4), (5, 12, 0), (6, 10, 0)]
)
def test_everything_is_dealt_evenly(players, size, specials):
    options = Game.defaults | {"players": players}
    game = Game(options, Game.make_deal(options, Random(1)))
    assert [len(hand) for hand in game.hands] == [size] * players
    assert sorted(b"".join(game.hands)) == list(range(60 + specials))


@pytest.mark.parametrize(
    ("trick", "winner"),
    [
        ("F5 F9 F2 F7", 1),
        ("F5 W2 W5 W1", 0),
        ("W9 F9 W5 F7", 0),
        ("F5 W2 PFW:W W1", 1),  # the whole trick turns
        ("F5 F9 PFW:W F7", 2),  # zero beats a negative
        ("F5 F9 PFW:F F7", 1),
        ("F5 ARCH:F5 F2 W1", 0),  # of equal values, the earlier
        ("F5 ARCH:F7 F2 F7", 1),
        ("F5 ARCH:W10 F2 W1", 0),  # the Arch does not change what is positive
        ("F5 ARCH:W10 PFW:W W1", 1),
    ],
)
def test_who_takes_the_trick(trick, winner):
    game = position(elemental(HANDS, LAID + trick))
    assert (game.turn, len(game.piles[winner])) == (winner, 4)


def test_an_affinity_is_an_ordinary_card():
    assert "ARCH" not in {
        name[:4] for name in legal_names("elemental", position(elemental(HANDS, "D1")))
    }


def test_the_arch_alone_obliges_its_holder_to_follow():
    game = position(elemental(("D1 F5", VOID + "ARCH", "D3", "D4"), LAID + "F5"))
    assert legal_names("elemental", game) == {f"ARCH:{s}{n}" for s in "FW" for n in range(1, 11)}


def test_so_does_the_pairs_paradox():
    game = position(elemental(("D1 F5", VOID + "PFW", "D3", "D4"), LAID + "F5"))
    assert legal_names("elemental", game) == {"PFW:F", "PFW:W"}


def test_a_paradox_thrown_on_another_pair_does_nothing():
    game = position(elemental(("D1 F1", VOID + "PLD", "D3 W3", "D4 W4"), LAID + "F1 PLD W3 W4"))
    assert game.turn == 0
    assert list(game.voids) == [0, 1, 0, 0]


def test_a_led_arch_may_be_any_card():
    game = position(elemental(("D1 ARCH", "D2", "D3", "D4"), LAID))
    assert sum(name.startswith("ARCH") for name in legal_names("elemental", game)) == 60


@pytest.mark.parametrize(
    ("affinity", "score"), [("F1", 5), ("W1", 1), ("A1", 3), ("L1", 6), ("D1", 0)]
)
def test_the_score_counts_the_pile_and_the_affinity_card(affinity, score):
    game = position(elemental(HANDS, LAID))
    game.affinities = cards(affinity) + game.affinities[1:]
    game.piles[0] = cards("L2 L3 L4 D5 F2 F3 F4 W2 PLD ARCH")
    assert game.score(0) == score


def test_affinities_are_chosen_unseen_and_shown_together():
    assert position(elemental(HANDS, "D1 D2 D3")).seen(1).affinities == bytes((HIDDEN, 51, HIDDEN))
    assert position(elemental(HANDS, LAID)).seen(NOBODY).affinities == cards(LAID)


def test_closed_affinities_stay_hidden_until_the_scoring():
    options = Game.defaults | {"closed": 1}
    deal, moves = random_deal("elemental", options, 2)
    seen = played("elemental", options, deal, moves[:-1]).seen(0)
    assert seen.affinities == bytes((moves[0], HIDDEN, HIDDEN, HIDDEN))
    assert played("elemental", options, deal, moves).seen(NOBODY).affinities == bytes(moves[:4])


@pytest.mark.parametrize(("option", "deals"), [(1, 1), (3, 3), (0, 5)])
def test_an_extended_game_lasts_its_deals(option, deals):
    game = Game({"players": 5, "closed": 0, "deals": option}, bytes(full_deck(5)))
    assert [game.ends_match([0] * 5, count) for count in (deals - 1, deals)] == [False, True]


@pytest.mark.parametrize(
    ("players", "deal"), [(4, bytes(64)), (3, bytes(range(64))), (2, bytes(range(64)))]
)
def test_an_impossible_deal_is_refused(players, deal):
    with pytest.raises(ValueError, match="impossible deal"):
        Game({"players": players}, deal)


def test_a_seed_names_the_same_deal_for_ever():
    assert Game.make_deal(Game.defaults, Random(1))[:8] == cards("L9 E3 F9 F4 L5 W9 F10 E5")
