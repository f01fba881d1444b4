import pytest

from games.tricks.rules import DRAWN, PLAYED, TAKEN
from games.wars.rules import FAME, Game
from pocket.core.rng import Random
from pocket.core.rules import HIDDEN, NOBODY
from tests.games.tables import played, random_deal
from tests.games.tricks.helpers import cards, position, wars


def test_fame_by_strength():
    assert list(FAME[:10]) == [0, 0, 0, 0, 0, 2, 3, 4, 10, 11]
    assert sum(FAME) == 120


@pytest.mark.parametrize(
    ("trick", "winner"),
    [
        ("F3 F4", 1),
        ("F3 W10", 0),
        ("F10 E1", 1),
        ("E2 F10", 0),
        ("F10 E2 E5 F9", 2),
        ("W1 A10 F10 W2", 3),
    ],
)
def test_who_takes_a_trick_when_earth_is_dominant(trick, winner):
    assert position(wars("A1 A2 A3 A4 A5 A6 E4")).best(cards(trick)) == winner


def test_the_winner_draws_first_and_leads():
    game = position(wars("F1 F9 W1 W2 A1 A2 E4 A9 A10", "F1"))
    assert game.play(8) == [(PLAYED, 1, 8), (TAKEN, 1), (DRAWN, 1), (DRAWN, 0)]
    assert game.hands == [cards("W1 A1 A10"), cards("W2 A2 A9")]
    assert (game.turn, game.scores()) == (1, [0, 10])


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_face_up_card_is_drawn_last_and_all_know_by_whom(players):
    options = {"players": players, "target": 0, "open": 0}
    deal, moves = random_deal("wars", options, 3)
    game = played("wars", options, deal, moves[: -3 * players])
    holder = (game.leader - 1) % players
    assert not game.stock
    assert game.hands[holder][-1] == deal[3 * players]
    assert game.seen(NOBODY).hands[holder] == bytes((HIDDEN, HIDDEN, deal[3 * players]))


def test_a_seat_sees_only_its_hand_and_the_face_up_card():
    seen = position(wars("F1 F9 W1 W2 A1 A2 E4")).seen(1)
    assert seen.hands == [bytes([HIDDEN] * 3), cards("F9 W2 A2")]
    assert seen.stock == bytes([HIDDEN] * 33) + cards("E4")


@pytest.mark.parametrize(
    ("piles", "scores", "banked"),
    [
        (["F10 W10 A10 E10 F9 W9", "A9"], [64, 10], [4, 0]),
        (["F10 W10 A10 E10 F9 W6 W8", "A9"], [60, 10], [0, 0]),
        (["F9", "F10 W10 A10 E10", "A9"], [10, 44, 10], [0, 4, 0]),
        (["F10 W10 F9 W9", "F8", "A10 E10 A9 E9"], [42, 4, 42], [2, 0, 2]),
        (["F8", "F10 W10 A10", "", "E10 F9 W9"], [4, 64, 4, 64], [0, 4, 0, 4]),
    ],
)
def test_scores_and_what_the_winner_banks(piles, scores, banked):
    game = position(wars("", players=len(piles)))
    game.piles = [cards(pile) for pile in piles]
    assert (game.scores(), game.banked()) == (scores, banked)


@pytest.mark.parametrize(
    ("target", "total", "over"), [(60, 59, False), (60, 60, True), (0, 0, True)]
)
def test_a_set_ends_at_its_target(target, total, over):
    options = {"players": 2, "target": target}
    assert Game(options, Game.make_deal(options, Random(1))).ends_match([0, total], 9) is over


@pytest.mark.parametrize(
    ("players", "deal"),
    [(4, bytes(40)), (4, bytes(range(39))), (3, bytes(range(40))), (5, bytes(range(40)))],
)
def test_an_impossible_deal_is_refused(players, deal):
    with pytest.raises(ValueError, match="impossible deal"):
        Game({"players": players}, deal)


def test_a_seed_names_the_same_deal_for_ever():
    assert Game.make_deal(Game.defaults, Random(1))[:8] == cards("A8 E3 F3 A7 E8 A10 A1 W4")


@pytest.mark.parametrize(("players", "shared"), [(4, True), (4, False), (3, True), (2, True)])
def test_only_partners_share_hands_and_only_for_the_last_three_tricks(players, shared):
    game = position({"game": "wars", "options": {"players": players, "open": shared}, "seed": 3})
    while game.legal():
        for viewer in range(-1, players):
            for seat, hand in enumerate(game.seen(viewer).hands):
                partners = players == 4 and viewer >= 0 and abs(seat - viewer) == 2
                shown = seat == viewer or (shared and partners and len(b"".join(game.piles)) >= 28)
                known = set(game.hands[seat]) if shown else set(game.hands[seat]) & {game.face_up}
                assert set(hand) - {HIDDEN} == known
        game.play(game.legal()[0])


def test_a_record_keeps_the_last_hands_hidden_unless_it_says_otherwise():
    assert not position({"game": "wars", "seed": 3}).options["open"]
