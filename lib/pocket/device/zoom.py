"""The 160x128 picture on any larger screen. A board of that very size never loads this.

displayio enlarges only by whole numbers, and a 240-pixel screen needs one and a half. So the
picture is cut into bands. A band's bitmap has each row as often as the screen needs it. Its
TileGrid has tiles one pixel wide, and so repeats columns with no pixel being copied.
"""

from __future__ import annotations

from binascii import crc32

from bitmaptools import blit
from displayio import Bitmap, Group, Palette, TileGrid
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from busdisplay import BusDisplay

    # A part of a bitmap, over the canvas: the bitmap, x1, y1, width and height; x and y; a glyph's
    # colour; and a sprite's checksum, since it may be redrawn where it stands.
    Piece = tuple[Bitmap, int, int, int, int, int, int, int | None, int]

_WIDTH = const(160)
_HEIGHT = const(128)
_BAND = const(8)  # rows of the picture
_ROW_BYTES = const(80)
_WORD_BYTES = const(4)  # a bitmap keeps its pixels in words, whose byte order we need not know
_WORD_PIXELS = const(8)


class Zoom:
    """Stands in for the display. The first layer of `root_group` is the 16-colour canvas.

    Above it may lie TileGrids of one tile, in groups or not: sprites in the canvas's colours,
    and the glyphs of Labels.
    """

    def __init__(self, display: BusDisplay) -> None:
        if display.width < _WIDTH or display.height < _HEIGHT:
            raise ValueError("the screen is smaller than 160x128")
        self.auto_refresh = display.auto_refresh = False
        self.root_group: Any = None
        self._display = display
        # A little flattening is allowed, so that a 4:3 screen is filled.
        self._width = width = min(display.width, display.height * 4 // 3)
        self._height = height = min(display.height, width * _HEIGHT // _WIDTH)
        self._palette = Palette(16)
        self._colors: list[int] = []
        self._drawn: list[object] = [None] * (_HEIGHT // _BAND)  # what each band was made from
        self._strip = Bitmap(_WIDTH, _BAND, 16)  # one band of the picture, with its layers
        self._stencil = Bitmap(_WIDTH, _BAND, 16)
        self._bands = Group(x=(display.width - width) // 2, y=(display.height - height) // 2)
        for top in range(0, _HEIGHT, _BAND):
            rows = self._row(top + _BAND) - self._row(top)
            band = TileGrid(
                Bitmap(_WIDTH, rows, 16), pixel_shader=self._palette,
                width=width, tile_width=1, y=self._row(top),
            )  # fmt: skip
            for x in range(width):
                band[x] = x * _WIDTH // width
            self._bands.append(band)
        display.root_group = self._bands

    def refresh(self) -> None:
        canvas, *layers = self.root_group
        if not self._colors:
            self._colors = [canvas.pixel_shader[index] for index in range(16)]
            for index, color in enumerate(self._colors):
                self._palette[index] = color
        pieces: list[list[Piece]] = [[] for _ in self._drawn]  # those in each band
        for layer in layers:
            self._collect(layer, 0, 0, pieces)
        source, strip = memoryview(canvas.bitmap), memoryview(self._strip)  # type: ignore[arg-type]
        for index, over in enumerate(pieces):
            top = index * _BAND
            rows = source[top * _ROW_BYTES : (top + _BAND) * _ROW_BYTES]
            content = crc32(rows), over
            if content != self._drawn[index]:
                self._drawn[index] = content
                strip[:] = rows
                for piece in over:
                    self._paste(piece, top)
                self._update(self._bands[index], top, strip)
        self._display.refresh()

    def _row(self, y: int) -> int:
        """The first of the screen's rows that shows this row of the picture."""
        return -(-y * self._height // _HEIGHT)

    def _collect(self, layer: Any, x: int, y: int, pieces: list[list[Piece]]) -> None:
        if layer.hidden:
            return
        if not isinstance(layer, TileGrid):
            for index in range(len(layer)):
                self._collect(layer[index], x + layer.x, y + layer.y, pieces)
            return
        bitmap: Any = layer.bitmap
        shader: Any = layer.pixel_shader
        width, height = layer.tile_width, layer.tile_height
        row, column = divmod(layer[0], bitmap.width // width)
        if len(shader) == 2:
            color, checksum = self._nearest(shader[1]), 0
        else:
            color, checksum = None, crc32(memoryview(bitmap))
        x, y = x + layer.x, y + layer.y
        piece = bitmap, column * width, row * height, width, height, x, y, color, checksum
        for band in pieces[max(0, y) // _BAND : max(0, y + height + _BAND - 1) // _BAND]:
            band.append(piece)

    def _nearest(self, rgb: int) -> int:
        """The index of the canvas's colour that is most like this one."""
        if rgb in self._colors:
            return self._colors.index(rgb)
        gaps = [
            sum(abs((rgb >> shift & 255) - (color >> shift & 255)) for shift in (0, 8, 16))
            for color in self._colors
        ]
        return gaps.index(min(gaps))

    def _paste(self, piece: Piece, top: int) -> None:
        """Draw the part of a piece that lies in the strip."""
        bitmap, x1, y1, width, height, x, y, color, _ = piece
        if not -width < x < _WIDTH:
            return
        y -= top
        x2, y2 = x1 + width, y1 + height
        x1, y1, x, y = x1 - min(x, 0), y1 - min(y, 0), max(x, 0), max(y, 0)
        if color is not None:  # a blit cannot recolour, so cut the glyph out of its colour
            self._stencil.fill(color)
            blit(self._stencil, bitmap, 0, 0, x1=x1, y1=y1, x2=x2, y2=y2, skip_source_index=1)
            bitmap, x1, y1, x2, y2 = self._stencil, 0, 0, x2 - x1, min(y2 - y1, _BAND)
        blit(self._strip, bitmap, x, y, x1=x1, y1=y1, x2=x2, y2=y2, skip_source_index=0)

    def _update(self, band: Any, top: int, strip: memoryview) -> None:
        """Copy in the rows that differ, and have displayio redraw only the columns that do."""
        shown = memoryview(band.bitmap)  # writing through this leaves the bitmap clean
        changed = 0
        end = 0
        for y in range(_BAND):
            start, end = end, (self._row(top + y + 1) - band.y) * _ROW_BYTES
            new = strip[y * _ROW_BYTES : (y + 1) * _ROW_BYTES]
            old = shown[start : start + _ROW_BYTES]
            if new != old:
                changed |= int.from_bytes(new, "big") ^ int.from_bytes(old, "big")
                for place in range(start, end, _ROW_BYTES):
                    shown[place : place + _ROW_BYTES] = new
        if changed:
            marks = changed.to_bytes(_ROW_BYTES, "big")
            first = (_ROW_BYTES - len(marks.lstrip(b"\0"))) // _WORD_BYTES
            last = (len(marks.rstrip(b"\0")) - 1) // _WORD_BYTES
            for x in (first * _WORD_PIXELS, (last + 1) * _WORD_PIXELS):
                column = min(x * self._width // _WIDTH, self._width - 1)
                band[column] = band[column]  # setting a tile redraws it, and all between two such
