"""Draws a list of options and actions, a page at a time, with help for the row chosen."""

from __future__ import annotations

from micropython import const

from pocket import colors
from pocket.choices import choices
from pocket.dialog import page
from pocket.screen import CENTER, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.contract import Options

PAGE = const(7)
_HEIGHT = const(11)


class Rows:
    """A row is key, label, choices and help. One without choices is an action."""

    def __init__(
        self, console: Console, title: str, rows: list[list[str]], values: Options
    ) -> None:
        self.console = console
        self.title = title
        self.rows = rows
        self.values = values
        self.index = 0

    def draw(self) -> None:
        screen, count = self.console.screen, len(self.rows)
        page(screen, self.title, "")
        first = self.index - self.index % PAGE
        screen.fill(4, 95, 152, 1, colors.SLATE)
        if count > PAGE:
            screen.text("▼ More" if first + PAGE < count else "▲", 128, 3, 30, align=RIGHT)
        for index in range(first, min(count, first + PAGE)):
            _, label, text, _ = self.rows[index]
            y = 17 + index % PAGE * _HEIGHT
            screen.text(label, 9, y + 1, 76 if text else 140, colors.WHITE if text else colors.GOLD)
            self.draw_value(index)
        self.draw_help(True)

    def draw_value(self, index: int) -> None:
        screen = self.console.screen
        key, _, text, _ = self.rows[index]
        y = 17 + index % PAGE * _HEIGHT
        for name, value in choices(text):
            if value == self.values[key]:
                screen.fill(86, y, 66, 10, colors.BLUE if index == self.index else colors.SLATE)
                screen.text(name, 87, y + 1, 64, align=CENTER)

    def draw_help(self, prompts: bool) -> None:
        screen, row = self.console.screen, self.rows[self.index]
        screen.cursor(3, 16 + self.index % PAGE * _HEIGHT, 154, _HEIGHT + 1)
        screen.fill(5, 98, 150, 19, colors.NIGHT)
        screen.paragraph(row[3], 5, 98, 150, 2, colors.MIST)
        if prompts:
            screen.bar("◀▶ Change   ▲▼ Move   Ⓑ Back" if row[2] else "Ⓐ OK   ▲▼ Move   Ⓑ Back")
