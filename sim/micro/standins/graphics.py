"""displayio, bitmaptools and vectorio."""

from . import kinds
from .layers import Group, Rectangle, TileGrid, depth, stride  # noqa: F401
from .log import log, resume, ticks_us

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_CHARGE = 13  # tenths
_count = -1  # number 0 is for timing the stand-ins


def _number() -> int:
    global _count
    _count += 1
    return _count


def buffer(size: int) -> bytearray:
    """Bitmaps and sound take the same bytes here as on the board, whose heap is 1.3 times less."""
    return bytearray(size * _CHARGE // 10)


class Bitmap(bytearray):
    def __init__(self, width: int, height: int, value_count: int) -> None:
        log(ticks_us(), kinds.BITMAP, _number(), width, height)
        self.number = _count
        self.width = width
        self.height = height
        super().__init__(stride(width, depth(value_count)) * height * _CHARGE // 10)

    def dirty(self, x1: int = 0, y1: int = 0, x2: int = 0, y2: int = 0) -> None:
        width, height = (x2 or self.width) - x1, (y2 or self.height) - y1
        log(ticks_us(), kinds.DIRTY, self.number, x1, y1, width, height)

    def fill(self, value: int) -> None:
        log(ticks_us(), kinds.CLEAR, self.number)


class Palette:
    def __init__(self, color_count: int) -> None:
        self.number = _number()
        self.data = buffer(16 * color_count)

    def __setitem__(self, index: int, value: int) -> None:
        log(ticks_us(), kinds.RECOLOR, self.number)

    def make_transparent(self, index: int) -> None:
        pass

    make_opaque = make_transparent


def log_layer(grid: TileGrid, x: int, y: int) -> None:
    grid.number = grid.number or _number()
    log(
        resume(), kinds.LAYER, grid.number, x, y, grid.tile_width, grid.tile_height,
        grid.bitmap.number, grid.pixel_shader.number,
    )  # fmt: skip


def blit(
    dest_bitmap: Bitmap, source_bitmap: Bitmap, x: int, y: int,
    x1: int = 0, y1: int = 0, x2: int = -1, y2: int = -1,
    *, skip_source_index: "int | None" = None,
) -> None:  # fmt: skip
    log(
        ticks_us(), kinds.BLIT, dest_bitmap.number, x, y,
        (source_bitmap.width if x2 < 0 else x2) - x1, (source_bitmap.height if y2 < 0 else y2) - y1,
        source_bitmap.number, x1,
    )  # fmt: skip


def fill_region(bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    log(ticks_us(), kinds.FILL, bitmap.number, x1, y1, x2 - x1, y2 - y1)


def readinto(
    bitmap: Bitmap, file: "Any", bits_per_pixel: int, element_size: int = 1,
    reverse_pixels_in_element: bool = False,
) -> None:  # fmt: skip
    log(ticks_us(), kinds.READ, bitmap.number)
    size = (bitmap.width * bits_per_pixel + 7) // 8 * bitmap.height
    if file.readinto(bitmap, size) != size:
        raise EOFError
