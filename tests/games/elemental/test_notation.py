import pytest

from sim.records.errors import RecordError
from sim.records.record import Replay
from tests.games.tricks.helpers import elemental

VOID = "D4 A1 A2 A3 A4 A5 A6 A7 A8 A9 A10 E1 E2 E3 E4 PLD"
HANDS = ("D1 F5 L3", "D2 F9 L4 ARCH", "D3 F2 PFW", VOID)
LAID = "D1 D2 D3 D4 "


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("X9", "not a move of Elemental"),
        ("F9", "seat 0 does not hold F9"),
        ("D1 ARCH", "an affinity must be an ordinary card"),
        (LAID + "F5:W", "only a Paradox or the Arch declares"),
        (LAID + "F5 L4", "seat 1 can follow Fire or Water, and so must"),
        (LAID + "F5 ARCH", r"must declare a suit \(F/W\) and 1 to 10"),
        (LAID + "F5 ARCH:L3", r"must declare a suit \(F/W\)"),
        (LAID + "F5 F9 PFW", "PFW:F or PFW:W"),
        (LAID + "F5 F9 F2 PLD:L", "declares nothing: write PLD"),
    ],
)
def test_an_illegal_move_names_its_cause(moves, cause):
    with pytest.raises(RecordError, match=cause):
        Replay(elemental(HANDS, moves))


def test_the_suits_to_follow_are_those_that_a_led_arch_declares():
    with pytest.raises(RecordError, match="seat 1 can follow Fire or Water"):
        Replay(elemental(("D1 ARCH", "D2 F9 L4", "D3", "D4"), LAID + "ARCH:F5 L4"))


GOOD = elemental(HANDS)["deal"]["hands"]


@pytest.mark.parametrize(
    ("hands", "cause"),
    [
        (7, "hands must be a list"),
        (GOOD[:3], "3 hands for 4 players"),
        ([GOOD[0][1:], *GOOD[1:]], "seat 0 has 15 cards, not 16"),
        ([GOOD[0], None, *GOOD[2:]], "seat 1's hand must be a list"),
        ([GOOD[1], *GOOD[1:]], "D2 is there twice"),
    ],
)
def test_impossible_hands_name_their_cause(hands, cause):
    with pytest.raises(RecordError, match=cause):
        Replay({"game": "elemental", "options": {"players": 4}, "deal": {"hands": hands}})


def test_the_game_in_words():
    lines = []
    Replay(elemental(HANDS, LAID + "F5 arch:f9 PFW:W PLD"), lines.append)
    assert lines[5:] == [
        "5. Seat 0 leads F5 (5 up). Fire is up.",
        "6. Seat 1 plays ARCH:F9 (9 up).",
        "7. Seat 2 plays PFW:W (0). Water is up.",
        "8. Seat 3 throws PLD. Seat 2 takes the trick, and has 0.",
    ]
