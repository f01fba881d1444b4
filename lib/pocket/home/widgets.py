"""What Adafruit's widgets need: our font in their form, and a layer above the canvas."""

from __future__ import annotations

from collections import namedtuple

from bitmaptools import blit
from displayio import Bitmap, Group
from micropython import const

from pocket.draw.font import CELL, HEIGHT, SPACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.draw.font import Font
    from pocket.draw.screen import Screen

_ASCENT = const(7)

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


class Overlay:
    """Shows a group inside `with Overlay(screen, group):`."""

    def __init__(self, screen: Screen, group: Group) -> None:
        self._screen = screen
        self._group = group

    def __enter__(self) -> Overlay:
        self._screen.root.insert(1, self._group)  # under the cursor
        return self

    def __exit__(self, *error: object) -> None:
        self._screen.root.remove(self._group)

    def show_loading(self) -> None:
        """Answer a press at once, while the group is still up: code takes a moment to load."""
        self._screen.bar("Loading…")
        self._screen.show()  # the sound waits for the next screen: loading would cut it short
