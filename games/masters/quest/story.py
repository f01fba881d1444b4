"""The story's pages, and the pictures that other screens share with them."""

from __future__ import annotations

from games.masters.quest import state
from pocket import colors
from pocket.assets import entries, entry
from pocket.buttons import START, A, B
from pocket.screen import CENTER, LEFT, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.quest.campaign import Campaign
    from pocket.console import Console
    from pocket.screen import Screen


def backdrop(screen: Screen, region: int) -> None:
    """Start a screen under a region's picture, which is 44 pixels high."""
    screen.clear()
    screen.picture("quest/scenes", region, 0)


def header(screen: Screen, text: str, color: int = colors.GOLD) -> None:
    """A title, in the top 12 pixels."""
    screen.picture("quest/header", 0, 0)
    screen.text(text, 2, 1, 156, color, CENTER)


def portrait(screen: Screen, index: int, x: int, y: int) -> None:
    """A hero (0 to 2), a rival (from 3) or a stranger (-1), in a frame 38 pixels square."""
    screen.sprite("quest/frames", 3 if index < 0 else 0 if index < 3 else 1 + index % 3 // 2, x, y)
    if index >= 0:
        screen.sprite("quest/portraits", index, x + 3, y + 3)


def tell(console: Console, quest: Campaign, region: int, key: str) -> bool:
    """Show a scene a page at a time. False if the player skips it."""
    screen, hero = console.screen, quest.data[state.HERO]
    name = entry("quest/heroes", hero)[0]
    names = {
        entry("quest/rivals", index)[0]: index + 3 for index in range(region * 3, region * 3 + 3)
    }
    names[name], names[""] = hero, -1
    other, shown = key + " " + name, False
    for kind, name, text in entries(f"quest/story/{region}"):
        if shown and not kind.startswith(key):
            break  # a scene's pages lie together, so the rest need not be read
        if kind not in (key, other) or name not in names:
            continue
        index, shown = names[name], True
        backdrop(screen, region)
        if name:
            portrait(screen, index, 118 if index < 3 else 4, 22)
            color, align = (colors.SKY, RIGHT) if index < 3 else (colors.GOLD, LEFT)
            screen.text(name, 46, 49, 68, color, align)
            screen.paragraph(text, 6, 65, 148, 5)
        else:
            screen.paragraph(text, 6, 56, 148, 5, colors.SAND)
        screen.bar("Ⓐ Next   Ⓑ Skip")
        while (move := console.key()) not in (A, B, START):
            pass
        console.sound("move")
        if move != A:
            return False
    return True
