"""The title and its menu, a GridLayout of Labels.

The two libraries need 60 KB in order to compile. Only a fresh heap has that to spare, so this
screen comes once, at power-on, and the later ones draw on the canvas.
"""

from __future__ import annotations

from adafruit_display_text.label import Label
from adafruit_displayio_layout.layouts.grid_layout import GridLayout
from fontio import Glyph
from micropython import const

from pocket import colors
from pocket.assets import entries
from pocket.buttons import START, A, step
from pocket.dialog import say
from pocket.font import CELL, HEIGHT
from pocket.menu import unfinished

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.font import Font

_TOP = const(103)
_WIDTH = const(52)  # of a cell
_HEIGHT = const(13)


class LabelFont:
    """Our font, as adafruit_display_text wants one."""

    ascent = 7
    descent = 2

    def __init__(self, font: Font) -> None:
        self.font = font

    def get_bounding_box(self) -> tuple[int, int]:
        return CELL, HEIGHT

    def get_glyph(self, codepoint: int) -> Glyph:
        index = self.font.indices(chr(codepoint))[0] - 32
        return Glyph(self.font.bitmap, index, CELL, HEIGHT, 0, -2, self.font.advances[index], 0)


def run(console: Console) -> tuple[str, str, bool]:
    """Return what `menu.run` does, or no module, for the menu itself."""
    screen = console.screen
    items = list(entries("menu"))
    resume = unfinished(console.saves, items)
    if console.saves.notice:
        say(console, console.saves.notice)
        screen.clear("ui/title")
    screen.sheet("ui/title")  # raises if start-up had to do without it
    font = LabelFont(screen.font)
    grid = GridLayout(2, _TOP, 3 * _WIDTH, _HEIGHT, (3, 1), cell_anchor_point=(0.5, 0.5))
    for index, text in enumerate(("Continue", "Play", "Settings")):
        color = colors.WHITE if index or resume else colors.SLATE
        screen.panel(2 + index * _WIDTH, _TOP - 1, _WIDTH, _HEIGHT + 2, colors.SLATE)
        label = Label(font, text=text, color=colors.RGB[color])
        grid.add_content(label, (index, 0), (1, 1))
        label.x += 2  # a label counts the whole cell of its last glyph
    screen.root.insert(1, grid)
    try:
        index = _ask(console, resume[1] if resume else "")
    finally:
        screen.root.remove(grid)
    if resume and not index:
        return resume[3], resume[0], True
    return ("pocket.settings", "settings", False) if index == 2 else ("", "", False)


def _ask(console: Console, name: str) -> int:
    first = index = 0 if name else 1
    console.sound("title")
    while True:
        console.screen.cursor(2 + index * _WIDTH, _TOP - 1, _WIDTH, _HEIGHT + 2)
        console.screen.bar("Ⓐ " + ("Continue " + name, "Choose a game", "Sound and light")[index])
        key = console.key()
        if key in (A, START):
            console.sound("confirm")
            return index
        index = first + (index - first + sum(step(key))) % (3 - first)
