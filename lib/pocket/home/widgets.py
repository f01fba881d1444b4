"""Adafruit's Label and GridLayout, in our font, on a layer above the canvas."""

from __future__ import annotations

from collections import namedtuple

from adafruit_display_text.label import Label
from adafruit_displayio_layout.layouts.grid_layout import GridLayout
from bitmaptools import blit
from displayio import Bitmap
from micropython import const

from pocket.draw import colors
from pocket.draw.font import CELL, HEIGHT, SPACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocket.draw.font import Font
    from pocket.draw.screen import Screen

_ASCENT = const(7)
_BOTTOM_MIDDLE = (0.5, 1)

# As fontio's, which the Japanese and Russian builds of CircuitPython lack.
Glyph = namedtuple("Glyph", "bitmap tile_index width height dx dy shift_x shift_y")


class LabelFont:
    """Our font as adafruit_display_text wants one. A glyph is cut out when it is first needed."""

    ascent = _ASCENT
    descent = HEIGHT - _ASCENT

    def __init__(self, font: Font) -> None:
        self._font = font
        self._glyphs: dict[int, Glyph] = {}

    def get_bounding_box(self) -> tuple[int, int]:
        return CELL, HEIGHT

    def get_glyph(self, codepoint: int) -> Glyph:
        if codepoint not in self._glyphs:
            index = self._font.indices(chr(codepoint))[0] - SPACE
            left, width = index * CELL, self._font.advances[index]
            bitmap = Bitmap(width, HEIGHT, 2)
            blit(bitmap, self._font.bitmap, 0, 0, x1=left, x2=left + width)
            self._glyphs[codepoint] = Glyph(bitmap, 0, width, HEIGHT, 0, -self.descent, width, 0)
        return self._glyphs[codepoint]


class Captions:
    """A Label at the foot of each cell of a grid, shown inside `with Captions(...) as grid:`."""

    def __init__(
        self, screen: Screen, texts: Sequence[str], corner: tuple[int, int],
        cell: tuple[int, int], columns: int, padding: int,
    ) -> None:  # fmt: skip
        rows = (len(texts) + columns - 1) // columns
        self._layers = screen.root
        self._grid = GridLayout(
            x=corner[0], y=corner[1], width=columns * cell[0], height=rows * cell[1],
            grid_size=(columns, rows), cell_padding=padding, cell_anchor_point=_BOTTOM_MIDDLE,
        )  # fmt: skip
        font = LabelFont(screen.font)
        for index, text in enumerate(texts):
            label = Label(font, text=text, color=colors.RGB[colors.WHITE])
            row, column = divmod(index, columns)
            self._grid.add_content(label, (column, row), (1, 1), layout_cells=False)
        self._grid.layout_cells()

    def __enter__(self) -> GridLayout:
        self._layers.insert(1, self._grid)  # under the cursor
        return self._grid

    def __exit__(self, *error: object) -> None:
        self._layers.remove(self._grid)
