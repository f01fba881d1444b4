import pytest

from pocket.core.rules import NOBODY
from sim.records.errors import RecordError
from sim.records.record import Replay
from tests.games.tricks.helpers import cards, elemental, legal_names, position

HANDS = ("L1", "L2 F9 D1", "W1", "A1")


def test_a_suit_that_is_taken_is_refused():
    with pytest.raises(RecordError, match="no suit is chosen twice, and Life has been taken"):
        Replay(elemental(HANDS, "L1 L2", draft=True))
    assert position(elemental(HANDS, "L1 L2")).affinities == cards("L1 L2")


@pytest.mark.parametrize("closed", [False, True])
def test_each_choice_is_face_up_at_once(closed):
    game = position(elemental(HANDS, "L1 F9", closed=closed, draft=True))
    assert game.seen(NOBODY).affinities == cards("L1 F9")


def test_a_hand_with_no_free_suit_may_lay_any_ordinary_card():
    mine = "F2 F3 F4 F5 F6 F7 F8 F9 F10 W2 W3 W4 W5 W6 W7"
    game = position(elemental(("F1", "W1", mine + " ARCH", ""), "F1 W1", draft=True))
    assert legal_names("elemental", game) == set(mine.split())


def test_a_seed_deals_the_same_cards_with_or_without_it():
    record = {"game": "elemental", "seed": 7}
    assert Replay(record).options["draft"] == 0
    assert Replay(record).deal == Replay(record | {"options": {"draft": True}}).deal


def test_only_with_mercy_may_the_last_of_six_repeat_an_element_in_place_of_death():
    hands = ("F1", "W1", "A1", "E1", "L1", "F9 E9 L2 L3 L4 L5 L6 L7 L8 D1")
    record = elemental(hands, "F1 W1 A1 E1 L1", draft=True)
    assert legal_names("elemental", position(record)) == {"D1"}
    record["options"]["mercy"] = True
    assert legal_names("elemental", position(record)) == {"F9", "E9", "D1"}
