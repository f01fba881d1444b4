"""Blinka's Bitmap, with its pixels in a numpy array and the board's range checks."""
# mypy: allow-subclassing-any

from typing import Any

import numpy as np

from sim.simulator import blinka
from sim.simulator.checks import Native, no_slice, within

Index = int | tuple[int, int]


class Bitmap(Native, blinka.displayio.Bitmap):
    def __init__(self, width: int, height: int, value_count: int, /) -> None:
        within(width, 0, 32767, "width")
        within(height, 0, 32767, "height")
        within(value_count, 1, 65536, "value_count")
        bits = next(bits for bits in (1, 2, 4, 8, 16) if value_count <= 1 << bits)
        padded = width + -width % (32 // bits)  # a row is whole words
        self._store = np.zeros((height, padded), np.uint8 if bits <= 8 else np.uint16)
        self._pixels: Any = self._store[:, :width]
        self._from_buffer(width, height, bits, b"\0", False)  # Blinka's own store goes unused

    @property
    def bits_per_value(self) -> int:
        return int(self._bits_per_value)

    def __getitem__(self, index: Index) -> int:
        return self._get_pixel(*self._place(index))

    def __setitem__(self, index: Index, value: int) -> None:
        x, y = self._place(index)
        self._pixels[y, x] = within(value, 0, self._bitmask, "value")
        self._touch(x, y, x + 1, y + 1)

    def fill(self, value: int) -> None:
        self._pixels.fill(within(value, 0, self._bitmask, "value"))
        self._touch(0, 0, self._bmp_width, self._bmp_height)

    def dirty(self, x1: int = 0, y1: int = 0, x2: int = -1, y2: int = -1) -> None:
        self._touch(x1, y1, self.width if x2 < 0 else x2, self.height if y2 < 0 else y2)

    def deinit(self) -> None:
        self._pixels = None

    def _place(self, index: Index) -> tuple[int, int]:
        no_slice(index)
        width, height = self._bmp_width, self._bmp_height
        if isinstance(index, int):
            y, x = divmod(within(index, 0, width * height - 1, "index", IndexError), width)
            return x, y
        x, y = index
        return within(x, 0, width - 1, "x", IndexError), within(y, 0, height - 1, "y", IndexError)

    def _get_pixel(self, x: int, y: int) -> int:
        return int(self._pixels[y, x])

    def _touch(self, x1: int, y1: int, x2: int, y2: int) -> None:
        """Grow the dirty area. Blinka's own way takes longer than the drawing does."""
        if x1 == x2 or y1 == y2:
            return
        area = self._dirty_area
        if area.x1 == area.x2:
            area.x1, area.y1, area.x2, area.y2 = x1, y1, x2, y2
            return
        if x1 < area.x1:
            area.x1 = x1
        if y1 < area.y1:
            area.y1 = y1
        if x2 > area.x2:
            area.x2 = x2
        if y2 > area.y2:
            area.y2 = y2
