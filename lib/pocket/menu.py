"""The title and the home menu: the lines of assets/menu.txt, nine to a page."""

from __future__ import annotations

# The largest import comes first, while the heap has the most room for compiling it.
from adafruit_display_text.label import Label
from adafruit_displayio_layout.layouts.grid_layout import GridLayout
from micropython import const

from pocket import colors
from pocket.assets import entries
from pocket.buttons import START, A, B, step
from pocket.dialog import say, warn_of_battery

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console

_PAGE = const(9)
_WIDTH = const(52)  # of a cell
_HEIGHT = const(34)
_GREY_ICON = const(9)


def run(console: Console, before: str) -> tuple[str, str, bool]:
    """Return the chosen item's module and key, and whether it is to be continued.

    `before` is the key last chosen. With none, the title comes first.
    """
    menu = Menu(console, before)
    try:
        if not before:
            menu.title()
        return menu.ask()
    finally:
        console.screen.root.remove(menu.grid)


class Menu:
    def __init__(self, console: Console, before: str) -> None:
        self.console = console
        self.items = list(entries("menu"))  # key, label, icon, module, prompt
        saves = console.saves
        last = saves.get("last").decode()
        # Continue opens what was played last if that is unfinished, else anything that is.
        self.resume: list[str] | None = None
        self.index = 2
        for index, item in enumerate(self.items):
            key = item[0]
            unfinished = saves.get(key + ".match") or key == "quest" and saves.get(key)
            if unfinished and (key == last or not self.resume):
                self.resume = item
            if key == (before or last):
                self.index = index
        if self.resume and before in ("", self.resume[0]):
            self.index = 0
        self.grid = self.build()

    def build(self) -> GridLayout:
        """Lay out the page that the cursor is on, hidden."""
        screen = self.console.screen
        grid = GridLayout(2, 14, 3 * _WIDTH, 3 * _HEIGHT, (3, 3))
        first = self.index - self.index % _PAGE
        for place, item in enumerate(self.items[first : first + _PAGE]):
            grey = not (first or place or self.resume)
            icon = screen.layer("ui/icons", _GREY_ICON if grey else int(item[2]))
            grid.add_content(icon, (place % 3, place // 3), (1, 1))
            label = Label(
                screen.font, text=item[1], color=colors.RGB[colors.SLATE if grey else colors.WHITE]
            )
            label.x = icon.x + (_WIDTH + 1 - screen.font.measure(item[1])) // 2
            label.y = icon.y + 28
            grid.append(label)
            icon.x += 14  # GridLayout would centre it by its size in tiles
            icon.y += 1
        grid.hidden = True
        screen.root.insert(1, grid)
        return grid

    def title(self) -> None:
        console = self.console
        self.grid.hidden = True
        console.screen.clear("ui/title")
        console.screen.bar("Press Ⓐ", color=colors.GOLD)
        console.sound("title")
        console.key()
        console.sound("confirm")
        if console.saves.notice:
            say(console, console.saves.notice)
            console.saves.notice = ""

    def draw(self) -> None:
        screen = self.console.screen
        screen.clear("ui/menu")
        if warn_of_battery(self.console):
            screen.clear("ui/menu")
        screen.sprite("ui/battery", self.console.battery(), 143, 2)
        if len(self.items) > _PAGE:
            screen.text("▲▼ More", 98, 2, 42, colors.MIST)
        self.grid.hidden = False

    def ask(self) -> tuple[str, str, bool]:
        console, screen = self.console, self.console.screen
        self.draw()
        while True:
            index = self.index
            item = self.items[index] if index else self.resume
            screen.cursor(2 + index % 3 * _WIDTH, 14 + index // 3 % 3 * _HEIGHT, _WIDTH, _HEIGHT)
            if item:
                screen.bar("Ⓐ " + (item[4] if index else "Continue " + item[1]))
            else:
                screen.bar(self.items[0][4])
            key = console.key()
            if key in (A, START):
                console.sound("confirm" if item else "refuse")
                if item:
                    screen.bar("Loading…")
                    screen.show()
                    return item[3], item[0], not index
            elif key == B:
                self.title()
                self.draw()
            elif step(key) != (0, 0):
                self.move(*step(key))

    def move(self, x: int, y: int) -> None:
        self.console.sound("move")
        page, count = self.index // _PAGE, len(self.items)
        row = (self.index // 3 + y) % ((count + 2) // 3)
        self.index = min(row * 3 + (self.index + x) % 3, count - 1)
        if self.index // _PAGE != page:
            root, old = self.console.screen.root, self.grid
            self.grid = self.build()
            root.remove(old)
            self.draw()
