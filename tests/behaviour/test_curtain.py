"""The curtain between two people."""

import pytest

from tests.games.tables import GAMES


def at_first_turn(handheld, game):
    rows = {"Player 2": "Person"} | ({"Hands": "Closed"} if game == "masters" else {})
    handheld.start(game, rows)
    handheld.press_until("A", "Hint")


@pytest.mark.parametrize("delay", [5, 20, 28])
def test_a_late_tap_to_skip_does_not_open_it(handheld, delay):
    at_first_turn(handheld, "duel")
    handheld.tap("A")
    handheld.run(delay)
    handheld.press("A")
    assert handheld.shows("I am P2")


@pytest.mark.parametrize("game", GAMES)
def test_nor_does_tapping_on(handheld, game):
    at_first_turn(handheld, game)
    for _ in range(200):
        if handheld.shows("Others, look away"):
            break
        handheld.tap("A")
        handheld.run(12)
    for _ in range(10):
        handheld.tap("A")
        handheld.run(12)
        assert handheld.shows("Others, look away")
