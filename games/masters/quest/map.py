"""The map. The river winds through four rows of four regions, turning back in every other row."""

from __future__ import annotations

from games.masters.quest import state
from games.masters.quest.story import header
from games.masters.quest.world import RIVALS, numbers
from pocket import colors
from pocket.assets import entries
from pocket.buttons import SELECT, START, A, B, step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.quest.campaign import Campaign
    from pocket.console import Console


def run(console: Console, quest: Campaign) -> str:
    screen, data = console.screen, quest.data
    last = min(data[state.BEATEN], RIVALS - 1)
    places = [(line[1], numbers(line[7])) for line in entries("quest/regions")]
    screen.clear("quest/map")
    for region, (_, (x, y)) in enumerate(places):
        if region * 3 > last:
            screen.sprite("quest/ahead", region, x - 9, y - 8)
        else:  # a flag, or else the hero
            index = 3 if region < data[state.BEATEN] // 3 else data[state.HERO]
            screen.sprite("quest/marks", index, x + 5, y - 2)
    screen.bar("Ⓐ Enter   Start Menu   Ⓑ Leave")
    region = data[state.RIVAL] // 3
    while True:
        name, (x, y) = places[region]
        count = min(3, max(0, data[state.BEATEN] - region * 3))
        if region * 3 > last:
            header(screen, name + " · not yet", colors.MIST)
        else:
            header(screen, f"{name} · {count} of 3 beaten")
            if region != data[state.RIVAL] // 3:
                data[state.RIVAL] = last if region == last // 3 else region * 3
        screen.cursor(x - 13, y - 11, 28, 23)
        key = console.key()
        if key == A and region * 3 > last:
            console.sound("refuse")
        elif key in (A, B, START):
            console.sound("back" if key == B else "confirm")
            return "region" if key == A else "" if key == B else "menu"
        else:
            console.sound("move")
            x, y = step(key)
            x, y = (_turn(region) + x) % 4, (region // 4 + y) % 4
            region = last // 3 if key == SELECT else _turn(y * 4 + x)


def _turn(index: int) -> int:
    """From a region to its place in rows that all run left to right, or back again."""
    return index ^ 3 if index & 4 else index
