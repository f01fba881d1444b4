"""A list of options and actions with a line of help, as in set-up and settings."""

from __future__ import annotations

from micropython import const

from pocket import colors
from pocket.buttons import START, A, B, step
from pocket.dialog import page
from pocket.screen import CENTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.contract import Options

_PAGE = const(7)
_HEIGHT = const(11)


def choices(text: str) -> list[tuple[str, int]]:
    """The names and values in "Off=0, On=1"."""
    pairs = (part.split("=") for part in text.split(",") if part)
    return [(name.strip(), int(value)) for name, value in pairs]


class Form:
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
        first = self.index - self.index % _PAGE
        if count > _PAGE:
            text = f"{first // _PAGE + 1}/{(count - 1) // _PAGE + 1}"
            screen.text(text, 140, 3, 18, colors.WHITE, CENTER)
        screen.fill(2, 16, 156, 101, colors.NIGHT)
        screen.fill(4, 95, 152, 1, colors.SLATE)
        for index in range(first, min(count, first + _PAGE)):
            self.draw_row(index)
        if first + _PAGE < count:
            screen.fill(74, 95, 12, 1, colors.NIGHT)
            screen.text("▼", 74, 91, 12, colors.GOLD, CENTER)
        self.draw_help()

    def draw_row(self, index: int) -> None:
        screen = self.console.screen
        key, label, text, _ = self.rows[index]
        y = 16 + index % _PAGE * _HEIGHT
        chosen = index == self.index
        screen.fill(2, y, 156, _HEIGHT, colors.BLUE if chosen else colors.NIGHT)
        if not text:
            screen.text("▶ " + label, 5, y + 2, 150, colors.WHITE if chosen else colors.GOLD)
            return
        screen.text(label, 5, y + 2, 77)
        for name, value in choices(text):
            if value == self.values[key]:
                screen.text(name, 89, y + 2, 62, colors.GOLD if chosen else colors.SKY, CENTER)
        if chosen:
            screen.text("◀", 82, y + 2, 7, colors.GOLD)
            screen.text("▶", 151, y + 2, 7, colors.GOLD)

    def draw_help(self) -> None:
        screen, row = self.console.screen, self.rows[self.index]
        screen.fill(2, 98, 156, 19, colors.NIGHT)
        screen.paragraph(row[3], 5, 98, 150, 2, colors.MIST)
        screen.bar("◀▶ Change   ▲▼ Move   Ⓑ Back" if row[2] else "Ⓐ OK   ▲▼ Move   Ⓑ Back")

    def ask(self) -> str:
        """Return the key of the action chosen or the option changed; "start", or "" for B."""
        console = self.console
        while True:
            key = console.key()
            name, _, text, _ = self.rows[self.index]
            x, y = step(key)
            if key == B:
                console.sound("back")
                return ""
            if key == START or key == A and not text:
                console.sound("confirm")
                return name if key == A else "start"
            if y:
                self.move(y)
            elif text and (x or key == A):
                console.sound("move")
                values = [value for _, value in choices(text)]
                place = values.index(self.values[name]) if self.values[name] in values else 0
                self.values[name] = values[(place + (x or 1)) % len(values)]
                self.draw_row(self.index)
                return name

    def move(self, y: int) -> None:
        self.console.sound("move")
        before = self.index
        self.index = (before + y) % len(self.rows)
        if before // _PAGE != self.index // _PAGE:
            self.draw()
            return
        self.draw_row(before)
        self.draw_row(self.index)
        self.console.screen.show()
        self.draw_help()
