import pytest

from sim.games.duel.notation import NAMES
from sim.records.errors import RecordError
from sim.records.record import Replay


def record(deck=NAMES, moves=()):
    return {"game": "duel", "deal": {"deck": deck}, "moves": list(moves)}


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (record("E2r"), "deck must be a list"),
        (record(NAMES[:-1]), "29 of the 30 cards and lacks I5b+"),
        (record([*NAMES[:-1], "E2r"]), "E2r is there twice"),
        (record([*NAMES[:-1], "I5b"]), '"I5B" is not a card'),
        (record(moves=["E3g"]), "seat 0 does not hold E3g; it holds E2r E4b E5g E7r"),
        (record(moves=["E2r", "F7"]), 'move 2 ("F7"): that is not a card of Duel'),
    ],
)
def test_a_bad_record_names_its_cause(bad, cause):
    with pytest.raises(RecordError) as caught:
        Replay(bad)
    assert cause in str(caught.value)


def test_letter_case_and_spaces_do_not_matter():
    loose = record([f" {name.swapcase()}" for name in NAMES], ["e2 R", "E3G"])
    assert Replay(loose).report() == Replay(record(moves=["E2r", "E3g"])).report()


def test_the_story_gives_each_reason():
    story = []
    Replay(record(moves=["E2r", "E3g", "E1b~", "E5r+", "W2g", "E4r"]), story.append)
    text = "\n".join(story)
    assert "Power 3 beats 2: seat 1 collects E3g." in text
    assert "Rally: the next card of seat 1 has 3 more Power." in text
    assert "Earth beats Water in the Undertow: seat 1 collects E4r." in text


def test_a_seed_names_its_deal_for_ever():
    assert Replay({"game": "duel", "seed": 1}).report()["legal"] == ["E5r+", "I2b", "I4b", "W4g"]


def test_a_record_can_set_our_options():
    short = record(moves=["E2r", "E3g"]) | {"options": {"rounds": 1, "reverse": True}}
    assert Replay(short).report()["winners"] == [0]
    assert Replay(record()).options == {"target": 1, "specials": 2, "rounds": 11, "reverse": 0}
    assert Replay(record() | {"options": {"specials": "rally"}}).options["specials"] == 1
