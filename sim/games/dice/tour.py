"""Dice's part of the tour."""

from functools import partial

from sim.driver import routes
from sim.driver.driver import LOBBY, Driver

LARGEST = {
    "Players": "4",
    "Player 2": "Master",
    "Player 3": "Person",
    "Player 4": "Master",
    "Level dice": "On",
    "Bets": "On",
    "Blends": "On",
    "Hit points": "On",
    "Target": "100 VP",
    "Primary": "Chosen",
    "Next attacker": "The loser",
}
# The master's exact search, with the most dice.
PLAIN = {
    **{"Players": "2", "Player 2": "Master", "Target": "300 VP", "Primary": "Rolled"},
    **dict.fromkeys(("Bets", "Blends", "Hit points"), "Off"),
}


def enter_tower(handheld: Driver) -> None:
    """From the title or the menu. The Tower's is the row below the cup's."""
    handheld.enter("dice")
    handheld.go_to("The cup")
    handheld.press("DOWN A")


def tower(handheld: Driver) -> None:
    """A hero is made, fights a duel that is left and resumed, and looks at the gear."""
    enter_tower(handheld)
    if handheld.shows("Who will climb?"):
        handheld.press("RIGHT")
        handheld.mark("heroes")
        handheld.press("A")
    handheld.mark("ladder")
    handheld.press("A", "deal")
    handheld.mark("duel")
    handheld.pause("What beats what")
    handheld.press("B")
    handheld.choose("Save and leave")
    handheld.go_to("The cup")
    handheld.press("DOWN A")
    handheld.play_out()
    handheld.mark("result")
    handheld.press("A")
    while not handheld.shows("Select Gear"):
        if handheld.shows("Level up!"):
            handheld.mark("level")
        if handheld.shows("Take one treasure"):
            handheld.mark("treasure")
        handheld.press("A")
    handheld.press("SELECT")
    handheld.mark("gear")
    handheld.press("B B")
    handheld.expect(LOBBY)
    handheld.press("B", "menu")


def bonuses(handheld: Driver) -> None:
    handheld.start("dice", {"Blends": "On", "Hit points": "On"})
    handheld.press("B")
    handheld.mark("odds")
    handheld.pause("What beats what")
    handheld.mark("page")
    handheld.press("B")
    handheld.choose("Save and leave", "menu")


ROUTES = {
    **routes.quick_match("dice", crowd=LARGEST, plain=PLAIN),
    "dice bonuses": bonuses,
    "dice cup": partial(routes.cup, "dice"),
    "dice tower": tower,
}
