"""What the board's screen shows once code.py has ended: the last lines that it printed."""

from functools import cache
from typing import Any

import numpy as np

from sim.simulator import blinka
from sim.simulator.display import HEIGHT, WIDTH, Picture

_CELL_WIDTH, _CELL_HEIGHT = 6, 12
_COLUMNS, _ROWS = WIDTH // _CELL_WIDTH, HEIGHT // _CELL_HEIGHT


@cache
def _font() -> Any:
    return blinka.fontio.BuiltinFont()


def terminal(printed: str) -> Picture:
    lines = [
        line[start : start + _COLUMNS]
        for line in (printed + "Code done running.").splitlines()
        for start in range(0, len(line), _COLUMNS)
    ]
    picture = np.zeros((HEIGHT, WIDTH, 3), np.uint8)
    for row, line in enumerate(lines[-_ROWS:]):
        for column, char in enumerate(line):
            glyph = _font().get_glyph(ord(char if " " <= char <= "~" else "?"))
            for y, x in np.ndindex(glyph.height, glyph.width):
                picture[row * _CELL_HEIGHT + y, column * _CELL_WIDTH + x] = 255 * glyph.bitmap[x, y]
    return picture
