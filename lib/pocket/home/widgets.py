"""Adafruit's Label and GridLayout, in our font, on a layer above the canvas.

A Label takes 6 ms to make and lay out, and each of its glyphs another to make and redraw. So one
Label holds a whole column, and a caption is one glyph.
"""

from __future__ import annotations

from collections import namedtuple

from adafruit_display_text.label import Label
from adafruit_displayio_layout.layouts.grid_layout import GridLayout
from bitmaptools import blit
from displayio import Bitmap
from micropython import const

from pocket.draw import colors
from pocket.draw.font import CELL, HEIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocket.draw.font import Font
    from pocket.draw.screen import Screen

_ASCENT = const(7)
_A = const(65)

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


class CaptionFont(LabelFont):
    """Like a font of icons: the glyph for A is the whole first line, centred, for B the next..."""

    def __init__(self, font: Font, lines: Sequence[str], width: int) -> None:
        super().__init__(font)
        self.lines = lines
        self._width = width

    def get_glyph(self, codepoint: int) -> Glyph:
        font, line, width = self.font, self.lines[codepoint - _A], self._width
        size = font.measure(line)
        bitmap, x = Bitmap(size, HEIGHT, 2), 0
        for code in font.indices(line):
            left, advance = (code - 32) * CELL, font.advances[code - 32]
            blit(bitmap, font.bitmap, x, 0, x1=left, x2=left + advance)
            x += advance
        return Glyph(bitmap, 0, size, HEIGHT, (width + 1 - size) // 2, -self.descent, width, 0)


def captions(font: Font, lines: Sequence[str], cell: tuple[int, int]) -> Label:
    """A column of lines that never change, each centred in its cell."""
    text = "\n".join([chr(_A + row) for row in range(len(lines))])
    return _label(CaptionFont(font, lines, cell[0]), text, cell[1])


def column(font: Font, pitch: int) -> Label:
    """An empty Label, for lines that are `pitch` pixels apart."""
    return _label(LabelFont(font), "", pitch)


def _label(font: LabelFont, text: str, pitch: int) -> Label:
    spacing = (pitch + 0.5) / HEIGHT  # it is multiplied back and rounded down
    return Label(font, text=text, color=colors.RGB[colors.WHITE], line_spacing=spacing)


class LabelRow:
    """Lays Labels out side by side, and shows them inside `with LabelRow(...):`."""

    def __init__(self, screen: Screen, labels: list[Label], x: int, y: int, width: int) -> None:
        """Each is set to the right of a cell that is `width` wide."""
        self._layers = screen.root
        self._labels = labels
        count = len(labels)
        self._grid = GridLayout(x, y, count * width, HEIGHT, (count, 1), cell_anchor_point=(1, 0))
        for index, label in enumerate(labels):
            self._grid.add_content(label, (index, 0), (1, 1), layout_cells=False)
        self._grid.layout_cells()

    def __enter__(self) -> None:
        self._layers.insert(1, self._grid)  # under the cursor

    def __exit__(self, *error: object) -> None:
        self._layers.remove(self._grid)
        self._labels.clear()  # 2 KB each, and the caller's variables outlive the block
        del self._grid
