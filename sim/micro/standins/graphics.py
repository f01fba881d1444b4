"""displayio, bitmaptools and vectorio."""

from . import kinds
from .log import log, resume, ticks_us

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

Rectangle = None  # GridLayout imports it, for divider lines that we do not ask for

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
        bits = 1
        while 1 << bits < value_count:
            bits *= 2
        self.number = _count
        self.width = width
        self.height = height
        super().__init__((width * bits + 31) // 32 * 4 * height * _CHARGE // 10)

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


class TileGrid:
    def __init__(
        self, bitmap: Bitmap, *, pixel_shader: Palette, tile_width: int = 0, tile_height: int = 0,
        default_tile: int = 0, x: int = 0, y: int = 0,
    ) -> None:  # fmt: skip
        self.number = _number()
        self.bitmap = bitmap
        self.pixel_shader = pixel_shader
        self.tile_width = tile_width or bitmap.width
        self.tile_height = tile_height or bitmap.height
        self.x = x
        self.y = y
        self.hidden = False

    @property
    def width(self) -> int:
        return 1

    height = width

    def refresh(self, x: int, y: int) -> None:
        if not self.hidden:
            log(
                resume(), kinds.LAYER, self.number, x + self.x, y + self.y,
                self.tile_width, self.tile_height, self.bitmap.number, self.pixel_shader.number,
            )  # fmt: skip


class Group(list):  # type: ignore[type-arg]
    scale = 1

    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        super().__init__()
        self.x = x
        self.y = y
        self.hidden = False

    def __eq__(self, other: object) -> bool:
        return self is other

    def refresh(self, x: int, y: int) -> None:
        if not self.hidden:
            for index in range(len(self)):
                self[index].refresh(x + self.x, y + self.y)


def blit(
    dest_bitmap: Bitmap, source_bitmap: Bitmap, x: int, y: int,
    x1: int = 0, y1: int = 0, x2: int = -1, y2: int = -1, *, skip_source_index: int = -1,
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
