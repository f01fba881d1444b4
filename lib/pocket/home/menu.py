"""The home menu: the lines of assets/menu.txt, then any other game that is in games/."""

from __future__ import annotations

import os

from micropython import const

from pocket.core.assets import entries
from pocket.device.buttons import START, A
from pocket.draw import colors
from pocket.home.widgets import Captions
from pocket.loading import unloading
from pocket.ui.cursor import Cursor
from pocket.ui.dialogs import warn_of_battery

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.saves.store import Saves

_COLUMNS = const(3)
_PAGE = const(9)
_LEFT = const(2)
_TOP = const(14)
_WIDTH = const(52)  # of a cell
_HEIGHT = const(34)
_LABEL_Y = const(24)
_FIRST_GAME = const(2)  # where a new player's cursor starts

# Frames of ui/icons.
_NOTHING_TO_CONTINUE = const(9)
_CARTRIDGE = const(10)


class Item:
    def __init__(self, key: str, label: str, icon: str | int, section: str, prompt: str) -> None:
        self.key = key
        self.label = label
        self.icon = int(icon)
        self.section = section  # of the saves; while it exists, there is something to continue
        self.prompt = prompt


def read_items() -> list[Item]:
    items = [Item(*line) for line in entries("menu")]
    listed = [item.key for item in items]
    for key in sorted(os.listdir("games")):
        if key not in listed and "." not in key and _has_main(key):
            label = key[0].upper() + key[1:9]
            items.append(Item(key, label, _CARTRIDGE, key + ".match", "Play " + label))
    return items


def _has_main(key: str) -> bool:
    try:
        return any(name in ("main.py", "main.mpy") for name in os.listdir("games/" + key))
    except OSError:  # not a folder
        return False


def unfinished(saves: Saves, items: list[Item]) -> Item | None:
    """What Continue opens: the item played last if that is unfinished, else any that is."""
    last, names = saves.get("last").decode(), saves.names()
    found = [item for item in items if item.section in names]
    return max(found, key=lambda item: item.key == last) if found else None


def run(console: Console, before: str) -> tuple[str, bool]:
    """Return the key of the game chosen, and whether to continue it. `before` was the last."""
    items = read_items()
    resume = unfinished(console.saves, items)
    keys = [item.key for item in items]
    cursor = Cursor(console, len(items), _COLUMNS)
    if not resume or before not in ("", resume.key):
        cursor.index = keys.index(before) if before in keys else _FIRST_GAME
    while True:
        item = _ask(console, items, resume, cursor)
        if item and item.key in ("records", "settings"):
            show_page(console, item.key)
            resume = unfinished(console.saves, items)
        elif item:
            return item.key, not cursor.index


def show_page(console: Console, key: str) -> None:
    with unloading(console):  # the menu's labels need the room back
        if key == "records":
            from pocket.home import records

            games = [item for item in read_items() if item.section == item.key + ".match"]
            records.show(console, games)
        else:
            from pocket.ui import settings

            settings.show(console, may_erase=True)


def _ask(console: Console, items: list[Item], resume: Item | None, cursor: Cursor) -> Item | None:
    """Show the cursor's page until an item is chosen, or the cursor leaves it."""
    screen = console.screen
    first = cursor.index - cursor.index % _PAGE
    page = items[first : first + _PAGE]
    screen.clear("ui/menu")
    screen.sprite("ui/battery", console.battery(), 143, 2)
    screen.text("▲▼" * (len(items) > _PAGE), 124, 2, 16, colors.MIST)
    for index, item in enumerate(page, first):
        x, y = _corner(index)
        screen.sprite(
            "ui/icons", item.icon if index or resume else _NOTHING_TO_CONTINUE, x + 14, y + 1
        )
    if warn_of_battery(console):
        return None
    texts = [item.label for item in page]
    with Captions(screen, texts, _COLUMNS, _LEFT, _TOP + _LABEL_Y, (_WIDTH, _HEIGHT)) as labels:

        def tint(index: int, color: int) -> None:
            labels[index - first].color = colors.RGB[color if index or resume else colors.SLATE]

        tint(first, colors.WHITE)
        while True:
            chosen = items[cursor.index] if cursor.index else resume
            tint(cursor.index, colors.GOLD)
            screen.cursor(*_corner(cursor.index), _WIDTH, _HEIGHT)
            screen.bar(_prompt(items[cursor.index], chosen))
            while (key := console.key()) not in (A, START) and not cursor.move(key):
                pass
            if key in (A, START):
                console.sound("confirm" if chosen else "refuse")
                if chosen:
                    announce(console, chosen)
                    return chosen
            elif cursor.index // _PAGE != first // _PAGE:
                return None
            else:
                tint(cursor.previous, colors.WHITE)


def announce(console: Console, item: Item) -> None:
    """Answer the press at once, while the labels are still up: a game takes a moment to load."""
    if item.section:
        console.screen.bar("Loading…")
        console.screen.show()


def _corner(index: int) -> tuple[int, int]:
    row, column = divmod(index % _PAGE, _COLUMNS)
    return _LEFT + column * _WIDTH, _TOP + row * _HEIGHT


def _prompt(item: Item, chosen: Item | None) -> str:
    if not chosen:
        return item.prompt
    return "Ⓐ " + (item.prompt if chosen is item else "Continue " + chosen.label)
