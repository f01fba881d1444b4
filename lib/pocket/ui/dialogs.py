"""Questions in a box. All that a screen of its own may need can be imported from here."""

from __future__ import annotations

from micropython import const

from pocket.device.buttons import START, A, B
from pocket.draw import colors
from pocket.draw.screen import CENTER, FOOTER, LINE, WIDTH
from pocket.ui.cursor import COLUMN, Cursor
from pocket.ui.messages import PADDING, draw_battery
from pocket.ui.messages import acknowledge as acknowledge
from pocket.ui.messages import page as page
from pocket.ui.messages import say as say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocket.console import Console

_QUESTION_X = const(16)
_QUESTION_WIDTH = const(128)
_ITEM_X = const(26)
_ITEM_WIDTH = const(117)
_ITEM_HEIGHT = const(12)


def choose(
    console: Console, question: str, items: Sequence[str], index: int = 0, y: int = 0,
    back: str = "Back", closers: Sequence[int] = (B,),
) -> int | None:  # fmt: skip
    """Ask in a box, centred unless `y` is given. Return the item's place; None for `closers`."""
    screen = console.screen
    lines = screen.font.wrap(question, _QUESTION_WIDTH)
    heading = PADDING + len(lines) * LINE + 3
    height = heading + len(items) * _ITEM_HEIGHT + PADDING
    y = y or (FOOTER - height) // 2
    top, left = y + heading, _QUESTION_X - 1 - PADDING
    screen.cursor()
    screen.panel(left, y, WIDTH - 2 * left, height)
    for row, line in enumerate(lines):
        line_y = y + PADDING + row * LINE
        screen.text(line, _QUESTION_X, line_y, _QUESTION_WIDTH, colors.GOLD, CENTER)
    screen.bar("▲▼ Choose   Ⓐ OK   Ⓑ " + back)
    cursor = Cursor(console, len(items), COLUMN, index)

    def draw_label(row: int) -> None:
        screen.text(items[row], _ITEM_X, top + row * _ITEM_HEIGHT + 2, _ITEM_WIDTH)

    def draw_item(row: int) -> None:
        y, chosen = top + row * _ITEM_HEIGHT, row == cursor.index
        color = colors.BLUE if chosen else colors.NIGHT
        screen.fill(_QUESTION_X - 1, y, _QUESTION_WIDTH + 2, _ITEM_HEIGHT, color)
        if chosen:
            screen.text("▶", _QUESTION_X + 2, y + 2, _ITEM_X - _QUESTION_X, colors.GOLD)
        draw_label(row)

    def show(row: int) -> None:
        if cursor.previous != row:
            draw_item(cursor.previous)
        draw_item(row)

    for row in range(len(items)):
        if row != index:
            draw_label(row)
    key = cursor.ask(show, (A, B, START))
    console.sound("back" if key in closers else "confirm")
    return None if key in closers else cursor.index


def confirm(console: Console, question: str, no: str, yes: str) -> bool:
    """Ask before doing something that cannot be undone. The cursor starts on `no`."""
    return choose(console, question, (no, yes)) == 1


def interval(console: Console, title: str) -> None:
    """Start a pause menu's screen. The curtain hides any hand, and is quicker than a table."""
    console.screen.clear("ui/curtain")
    console.screen.bar(title, 0, colors.WHITE)
    draw_battery(console, 1)
