"""A game's illustrated rules: assets/<game>/help.txt, with a picture a page in help.spr."""

from __future__ import annotations

from pocket import colors
from pocket.assets import entry
from pocket.buttons import START, A, B, step
from pocket.dialog import page
from pocket.screen import CENTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console


def run(console: Console, name: str) -> None:
    screen = console.screen
    name += "/help"
    count = screen.sheet(name).count
    index = 0
    while index < count:
        title, text = entry(name, index)
        page(screen, title, "◀▶ Turn the page   Ⓑ Back")
        screen.text(f"{index + 1}/{count}", 140, 3, 19, colors.WHITE, CENTER)
        screen.picture(name, index, 15)
        screen.paragraph(text, 5, 66, 150, 5)
        move = 0
        while not move:
            key = console.key()
            if key in (B, START):
                console.sound("back")
                return
            move = sum(step(key)) + (key == A)
        console.sound("move")
        index = index + 1 if key == A else (index + move) % count  # A past the last page closes
