"""displayio, bitmaptools and vectorio on framebuf, so that no loop over pixels is in Python."""

from ..layers import Group, Rectangle, TileGrid, depth, stride  # noqa: F401

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

framebuf = __import__("framebuf")

_FORMATS = {1: framebuf.MONO_HLSB, 2: framebuf.GS2_HMSB, 4: framebuf.GS4_HMSB, 8: framebuf.GS8}
_scratch = bytearray(256 * 256)


class Bitmap(bytearray):
    """Its bytes lie as on the board, for code that copies them or reads a file into them."""

    def __init__(self, width: int, height: int, value_count: int) -> None:
        self.width, self.height = width, height
        width, height, bits = max(1, width), max(1, height), depth(value_count)  # as framebuf needs
        self.stride = stride(width, bits)
        super().__init__(self.stride * height)
        padded = self.stride * 8 // bits
        self.pixels = framebuf.FrameBuffer(self, width, height, _FORMATS[bits], padded)

    def dirty(self, x1: int = 0, y1: int = 0, x2: int = -1, y2: int = -1) -> None:
        """Every refresh paints all."""

    def fill(self, value: int) -> None:
        self.pixels.fill(value)

    def copy_to(self, target: "Any", x: int, y: int, area: tuple[int, ...], *looks: "Any") -> None:
        """framebuf blits only whole pictures, so the area is cut out first."""
        left, top, width, height = area
        if width > 0 and height > 0:
            part = framebuf.FrameBuffer(_scratch, width, height, framebuf.GS8)
            part.blit(self.pixels, -left, -top)
            target.blit(part, x, y, *looks)


class Palette:
    def __init__(self, color_count: int) -> None:
        self._colors = [0] * color_count
        self._transparent: set[int] = set()

    def __setitem__(self, index: int, rgb: int) -> None:
        self._colors[index] = rgb >> 8 & 0xF800 | rgb >> 5 & 0x07E0 | rgb >> 3 & 0x001F

    def make_transparent(self, index: int) -> None:
        self._transparent.add(index)

    def make_opaque(self, index: int) -> None:
        self._transparent.discard(index)

    def looks(self) -> "tuple[int, Any]":
        """For framebuf's blit: an unused colour that stands for transparent, and the colours."""
        count = len(self._colors)
        unused = min(set(range(count + 1)) - set(self._colors))
        table = framebuf.FrameBuffer(bytearray(2 * count), count, 1, framebuf.RGB565)
        for index, color in enumerate(self._colors):
            table.pixel(index, 0, unused if index in self._transparent else color)
        return unused, table


class Panel:
    """The display's own memory."""

    def __init__(self, width: int, height: int) -> None:
        self._bytes = bytearray(2 * width * height)
        self._pixels = framebuf.FrameBuffer(self._bytes, width, height, framebuf.RGB565)

    def paint(self, root: Group) -> bytearray:
        self._pixels.fill(0)
        root.show(self._paint_tile, 0, 0)
        return self._bytes

    def _paint_tile(self, grid: TileGrid, x: int, y: int) -> None:
        width, height = grid.tile_width, grid.tile_height
        if width:
            row, column = divmod(grid.default_tile, grid.bitmap.width // width)
            tile = (column * width, row * height, width, height)
            grid.bitmap.copy_to(self._pixels, x, y, tile, *grid.pixel_shader.looks())


def blit(
    dest_bitmap: Bitmap, source_bitmap: Bitmap, x: int, y: int,
    x1: int = 0, y1: int = 0, x2: int = -1, y2: int = -1,
    *, skip_source_index: "int | None" = None,
) -> None:  # fmt: skip
    width = (source_bitmap.width if x2 < 0 else x2) - x1
    height = (source_bitmap.height if y2 < 0 else y2) - y1
    skipped = -1 if skip_source_index is None else skip_source_index
    source_bitmap.copy_to(dest_bitmap.pixels, x, y, (x1, y1, width, height), skipped)


def fill_region(bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    bitmap.pixels.fill_rect(x1, y1, x2 - x1, y2 - y1, value)


def readinto(
    bitmap: Bitmap, file: "Any", bits_per_pixel: int, element_size: int = 1,
    reverse_pixels_in_element: bool = False,
) -> None:  # fmt: skip
    """Only for a file with the bitmap's own depth, whose leftmost pixels are in the high bits."""
    element = 8 * element_size
    size = (bitmap.width * bits_per_pixel + element - 1) // element * element_size
    for start in range(0, bitmap.height * bitmap.stride, bitmap.stride):
        if file.readinto(memoryview(bitmap)[start : start + size]) != size:
            raise EOFError
