"""A console for any screen, buttons or firmware but a PyGamer's with CircuitPython 10."""

from __future__ import annotations

import sys

from pocket.console import Console
from pocket.device.buttons import SELECT
from pocket.draw.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocket.device.board import Board


def build(board: Board) -> Console:
    display: Any = board.display
    if (display.width, display.height) != (160, 128):
        from pocket.device.zoom import Zoom

        display = Zoom(display)
    if sys.implementation.version[0] > 9:
        console = Console(board, Screen(display))
    else:
        from pocket.draw.metered import MeteredScreen

        screen = MeteredScreen(display)
        console = Console(board, screen)
        screen.stop = console.speaker.stop
    names = board.names
    if SELECT not in board.layout:
        from pocket.device.long_press import SevenButtons

        console.buttons = SevenButtons(board)
        start = names[0] if names else "Start"
        names = start, "Hold " + start
    if names:
        from pocket.draw.renaming import RenamingFont

        console.screen.font = RenamingFont(*names)
    return console
