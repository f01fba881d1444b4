"""What holds at both tables."""

import pytest

from sim.driver.driver import SET_UP
from tests.games.staging import runner_of
from tests.games.tricks.helpers import elemental, seated, wars


@pytest.mark.parametrize(
    ("name", "options", "levels"),
    [
        ("wars", {"players": 2}, [0, 0]),
        ("wars", {"players": 3}, [0, 1, 1]),
        ("wars", {"players": 4}, [1, 1, 0, 1]),
        ("elemental", {"players": 4, "closed": True}, [1, 0, 1, 1]),
        ("elemental", {"players": 5}, [0, 1, 0, 1, 1]),
    ],
)
def test_every_animation_ends_on_the_picture_that_a_redraw_gives(boot, name, options, levels):
    handheld = seated(boot, {"game": name, "options": options, "seed": 4}, levels)
    if handheld.shows("Pass to"):
        handheld.press("A")
    table = runner_of(handheld).table
    animate, same = table.animate, []

    def picture():
        table.screen.show()
        return handheld.image().tobytes()

    def checked(before, events, after):
        table.console.skipping = True
        animate(before, events, after)
        animated = picture()
        table.draw(after)
        same.append(animated == picture())

    table.animate = checked
    handheld.play_out()
    assert len(same) > 30
    assert [index for index, alike in enumerate(same) if not alike] == []


@pytest.mark.parametrize(
    "record",
    [
        wars("F1 F9 W1 W2 A1 A2 E4", "F1 F9 W2"),
        elemental(
            ("D1 F1", "D2 F9 A1", "D3 F3 A2", "D4 F4 E3"), "D1 D2 D3 D4 F1 F9 F3 F4 A1 A2 E3"
        ),
    ],
    ids=["wars", "elemental"],
)
def test_b_shows_the_last_trick_until_the_next_press(boot, record):
    handheld = seated(boot, record)
    table = handheld.image().tobytes()
    for key in ("B", "A", "LEFT"):
        handheld.press("B")
        assert handheld.shows("Last trick: Novice")
        handheld.press(key)
        assert handheld.image().tobytes() == table
    assert len(handheld.match.moves) == len(record["moves"])


def test_before_the_first_trick_there_is_no_last(boot):
    handheld = seated(boot, wars(""))
    handheld.press("B")
    assert not handheld.shows("Last trick")
    assert handheld.probe.sounds[-1] == "refuse"


@pytest.mark.parametrize("name", ["wars", "elemental"])
def test_the_lesson_is_played_through(name, handheld):
    handheld.open(name)
    handheld.choose("Play the lesson")
    handheld.play_out()
    assert handheld.match.game.turn == -1
    handheld.press("A")
    assert handheld.shows(SET_UP)
