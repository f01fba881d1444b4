"""The tour's routes through the Quest."""

from games.quest.world import RIVALS
from sim.screens.steps import CHOOSE, Stops, press_until
from sim.simulator.headless import Headless
from sim.simulator.shortcut import skip_ahead_in_quest

_QUEST = "games.quest."


def _camp(handheld: Headless) -> Stops:
    """From a region: the map, the Quest's menu and its screens, and back."""
    press_until(handheld, "B", _QUEST + "map")
    yield "map"
    handheld.press("START")
    yield "menu"
    handheld.press("B")
    for row, caption in enumerate(("deck", "spells", "collection")):
        handheld.press("START " + "DOWN " * row + "A")
        yield caption
        press_until(handheld, "B", _QUEST + "map")
    press_until(handheld, "A", _QUEST + "region")


def _until(handheld: Headless, module: str, caption: str) -> Stops:
    """Press A as far as a screen, and show the first of each other kind on the way."""
    seen = []
    for _ in range(200):
        if handheld.where.startswith(_QUEST + module):
            return
        kind = [name.split(".")[-2] for name in handheld.stack if name.startswith(_QUEST)][-1:]
        if (kind, handheld.where) not in seen:
            seen.append((kind, handheld.where))
            yield f"{caption} {len(seen)}"
        handheld.press("B" if handheld.where == CHOOSE else "A")


def beginning(handheld: Headless) -> Stops:
    handheld.open("Quest")
    yield "heroes"
    handheld.press("A")
    yield from _until(handheld, "region", "arrival")
    yield "region"
    yield from _camp(handheld)
    handheld.press("A")
    yield from _until(handheld, "terms", "rival")
    yield "terms"
    handheld.press("A")
    yield "duel"
    handheld.play_out()
    yield "result"
    handheld.press("A")
    yield from _until(handheld, "region", "afterwards")


def ending(handheld: Headless) -> Stops:
    handheld.open("Quest")
    handheld.press("A")
    press_until(handheld, "B", _QUEST + "region")
    skip_ahead_in_quest(handheld, RIVALS - 1, just_won=True)
    handheld.open("Quest")
    yield from _until(handheld, "map", "finale")
    handheld.press("A")
    yield "region"
    yield from _camp(handheld)
