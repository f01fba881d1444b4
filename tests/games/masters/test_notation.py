import pytest

from sim.games.masters.notation import NOTATION, SPELLS
from sim.records.errors import RecordError
from tests.games.masters.positions import deal_of, play, position

HANDS = [["1111"] * 5] * 2


def test_a_deal_is_written_as_it_was_read():
    written = {
        "hands": [["5A31/F#3", "1234", "9999/E", "1111#79", "2222/A"], ["1111"] * 5],
        "tiles": "F...W...E",
        "spells": [["might", "topsy"], []],
    }
    assert NOTATION.write_deal(NOTATION.read_deal(written, {}), {"open": 1}, b"") == written


def test_case_and_spaces_do_not_matter():
    assert deal_of("5a31/f", "", "f... .....", ("Gaze", "")) == deal_of(
        "5A31/F", "", "F........", ("gaze", "")
    )


def test_spell_moves_keep_their_numbers():
    game = position("", "", "0@0 0@1", spells=(" ".join(SPELLS), ""))
    texts = ("might@1", "wither@1", "whirl@0", "shield@0", "claim@2", "frost@8", "gaze", "Topsy")
    assert [NOTATION.read_move(game, text) for text in texts] == [46, 55, 63, 72, 83, 98, 99, 108]


@pytest.mark.parametrize(
    ("deal", "cause"),
    [
        ({"hands": "1111"}, "two lists"),
        ({"hands": [["1111"] * 5, ["1111"] * 4]}, "seat 1 has 4 cards"),
        ({"hands": [[1111] * 5] * 2}, "list of strings"),
        *(
            ({"hands": [[card] * 5] * 2}, "is not a card")
            for card in ("0111", "111", "111B", "1111/X", "1111#80", "１１１１")
        ),
        ({"hands": HANDS, "tiles": "FW"}, "nine of"),
        ({"hands": HANDS, "tiles": 9}, "nine of"),
        ({"hands": HANDS, "spells": [["zap"], []]}, "not a spell"),
        ({"hands": HANDS, "spells": [["gaze", "gaze"], []]}, "gaze twice"),
        ({"hands": HANDS, "spells": ["gaze"]}, "two lists"),
    ],
)
def test_a_bad_deal_gets_its_cause(deal, cause):
    with pytest.raises(RecordError, match=cause):
        NOTATION.read_deal(deal, {})


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("5@0", "write a slot"),
        ("0@0 0@0", "cell 0 is taken"),
        ("0@0 0@1 0@2", "already played slot 0"),
        ("frost@4 0@0 0@4", "cell 4 is frozen"),
        ("might@0", "has no might"),
        ("gaze frost@1", "already cast"),
        ("wither@3", "a rival's card"),
        ("gaze@1", "takes no target"),
    ],
)
def test_an_illegal_move_gets_its_cause(moves, cause):
    with pytest.raises(RecordError, match=cause):
        position("", "", moves, spells=("frost gaze wither", ""))


def test_a_move_is_told_with_its_causes():
    game = position("1111 1111 1261/F", "1113 7111", tiles="F........")
    events = play(game, "0@8 0@1 1@7 1@3 2@0")
    assert NOTATION.tell(game, 0, "2@0", events) == (
        "Seat 0 places 2372/F (+1 from the tile) on cell 0. Same flips cells 1 and 3."
    )
