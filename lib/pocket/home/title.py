"""The title, shown once at power-on."""

from __future__ import annotations

from adafruit_display_text.label import Label
from displayio import Group
from micropython import const

from pocket.device.buttons import START, A
from pocket.draw import colors
from pocket.draw.screen import HEIGHT, WIDTH
from pocket.home.items import read_items, unfinished
from pocket.home.widgets import LabelFont, Overlay
from pocket.ui.cursor import PAGES, Cursor
from pocket.ui.messages import warn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.draw.screen import Screen

_CONTINUE = const(0)
_PLAY = const(1)
_SETTINGS = const(2)
_CHOICES = ("Continue", "Play", "Settings")

_LEFT = const(2)
_TOP = const(102)
_WIDTH = const(52)  # of a button
_HEIGHT = const(15)
_LABEL_Y = const(_TOP + 4)
_TOP_MIDDLE = (0.5, 0)


def run(console: Console) -> tuple[str, bool] | None:
    """Return the key of what to open, and whether to continue it. None is for the menu."""
    screen = console.screen
    resume = unfinished(console.saves, read_items())
    _draw_picture(screen)
    if console.saves.notice and warn(console):
        _draw_picture(screen)
    prompts = ("Continue " + resume.label if resume else "", "Choose a game", "Sound and names")

    def show(index: int) -> None:
        screen.cursor(_LEFT + index * _WIDTH, _TOP, _WIDTH, _HEIGHT)
        screen.bar("Ⓐ " + prompts[index])

    font, labels = LabelFont(screen.font), Group()
    for index, text in enumerate(_CHOICES):
        x = _LEFT + index * _WIDTH
        screen.panel(x, _TOP, _WIDTH, _HEIGHT, colors.SLATE)
        label = Label(
            font, text=text, color=colors.RGB[colors.WHITE if prompts[index] else colors.SLATE],
            anchor_point=_TOP_MIDDLE, anchored_position=(x + _WIDTH // 2, _LABEL_Y),
        )  # fmt: skip
        labels.append(label)
    cursor = Cursor(console, len(_CHOICES), PAGES, _CONTINUE if resume else _PLAY)
    with Overlay(screen, labels) as overlay:
        cursor.ask(show, (A, START), None if resume else (_PLAY, _SETTINGS))
        console.sound("confirm")
        if cursor.index == _PLAY:
            return None
        overlay.show_loading()
    return (resume.key, True) if resume and cursor.index == _CONTINUE else ("settings", False)


def _draw_picture(screen: Screen) -> None:
    screen.clear()
    screen.picture("ui/title", 0, 0)
    foot = screen.sheet("ui/title").height
    screen.fill(0, foot, WIDTH, HEIGHT - foot, colors.INK)
    screen.close_sheets()  # an open file takes memory
