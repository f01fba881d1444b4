"""The home menu: the lines of assets/menu.txt, nine to a page."""

from __future__ import annotations

from micropython import const

from pocket import colors
from pocket.assets import entries
from pocket.buttons import START, A, step
from pocket.dialog import warn_of_battery
from pocket.screen import CENTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.saves import Saves

_PAGE = const(9)
_WIDTH = const(52)  # of a cell
_HEIGHT = const(34)
_GREY_ICON = const(9)


def run(console: Console, before: str) -> tuple[str, str, bool]:
    """Return the chosen item's module and key, and whether it is to be continued."""
    return Menu(console, before).ask()


def unfinished(saves: Saves, items: list[list[str]]) -> list[str] | None:
    """What Continue opens: the item played last if that is unfinished, else any that is."""
    last = saves.get("last").decode()
    found = None
    for item in items:
        key = item[0]
        if (saves.get(key + ".match") or key == "quest" and saves.get(key)) and (
            key == last or not found
        ):
            found = item
    return found


class Menu:
    def __init__(self, console: Console, before: str) -> None:
        """The cursor starts on `before`, the key last chosen, or on Continue if that opens it."""
        self.console = console
        self.items = list(entries("menu"))  # key, label, icon, module, prompt
        self.resume = unfinished(console.saves, self.items)
        self.index = [item[0] for item in self.items].index(before or "masters")
        if self.resume and before in ("", self.resume[0]):
            self.index = 0

    def draw(self) -> None:
        screen = self.console.screen
        screen.clear("ui/menu")
        screen.sprite("ui/battery", self.console.battery(), 143, 2)
        if len(self.items) > _PAGE:
            screen.text("▲▼", 124, 2, 16, colors.MIST)
        first = self.index - self.index % _PAGE
        for index in range(first, min(len(self.items), first + _PAGE)):
            icon = int(self.items[index][2]) if index or self.resume else _GREY_ICON
            x, y = self.label(index, colors.WHITE)
            screen.sprite("ui/icons", icon, x + 14, y + 1)
        if warn_of_battery(self.console):
            self.draw()

    def label(self, index: int, color: int) -> tuple[int, int]:
        """Draw an item's name, and return its cell's corner."""
        x, y = 2 + index % 3 * _WIDTH, 14 + index // 3 % 3 * _HEIGHT
        color = color if index or self.resume else colors.SLATE
        self.console.screen.text(self.items[index][1], x, y + 24, _WIDTH, color, CENTER)
        return x, y

    def ask(self) -> tuple[str, str, bool]:
        console, screen, count = self.console, self.console.screen, len(self.items)
        self.draw()
        index = self.index
        while True:
            x, y = self.label(self.index, colors.GOLD)
            screen.cursor(x, y, _WIDTH, _HEIGHT)
            if index != self.index:
                screen.show()
            index = self.index
            item = self.items[index] if index else self.resume
            if item:
                screen.bar("Ⓐ " + (item[4] if index else "Continue " + item[1]))
            else:
                screen.bar(self.items[0][4])
            key = console.key()
            x, y = step(key)
            if key in (A, START):
                console.sound("confirm" if item else "refuse")
                if item:
                    return item[3], item[0], not index
            elif x or y:
                console.sound("move")
                self.label(index, colors.WHITE)
                screen.show()
                row = (index // 3 + y) % ((count + 2) // 3)
                self.index = min(row * 3 + (index + x) % 3, count - 1)
                if self.index // _PAGE != index // _PAGE:
                    self.draw()
