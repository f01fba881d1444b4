"""Duel's part of the tour."""

from functools import partial

from sim.driver.driver import Driver
from sim.driver.routes import cup, quick_match

SHARED = {"Player 2": "Person", "Match": "One game", "Rounds": "5", "Low wins": "On"}
LARGEST = {"Player 2": "Master", "Match": "Best of three", "Rounds": "11", "Low wins": "Off"}


def cards_played(handheld: Driver) -> None:
    """Two rounds cannot end a game."""
    handheld.enter("duel")
    handheld.take("One game", "deal")
    handheld.play_move()
    handheld.play_move()
    handheld.pause("Cards played")
    handheld.mark("page")
    handheld.press("B")
    handheld.choose("Save and leave", "menu")


ROUTES = {
    **quick_match("duel", shared=SHARED, crowd=LARGEST),
    "duel cards played": cards_played,
    "duel cup": partial(cup, "duel"),
}
