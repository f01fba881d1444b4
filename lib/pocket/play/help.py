"""A game's illustrated rules: assets/<game>/help.txt, and any picture a page in help.spr."""

from __future__ import annotations

from micropython import const

from pocket.core.assets import count, entry, exists
from pocket.device.buttons import START, A, B
from pocket.draw import colors
from pocket.draw.screen import END, FOOTER, LINE
from pocket.ui.cursor import PAGES, Cursor
from pocket.ui.messages import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console

_PICTURE_Y = const(15)
_TEXT_Y = const(66)
_PLAIN_Y = const(19)  # of the text on a page with no picture
_MARGIN = const(5)
_TEXT_WIDTH = const(150)


def show(console: Console, key: str) -> None:
    screen, name = console.screen, key + "/help"
    pages = Cursor(console, count(name), PAGES)
    pictures = screen.sheet(name).count if exists(name + ".spr") else 0

    def draw(index: int) -> None:
        title, text = entry(name, index)
        page(screen, title, "◀▶ Turn the page   Ⓑ Back")
        screen.text(f"{index + 1}/{pages.count}", 130, 3, 29, colors.WHITE, END)
        top = _PLAIN_Y
        if index < pictures:
            screen.picture(name, index, _PICTURE_Y)
            top = _TEXT_Y
        screen.paragraph(text, _MARGIN, top, _TEXT_WIDTH, (FOOTER - top) // LINE)

    while pages.ask(draw, (A, B, START)) == A:
        console.sound("move")
        pages.index += 1
        if pages.index == pages.count:
            return
    console.sound("back")
