"""A console for a board whose screen or buttons are not a PyGamer's."""

from __future__ import annotations

import bitmaptools

from pocket.console import Console
from pocket.device.buttons import SELECT
from pocket.device.long_press import SevenButtons
from pocket.draw.font import CELL, NAME_WIDTH, SPACE, Font
from pocket.draw.screen import HEIGHT, WIDTH, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocket.device.board import Board


def build(board: Board) -> Console:
    display: Any = board.display
    larger = (display.width, display.height) != (WIDTH, HEIGHT)
    if larger:
        from pocket.device.zoom import Zoom

        display = Zoom(display)
    screen = Screen(display)
    console = Console(board, screen)
    if larger:  # Zoom finds all the changes itself, so one refresh is best
        screen.refresh_cost = WIDTH * HEIGHT
    names = board.names
    if SELECT not in board.layout:
        console.buttons = SevenButtons(board)
        start = names[0] if names else "Start"
        names = start, "Hold " + start
    for symbol, name in zip("Ⓢⓢ", names):
        _redraw(screen.font, symbol, name)
    return console


def _redraw(font: Font, symbol: str, name: str) -> None:
    """Make a button's glyph read `name`, or as much of it as fits."""
    strip, index = font.bitmap, font.indices(symbol)[0] - SPACE
    x = start = index * CELL
    bitmaptools.fill_region(strip, start, 0, start + NAME_WIDTH, strip.height, 0)
    for code in font.indices(name):
        left, advance = (code - SPACE) * CELL, font.advances[code - SPACE]
        if x + advance > start + NAME_WIDTH:
            break
        bitmaptools.blit(strip, strip, x, 0, x1=left, x2=left + advance)
        x += advance
    font.advances[index] = x - start
