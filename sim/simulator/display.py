"""The screen: Blinka's BusDisplay, talking to a panel that keeps the pixels it is sent."""
# mypy: allow-subclassing-any

import struct
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.simulator import blinka
from sim.simulator.bitmap import Bitmap
from sim.simulator.layers import Palette

WIDTH, HEIGHT = 160, 128  # of the game's picture, and of a PyGamer's screen

Picture = NDArray[np.uint8]  # rows, columns, then red, green and blue

_COMMAND = 0
_COLUMNS, _ROWS, _WRITE = 0x2A, 0x2B, 0x2C


def _colors() -> Picture:
    """What each 16-bit pixel looks like."""
    pixel = np.arange(1 << 16)
    parts = (pixel >> 11) * 255 // 31, (pixel >> 5 & 63) * 255 // 63, (pixel & 31) * 255 // 31
    return np.stack(parts, axis=1).astype(np.uint8)


RGB = _colors()


class Panel(blinka.fourwire.FourWire):
    """The display controller's memory, and the three commands that write it."""

    def __init__(self, width: int, height: int) -> None:
        self._memory = np.zeros((height, width), np.uint16)
        self._picture: Picture | None = None
        self._command = 0
        self._spans = {_COLUMNS: slice(0), _ROWS: slice(0)}

    def picture(self) -> Picture:
        """The same array until a pixel is written, so that a window can tell when to draw."""
        if self._picture is None:
            self._picture = RGB[self._memory]
        return self._picture

    def _send(self, data_type: int, chip_select: int, data: bytes) -> None:
        if data_type == _COMMAND:
            self._command = data[0]
        elif self._command == _WRITE:
            window = self._memory[self._spans[_ROWS], self._spans[_COLUMNS]]
            window[:] = np.frombuffer(data, ">u2").reshape(window.shape)
            self._picture = None
        else:
            first, last = struct.unpack(">HH", data)
            self._spans[self._command] = slice(first, last + 1)

    def _free(self) -> bool:
        return True

    def _begin_transaction(self) -> bool:
        return True

    def _end_transaction(self) -> None:
        pass


class Display(blinka.busdisplay.BusDisplay):
    """`refresh` only takes note; the pixels are worked out when `picture` is asked for."""

    def __new__(cls, *arguments: object) -> "Display":
        return object.__new__(cls)  # Blinka allows one display a process

    def __init__(
        self, on_refresh: Callable[[], None], size: tuple[int, int] = (WIDTH, HEIGHT),
        dims: bool = True,
    ) -> None:  # fmt: skip
        self.backlight = 1.0
        self._dims = True
        self._panel = Panel(*size)
        self._on_refresh = on_refresh
        self._due = True
        super().__init__(self._panel, b"", width=size[0], height=size[1])
        self._dims = dims
        self.root_group = None

    @property
    def brightness(self) -> float:
        self._check_backlight()
        return self.backlight

    @brightness.setter
    def brightness(self, level: float) -> None:
        if not 0 <= level <= 1:
            raise ValueError("brightness must be 0-1")
        self._check_backlight()
        self.backlight = level

    def _check_backlight(self) -> None:
        if not self._dims:
            raise RuntimeError("Brightness not adjustable")

    def refresh(
        self, *, target_frames_per_second: int | None = None, minimum_frames_per_second: int = 0
    ) -> bool:
        self._due = True
        self._on_refresh()
        return True

    def picture(self) -> Picture:
        if self._due or self.auto_refresh:
            self._due = False
            self._refresh_display()
        return self._panel.picture()

    def take_dirty_pixels(self) -> int:
        """How many displayio would redraw now. The next picture is then drawn whole."""
        areas: list[Any] = []
        if self.root_group is not None:
            self.root_group._get_refresh_areas(areas)
            self.root_group._finish_refresh()
        self._core.full_refresh = True
        return sum(area.size() for area in areas)

    def _get_refresh_areas(self) -> list[Any]:
        areas: list[Any] = super()._get_refresh_areas()
        whole = self._core.area
        return [whole] if sum(area.size() for area in areas) > whole.size() else areas


def _can_fill_pixels(colorspace: object, bitmap: object, shader: object) -> bool:
    return isinstance(bitmap, Bitmap) and bitmap.bits_per_value <= 8 and isinstance(shader, Palette)


def _fill_pixels(
    buffer: memoryview, mask: memoryview, colors: list[int], opaque: bytearray,
    geometry: tuple[int, ...], grid: Any, bitmap: Bitmap,
) -> bool:  # fmt: skip
    """Blinka's innermost loop, on whole arrays. True if the grid left no pixel uncovered."""
    start, x_stride, y_stride, x_shift, y_shift, x1, x2, y1, y2 = geometry
    x, y = np.arange(x1, x2), np.arange(y1, y2)[:, None]
    offsets = start + (y - y1 + y_shift) * y_stride + (x - x1 + x_shift) * x_stride
    column, x = np.divmod(x // grid._absolute_transform.scale, grid.tile_width)
    row, y = np.divmod(y // grid._absolute_transform.scale, grid.tile_height)
    if grid._tiles_in_bitmap > 1:
        tiles = np.array(grid._tiles, int).reshape(grid.height, grid.width)[row, column]
        row, column = np.divmod(tiles, grid._bitmap_width_in_tiles)
        x, y = x + column * grid.tile_width, y + row * grid.tile_height
    values = bitmap._pixels[y, x]
    mask_bytes = np.frombuffer(mask, np.uint8)
    covered = np.unpackbits(mask_bytes, bitorder="little").view(bool)
    free = ~covered[offsets]
    drawn = free & np.frombuffer(opaque, bool)[values]
    offsets = offsets[drawn]
    np.frombuffer(buffer, np.uint16)[offsets] = np.array(colors, np.uint16)[values[drawn]]
    covered[offsets] = True
    mask_bytes[:] = np.packbits(covered, bitorder="little")
    return bool(offsets.size == free.sum())


blinka.tilegrid._can_fill_pixels = _can_fill_pixels
blinka.tilegrid._fill_pixels = _fill_pixels
