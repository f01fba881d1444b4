"""Adafruit's Label and GridLayout, in our font, on a layer above the canvas."""

from __future__ import annotations

from collections import namedtuple

from adafruit_display_text.label import Label
from adafruit_displayio_layout.layouts.grid_layout import GridLayout
from micropython import const

from pocket.draw import colors
from pocket.draw.font import CELL, HEIGHT
from pocket.draw.screen import CENTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocket.draw.font import Font
    from pocket.draw.screen import Screen

_ASCENT = const(7)

# As fontio's, which the Japanese and Russian builds of CircuitPython lack.
Glyph = namedtuple("Glyph", "bitmap tile_index width height dx dy shift_x shift_y")


class LabelFont:
    """Our font, as adafruit_display_text wants one."""

    ascent = _ASCENT
    descent = HEIGHT - _ASCENT

    def __init__(self, font: Font) -> None:
        self.font = font

    def get_bounding_box(self) -> tuple[int, int]:
        return CELL, HEIGHT

    def get_glyph(self, codepoint: int) -> Glyph:
        font = self.font
        index = (codepoint if codepoint < 128 else font.indices(chr(codepoint))[0]) - 32
        return Glyph(font.bitmap, index, CELL, HEIGHT, 0, -self.descent, font.advances[index], 0)


class Captions:
    """A grid of Labels, filled row by row. It is shown inside `with Captions(...) as labels:`."""

    def __init__(
        self, screen: Screen, texts: Sequence[str], columns: int, x: int, y: int,
        cell: tuple[int, int], align: int = CENTER,
    ) -> None:  # fmt: skip
        font, rows = LabelFont(screen.font), (len(texts) + columns - 1) // columns
        x += 3 * align // 2  # a label counts the whole cell of its last glyph
        self._layers = screen.root
        self._labels = [Label(font, text=text, color=colors.RGB[colors.WHITE]) for text in texts]
        self._grid = GridLayout(
            x, y, columns * cell[0], rows * cell[1], (columns, rows),
            cell_anchor_point=(align / 2, 0),
        )  # fmt: skip
        for index, label in enumerate(self._labels):
            place = (index % columns, index // columns)
            self._grid.add_content(label, place, (1, 1), layout_cells=False)
        self._grid.layout_cells()

    def __enter__(self) -> list[Label]:
        self._layers.insert(1, self._grid)  # under the cursor
        return self._labels

    def __exit__(self, *error: object) -> None:
        self._layers.remove(self._grid)
        self._labels.clear()  # 2 KB each, and the caller's variables outlive the block
        del self._grid
