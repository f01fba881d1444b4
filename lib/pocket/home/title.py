"""The title, shown once at power-on."""

from __future__ import annotations

from micropython import const

from pocket.device.buttons import START, A
from pocket.draw import colors
from pocket.home import menu
from pocket.home.items import read_items, unfinished
from pocket.home.widgets import Captions
from pocket.ui.cursor import PAGES, Cursor
from pocket.ui.dialogs import warn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console

_CONTINUE = const(0)
_PLAY = const(1)
_SETTINGS = const(2)
_CHOICES = ("Continue", "Play", "Settings")

_LEFT = const(2)
_TOP = const(102)
_WIDTH = const(52)  # of a button
_HEIGHT = const(15)
_BORDER = const(2)


def run(console: Console) -> tuple[str, bool]:
    """Return what `menu.run` does."""
    return _ask(console) or menu.run(console, "")


def _ask(console: Console) -> tuple[str, bool] | None:
    """None for Play."""
    screen = console.screen
    resume = unfinished(console.saves, read_items())
    screen.clear("ui/title")
    if console.saves.notice and warn(console):
        screen.clear("ui/title")
    prompts = ("Continue " + resume.label if resume else "", "Choose a game", "Sound and names")

    def show(index: int) -> None:
        screen.cursor(_LEFT + index * _WIDTH, _TOP, _WIDTH, _HEIGHT)
        screen.bar("Ⓐ " + prompts[index])

    count = len(_CHOICES)
    for index in range(count):
        screen.panel(_LEFT + index * _WIDTH, _TOP, _WIDTH, _HEIGHT, colors.SLATE)
    cursor = Cursor(console, count, PAGES, _CONTINUE if resume else _PLAY)
    with Captions(screen, _CHOICES, (_LEFT, _TOP), (_WIDTH, _HEIGHT), count, _BORDER) as grid:
        if not resume:
            grid.get_content((_CONTINUE, 0)).color = colors.RGB[colors.SLATE]
        console.sound("title")
        cursor.ask(show, (A, START), None if resume else (_PLAY, _SETTINGS))
        console.sound("confirm")
        if cursor.index == _PLAY:
            return None
        menu.show_loading(console)
    return (resume.key, True) if resume and cursor.index == _CONTINUE else ("settings", False)
