"""A game's illustrated rules: assets/<game>/help.txt, with a picture a page in help.spr."""

from __future__ import annotations

from micropython import const

from pocket.core.assets import entry
from pocket.device.buttons import START, A, B
from pocket.draw import colors
from pocket.draw.screen import END
from pocket.ui.cursor import PAGES, Cursor
from pocket.ui.dialogs import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console

_PICTURE_Y = const(15)
_TEXT_Y = const(66)


def show(console: Console, key: str) -> None:
    screen, name = console.screen, key + "/help"
    pages = Cursor(console, screen.sheet(name).count, PAGES)

    def draw(index: int) -> None:
        title, text = entry(name, index)
        page(screen, title, "◀▶ Turn the page   Ⓑ Back")
        screen.text(f"{index + 1}/{pages.count}", 130, 3, 29, colors.WHITE, END)
        screen.picture(name, index, _PICTURE_Y)
        screen.paragraph(text, 5, _TEXT_Y, 150, 5)

    while pages.ask(draw, (A, B, START)) == A:
        console.sound("move")
        pages.index += 1
        if pages.index == pages.count:
            return
    console.sound("back")
