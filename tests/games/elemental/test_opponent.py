import pytest

from games.elemental.opponent import likes
from pocket.core.rng import Random
from pocket.core.rules import BOLD, CAREFUL, MASTER, SLY, STEADY
from sim.catalog import best_move
from sim.records.record import Replay
from tests.games.tricks.helpers import cards, elemental, position

# Seat 3 has only a 2 and a 9 of each suit in question, and plays last.
LAST = "A1 A2 A3 A4 A5 A6 A7 E1 E2 E3 E4 E5 F2 F9 "


def best(hands, moves):
    return Replay(elemental(hands, moves)).report(MASTER)["best"]


@pytest.mark.parametrize(("suit", "number"), [("L", 9), ("D", 2)])
def test_it_takes_life_and_ducks_death(suit, number):
    hands = (f"A8 {suit}3", f"A9 {suit}4", f"A10 {suit}5", LAST + f"{suit}2 {suit}9")
    assert best(hands, f"A8 A9 A10 A1 {suit}3 {suit}4 {suit}5") == f"{suit}{number}"


@pytest.mark.parametrize(("affinity", "move"), [("F1", "F9"), ("W1", "F2")])
def test_its_affinity_decides_which_tricks_it_wants(affinity, move):
    hands = ("A8 F3", "A9 F4", "A10 F5", LAST + f"{affinity} L1")
    assert best(hands, f"A8 A9 A10 {affinity} F3 F4 F5") == move


def test_it_turns_a_trick_of_life_with_the_paradox():
    hands = ("A8 L8", "A9 L9", "A10 L10", LAST + "PLD L1")
    assert best(hands, "A8 A9 A10 A1 L8 L9 L10") == "PLD:D"


def test_it_does_not_choose_death_which_can_only_score_0():
    for seed in range(20):
        game = Replay({"game": "elemental", "seed": seed}).game
        assert best_move("elemental", game.seen(0), MASTER, Random(seed)) < 50


@pytest.mark.parametrize(
    ("hand", "suit"),
    [
        ("A1 A8 A9 A10 E1 E2 F1 F2 W9 W10 L1 L2 D7 D8 D9 D10", "A"),
        ("L1 L8 L9 L10 D1 D2 F1 F2 W9 W10 A1 A2 E7 E8 E9 E10", "L"),
    ],
)
def test_in_a_draft_it_claims_its_best_suit_with_a_low_card(hand, suit):
    record = elemental((hand, "", "", ""), draft=True)
    assert Replay(record).report(MASTER)["best"] == suit + "1"


def test_each_style_likes_a_move_of_its_own():
    game = position(elemental(("A1 F2 F10 D8", "A2", "A3", "A4"), "A1 A2 A3 A4"))
    liked = [
        bytes(move for move in cards("F2 F10 D8") if likes(game.seen(0), move, style))
        for style in (STEADY, BOLD, CAREFUL, SLY)
    ]
    assert liked == [b"", cards("F10"), cards("F2"), cards("D8")]
