import pytest

from sim.records.errors import RecordError
from sim.records.record import Replay
from tests.games.tricks.helpers import wars

TOP = "F1 F9 W1 W2 A1 A2 E4"
DECK = wars(TOP)["deal"]["deck"]


@pytest.mark.parametrize(
    ("deck", "players", "cause"),
    [
        ("F1", 2, "deck must be a list"),
        (["F11", *DECK[1:]], 2, '"F11" is not a card'),
        (["L1", *DECK[1:]], 2, "L1 is not in the deck"),
        (["F9", *DECK[1:]], 2, "F9 is there twice"),
        (DECK[1:], 2, "39 of the 40 cards and lacks F1"),
        (DECK, 3, "E1 is not in the deck for 3 players"),
    ],
)
def test_an_impossible_deck_names_its_cause(deck, players, cause):
    with pytest.raises(RecordError, match=cause):
        Replay({"game": "wars", "options": {"players": players}, "deal": {"deck": deck}})


@pytest.mark.parametrize(
    ("move", "cause"), [("F9", "seat 0 does not hold F9, only F1 W1 A1"), ("D3", "not a card")]
)
def test_an_illegal_move_names_its_cause(move, cause):
    with pytest.raises(RecordError, match=cause):
        Replay(wars(TOP, move))


@pytest.mark.parametrize("players", [3, 4])
def test_the_deck_shows_the_number_of_players(players):
    assert Replay(wars("", players=players) | {"options": {}}).game.players == players


def test_the_game_in_words():
    lines = []
    Replay(wars(TOP, "f1 F9"), lines.append)
    assert "E4 lies face up, so Earth is dominant" in lines[0]
    assert lines[2] == "2. Seat 1 plays F9. Seat 1 takes 10 Fame, and now has 10."
