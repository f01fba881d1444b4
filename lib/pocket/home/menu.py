"""The home menu."""

from __future__ import annotations

from micropython import const

from pocket.device.buttons import START, A, step
from pocket.draw import colors
from pocket.home.items import read_items, unfinished
from pocket.home.widgets import LabelRow, captions
from pocket.loading import unloading
from pocket.ui.cursor import Cursor
from pocket.ui.dialogs import warn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.home.items import Item

_COLUMNS = const(3)
_PAGE = const(9)
_LEFT = const(2)
_TOP = const(14)
_WIDTH = const(52)  # of a cell
_HEIGHT = const(34)
_LABEL_Y = const(24)
_FIRST_GAME = const(1)  # where a new player's cursor starts
_BUTTON = (1, 0, 138, 12)  # Continue, which takes the place of the logo


def run(console: Console, before: str) -> tuple[str, bool]:
    """Return the key of the item chosen, and whether to continue it. `before` was the last."""
    items = read_items()
    resume = unfinished(console.saves, items)
    keys = [item.key for item in items]
    # The cursor's first row is the Continue button.
    cursor = Cursor(console, _COLUMNS + len(items), _COLUMNS, 1)
    if not resume or before not in ("", resume.key):
        cursor.index = _COLUMNS + (keys.index(before) if before in keys else _FIRST_GAME)
    while True:
        item = _ask(console, items, resume, cursor)
        if item and item.key == "settings":
            show_settings(console)
            resume = unfinished(console.saves, items)
        elif item:
            return item.key, cursor.index < _COLUMNS


def show_settings(console: Console) -> None:
    with unloading(console):  # the menu's labels need the room back
        from pocket.home import options

        options.show(console)


def _ask(console: Console, items: list[Item], resume: Item | None, cursor: Cursor) -> Item | None:
    """Show the cursor's page until an item is chosen, or the cursor leaves it."""
    screen = console.screen
    first = _page_of(cursor) * _PAGE
    page = items[first : first + _PAGE]
    allowed = range(0 if resume else _COLUMNS, cursor.count)
    screen.clear("ui/menu")
    if console.board.battery:
        screen.sprite("ui/battery", console.battery(), 143, 2)
    if resume:
        screen.fill(*_BUTTON, colors.WINE)
        screen.text("▶ Continue " + resume.label, 7, 2, 112, colors.GOLD)
    screen.text("▲▼" * (len(items) > _PAGE), 122, 2, 16, colors.MIST)
    for index, item in enumerate(page):
        x, y = _corner(index)
        screen.sprite("ui/icons", item.icon, x + 14, y + 1)
    if warn(console):
        return None
    columns = [[item.label for item in page[x::_COLUMNS]] for x in range(_COLUMNS)]
    labels = [captions(screen.font, lines, (_WIDTH, _HEIGHT)) for lines in columns]
    with LabelRow(screen, labels, _LEFT, _TOP + _LABEL_Y, _WIDTH):
        while _page_of(cursor) * _PAGE == first:
            place = cursor.index - _COLUMNS - first
            if resume and place < 0:
                chosen = resume
                screen.cursor(*_BUTTON)
                screen.bar("Ⓐ Continue " + resume.label)
            else:
                chosen = page[place]
                screen.fill(*_caption_box(place), colors.BLUE)
                screen.cursor(*_corner(place), _WIDTH, _HEIGHT)
                screen.bar("Ⓐ " + chosen.prompt)
            while (key := console.key()) not in (A, START):
                if (place >= 0 or step(key)[1]) and cursor.move(key, allowed):
                    break
            else:
                console.sound("confirm")
                announce(console, chosen)
                return chosen
            if place >= 0:
                screen.fill(*_caption_box(place), colors.INK)
    return None


def _page_of(cursor: Cursor) -> int:
    return max(0, cursor.index - _COLUMNS) // _PAGE


def announce(console: Console, item: Item) -> None:
    """Answer the press at once, while the labels are still up: a game takes a moment to load."""
    if item.key != "settings":
        console.screen.bar("Loading…")
        console.screen.show()  # the sound waits for the next screen: loading would cut it short


def _corner(index: int) -> tuple[int, int]:
    row, column = divmod(index, _COLUMNS)
    return _LEFT + column * _WIDTH, _TOP + row * _HEIGHT


def _caption_box(index: int) -> tuple[int, int, int, int]:
    x, y = _corner(index)
    return x + 2, y + _LABEL_Y - 1, _WIDTH - 4, 10
