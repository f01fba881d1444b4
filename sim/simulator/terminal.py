"""What the board's screen shows once code.py has ended: the last lines that it printed."""

from functools import cache
from typing import Any

import numpy as np

from sim.simulator import blinka
from sim.simulator.display import Picture

_CELL_WIDTH, _CELL_HEIGHT = 6, 12


@cache
def _font() -> Any:
    return blinka.fontio.BuiltinFont()


def terminal(printed: str, width: int, height: int) -> Picture:
    columns, rows = width // _CELL_WIDTH, height // _CELL_HEIGHT
    lines = [
        line[start : start + columns]
        for line in (printed + "Code done running.").splitlines()
        for start in range(0, len(line), columns)
    ]
    picture = np.zeros((height, width, 3), np.uint8)
    for row, line in enumerate(lines[-rows:]):
        for column, char in enumerate(line):
            glyph = _font().get_glyph(ord(char if " " <= char <= "~" else "?"))
            for y, x in np.ndindex(glyph.height, glyph.width):
                picture[row * _CELL_HEIGHT + y, column * _CELL_WIDTH + x] = 255 * glyph.bitmap[x, y]
    return picture
