"""The puzzles' part of the tour."""

from sim.driver.driver import Driver


def solve(handheld: Driver) -> None:
    """Follow the hints to the end, which earns no star."""
    handheld.play_out("Solved")


def blunder(handheld: Driver) -> None:
    """Play each card where the cursor offers it, to the end."""
    handheld.press_until("A", "Ⓑ Puzzles")


def puzzles(handheld: Driver) -> None:
    handheld.open("Puzzles")
    handheld.mark("chooser")
    handheld.press("RIGHT DOWN", "cursor")
    handheld.press_until("UP", "Rival spells")
    handheld.press("A", "deal")
    handheld.mark("start")
    blunder(handheld)
    handheld.mark("failed")
    handheld.press("A")
    handheld.press("SELECT", "hint")
    handheld.mark("hint")
    handheld.press("B")
    solve(handheld)
    handheld.mark("solved")
    handheld.press("B")
    handheld.mark("chooser, after")
    handheld.press_until("UP", "Combo")
    handheld.press("RIGHT RIGHT", "cursor")
    handheld.press("A")
    handheld.press("DOWN UP", "cursor")
    handheld.press("START")
    handheld.mark("pause")
    handheld.choose("This match")
    handheld.press("B")
    handheld.choose("Try again")
    solve(handheld)
    handheld.press("A")
    handheld.pause("Leave")
    handheld.press("B", "menu")


ROUTES = {"puzzles": puzzles}
