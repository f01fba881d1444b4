import pytest

from games.duel.opponent import reason
from sim import BOARD_TREE
from tests.games.duel.positions import match_of, numbers, pile_of

HAND = "E2r W5g+ I7b I5r"


def why(card, moves="", mine="", theirs="", hand=HAND, **options):
    seen = match_of(moves, **options).game.seen(0)
    seen.hands[0] = bytearray(numbers(hand))
    seen.piles = [pile_of(mine), pile_of(theirs)]
    return reason(seen, *numbers(card))


@pytest.fixture(autouse=True)
def on_the_drive(monkeypatch):
    monkeypatch.chdir(BOARD_TREE)


@pytest.mark.parametrize(
    ("card", "position", "words"),
    [
        ("I5r", {"mine": "E6b W7g"}, "If it wins, you have a set"),
        ("E2r", {"theirs": "E6b W7g"}, "Beats the Ice your rival needs"),
        ("W5g+", {"theirs": "E6b W7g", "moves": "E1b~ W2g"}, "Beats the Ice your rival needs"),
        ("W5g+", {"mine": "E6b W7g"}, "Beats Earth, which blocks your set"),
        ("W5g+", {}, "Gives your next card 3 more Power"),
        ("W5g+", {"specials": 0}, "Beats 14 of the 26 unseen cards"),
        ("W5g+", {"rounds": 1}, "Beats 14 of the 26 unseen cards"),
        ("I7b", {}, "Beats 16 of the 26 unseen cards"),
        ("E2r", {"mine": "W7g"}, "Your collection lacks this kind"),
        ("E2r", {}, "Saves your stronger cards for later"),
        ("I7b", {"reverse": 1}, "Saves your stronger cards for later"),
    ],
)
def test_the_reason(card, position, words):
    assert why(card, **position) == words


def test_a_set_whose_cards_are_all_accounted_for_is_no_threat():
    assert "rival" not in why("E2r", theirs="E6b W7g", hand="E2r I3r I5r I8r")
