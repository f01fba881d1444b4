"""The records screen: a page a game."""

from __future__ import annotations

from micropython import const

from pocket.core.rules import LEVELS
from pocket.device.buttons import START, A, B
from pocket.draw import colors
from pocket.draw.screen import CENTER, END
from pocket.home.widgets import Captions
from pocket.play import tally
from pocket.ui.cursor import PAGES, Cursor
from pocket.ui.dialogs import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.home.menu import Item

_TABS = const(5)
_TAB_WIDTH = const(30)
_HEADINGS = ("Won", "Lost", "Drew")
_TABLE_Y = const(52)
_CELL = (31, 12)

# Frames of ui/marks.
_STAR = const(3)
_UNEARNED = const(4)


def show(console: Console, games: list[Item]) -> None:
    screen = console.screen
    tabs = Cursor(console, len(games), PAGES)
    height = _CELL[1]
    with Captions(screen, _HEADINGS + ("0",) * 9, 3, 59, _TABLE_Y, _CELL, END) as cells:
        for place in range(len(_HEADINGS)):
            cells[place].color = colors.RGB[colors.MIST]

        def draw(index: int) -> None:
            _draw_tabs(console, games, index)
            screen.panel(2, 46, 156, 57, colors.SLATE)
            counts = tally.read(console.saves, games[index].key)
            for cell, count in zip(cells[len(_HEADINGS) :], counts):
                cell.text = str(count)
            wins, played = counts[:: len(_HEADINGS)], sum(counts)
            for row, count in enumerate(wins, 1):
                y = _TABLE_Y + row * height
                screen.sprite("ui/marks", _STAR if count else _UNEARNED, 7, y - 1)
                screen.text(LEVELS[row], 19, y, 40, colors.GOLD)
            text = f"Won {sum(wins)} of {played}" if played else "Beat a level to earn its star."
            screen.text(text, 5, 106, 150, colors.WHITE, CENTER)

        while tabs.ask(draw, (A, B, START)) == A:
            console.sound("move")
            tabs.index = (tabs.index + 1) % tabs.count
    console.sound("back")


def _draw_tabs(console: Console, games: list[Item], index: int) -> None:
    screen = console.screen
    page(screen, "Records: " + games[index].label, "◀▶ Game   Ⓑ Back")
    first = max(0, min(index - _TABS // 2, len(games) - _TABS))
    for place, item in enumerate(games[first : first + _TABS]):
        screen.sprite("ui/icons", item.icon, 8 + place * _TAB_WIDTH, 19)
    screen.cursor(6 + (index - first) * _TAB_WIDTH, 17, 28, 26)
