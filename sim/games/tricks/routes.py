"""The routes that both trick games add to the tour."""

from functools import partial

from sim.driver.driver import Driver
from sim.driver.routes import Route, cup


def _cards_played(game: str, preset: str, finish: bool, handheld: Driver) -> None:
    handheld.enter(game)
    handheld.take(preset, "deal")
    for _ in range(4):
        handheld.play_move()
    handheld.mark("table")
    handheld.pause("Cards played")
    handheld.mark("page")
    handheld.press("B")
    if not finish:
        handheld.choose("Save and leave", "menu")
        return
    handheld.choose("Resume")
    handheld.play_out()
    handheld.mark("result")
    handheld.leave_result()


def extras(game: str, preset: str, finish: bool = False) -> dict[str, Route]:
    """The cup, and the cards played in a preset; with `finish`, its result too."""
    return {
        f"{game} cup": partial(cup, game),
        f"{game} played": partial(_cards_played, game, preset, finish),
    }
