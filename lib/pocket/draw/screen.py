"""Drawing: one 16-colour canvas, with the cursor and one moving sprite above it.

The canvas takes 10 KB, less than the sheets and tile grids of a single table would, and its
cost never grows. Every call is clipped to it, and nothing is seen until `show`.

displayio keeps one dirty rectangle for a bitmap, so two small changes far apart would redraw all
between them. We keep a list. Only its first rectangle is drawn on the canvas directly. The others
are copied in as bytes, which displayio does not notice, and `show` tells it of them one by one.
"""

from __future__ import annotations

from bitmaptools import blit, fill_region
from displayio import Bitmap, Group, Palette, TileGrid
from micropython import const

from pocket.draw import colors, font
from pocket.draw.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from busdisplay import BusDisplay

    Area = tuple[int, int, int, int]  # left, top, right, bottom

WIDTH = const(160)
HEIGHT = const(128)
LINE = const(10)  # from one line of text to the next
FOOTER = const(HEIGHT - LINE)  # where the bar of button prompts starts
PORTRAIT = const(34)  # with its frame, each way

# How text is aligned in its box. They are not named after sides, as the arrows are.
BEGIN = const(0)
CENTER = const(1)
END = const(2)

_ROW = const(WIDTH // 2)  # bytes
_BAND = const(9)  # rows in a scratch bitmap: a line of text
_WORD = const(8)  # pixels; the order of a word's bytes depends on the firmware's version
_WIDE = const(64)  # from this size on, copying rows is quicker than filling pixel by pixel
_THICK = const(8)
_LIFT = const(36)  # the largest thing that can be lifted, each way
_LONG_REDRAW = const(7000)  # pixels; with the cursor and the floater, 40 ms
_NOWHERE = (0, 0, 0, 0)


class Screen:
    def __init__(self, display: BusDisplay) -> None:
        self.display = display
        self.canvas = Bitmap(WIDTH, HEIGHT, 16)
        self.font = font.Font()
        self.prompts = ""  # what the bar at the foot last said
        self.refresh_cost = 200  # as the pixels that could be redrawn instead
        self.before_long_redraw: Callable[[], None] | None = None
        self._dirty: list[Area] = []
        self._direct = _NOWHERE  # the first of them, if there are any
        self._bytes = memoryview(self.canvas)  # type: ignore[arg-type]
        self._stage = Bitmap(WIDTH, _BAND, 16)  # rows of the canvas, while they are drawn on unseen
        self._strip = Bitmap(WIDTH, _BAND, 16)  # a line of text, or rows of a picture
        self._sheets: dict[str, Sheet] = {}
        solid = Palette(16)
        clear = Palette(16)  # for layers above the canvas
        for index, color in enumerate(colors.RGB):
            solid[index] = clear[index] = color
        clear.make_transparent(0)
        self._lifted = Bitmap(_LIFT, _LIFT, 16)
        self.floater = TileGrid(self._lifted, pixel_shader=clear)
        self.root = Group()
        self.root.append(TileGrid(self.canvas, pixel_shader=solid))
        self.root.append(self.floater)
        sheet = self.sheet("ui/cursor")
        corners = Bitmap(sheet.width, sheet.height * 4, 16)
        sheet.read(corners, 0)
        self._corners = [
            TileGrid(corners, pixel_shader=clear, tile_height=sheet.height, default_tile=index)
            for index in range(4)
        ]
        for corner in self._corners:
            self.root.append(corner)
        display.auto_refresh = False
        self.clear()

    def show(self) -> None:
        """Send the display all that has changed."""
        if not self._dirty:
            self.display.refresh()  # the cursor or the floater may have moved
        for left, top, right, bottom in self._dirty:
            if self.before_long_redraw and (right - left) * (bottom - top) > _LONG_REDRAW:
                self.before_long_redraw()
            self.canvas.dirty(left, top, right, bottom)
            self.display.refresh()
        self._dirty.clear()
        self._direct = _NOWHERE

    def _touch(self, left: int, top: int, right: int, bottom: int) -> bool:
        """Note a change, merged with any that are near. True if it may be drawn directly."""
        dirty = self._dirty
        for area in dirty:
            x1, y1, x2, y2 = area
            if y1 <= top and bottom <= y2 and x1 <= left and right <= x2:
                return area is dirty[0]
        place = len(dirty)
        slack = self.refresh_cost * place  # the longer the list, the dearer it is to keep
        for index in range(place - 1, -1, -1):
            x1, y1, x2, y2 = dirty[index]
            apart = (x2 - x1) * (y2 - y1) + (right - left) * (bottom - top)
            # On the board, min and max take four times as long.
            x1, y1 = x1 if x1 < left else left, y1 if y1 < top else top
            x2, y2 = x2 if x2 > right else right, y2 if y2 > bottom else bottom
            if (x2 - x1) * (y2 - y1) <= apart + slack:
                left, top, right, bottom = x1, y1, x2, y2
                del dirty[index]
                place = index
        dirty.insert(place, (left, top, right, bottom))
        self._direct = dirty[0]
        return place == 0

    def _staged(self, top: int, bottom: int) -> Iterator[int]:
        """Lend rows to the stage, a band at a time, and yield how many each has."""
        for first in range(top, bottom, _BAND):
            count = min(_BAND, bottom - first)
            rows = self._bytes[first * _ROW : (first + count) * _ROW]
            stage = memoryview(self._stage)[: count * _ROW]  # type: ignore[arg-type]
            stage[:] = rows
            yield count
            rows[:] = stage

    def blit(
        self, source: Bitmap, x: int, y: int, x1: int, y1: int, x2: int, y2: int,
        clear: int | None = colors.NIGHT,
    ) -> None:  # fmt: skip
        """Draw part of a bitmap, less its pixels of the colour `clear`."""
        left, top, right, bottom = self._direct
        if not (left <= x < x + x2 - x1 <= right and top <= y < y + y2 - y1 <= bottom):
            left, top, right, bottom = _clip(x, y, x2 - x1, y2 - y1)
            if left >= right or top >= bottom:
                return
            x1, x2 = x1 + left - x, x1 + right - x
            y1, y2 = y1 + top - y, y1 + bottom - y
            x, y = left, top
            if not self._touch(left, top, right, bottom):
                for count in self._staged(top, bottom):
                    blit(
                        self._stage, source, x, 0,
                        x1=x1, y1=y1, x2=x2, y2=y1 + count, skip_source_index=clear,
                    )  # fmt: skip
                    y1 += count
                return
        blit(self.canvas, source, x, y, x1=x1, y1=y1, x2=x2, y2=y2, skip_source_index=clear)

    def fill(self, x: int, y: int, width: int, height: int, color: int) -> None:
        left, top, right, bottom = self._direct
        direct = left <= x < x + width <= right and top <= y < y + height <= bottom
        if direct:
            left, right = x, x + width
            top, bottom = y, y + height
        else:
            left, top, right, bottom = _clip(x, y, width, height)
            if left >= right or top >= bottom:
                return
            direct = self._touch(left, top, right, bottom)
        if right - left >= _WIDE and height >= _THICK:
            self._fill_wide(left, top, right, bottom, color)
        elif direct:
            fill_region(self.canvas, left, top, right, bottom, color)
        else:
            for count in self._staged(top, bottom):
                fill_region(self._stage, left, 0, right, count, color)

    def _fill_wide(self, left: int, top: int, right: int, bottom: int, color: int) -> None:
        """Copy in the whole words of each row, then fill the narrow margins that are left."""
        start, end = left + -left % _WORD, right - right % _WORD
        size, canvas = (end - start) // 2, self._bytes
        self._stage.fill(color)
        row = memoryview(self._stage)[:size]  # type: ignore[arg-type]
        for place in range(top * _ROW + start // 2, bottom * _ROW, _ROW):
            canvas[place : place + size][:] = row  # without [:], all that follows is moved too
        if left < start:
            self.fill(left, top, start - left, bottom - top, color)
        if end < right:
            self.fill(end, top, right - end, bottom - top, color)

    def sheet(self, name: str) -> Sheet:
        if name not in self._sheets:
            self._sheets[name] = Sheet(name)
        return self._sheets[name]

    def close_sheets(self) -> None:
        """Free their memory. Each opens again when it is next drawn."""
        while self._sheets:
            self._sheets.popitem()[1].close()

    def clear(self, backdrop: str = "", index: int = 0) -> None:
        """Start a new screen, on a full-screen picture if one is named."""
        self._backdrop = (backdrop, index)
        self._direct = (0, 0, WIDTH, HEIGHT)
        self._dirty = [self._direct]
        self.floater.hidden = True
        self.cursor()
        # A new root is redrawn once. Otherwise each layer that came or went would be drawn again.
        self.display.root_group = None  # type: ignore[assignment]
        self.display.root_group = self.root
        if backdrop:
            sheet = self.sheet(backdrop)
            sheet.read(self.canvas, index)
            sheet.close()  # an open file takes memory, and most screens never erase
        else:
            self.canvas.fill(colors.NIGHT)

    def erase(self, x: int, y: int, width: int, height: int) -> None:
        """Bring back the backdrop in a rectangle."""
        name, index = self._backdrop
        if name:
            self._copy_rows(self.sheet(name), index, 0, _clip(x, y, width, height))
        else:
            self.fill(x, y, width, height, colors.NIGHT)

    def picture(self, name: str, index: int, y: int) -> None:
        """Draw a frame as wide as the screen, without ever holding it in memory."""
        sheet = self.sheet(name)
        self._copy_rows(sheet, index, y, _clip(0, y, WIDTH, sheet.height))

    def _copy_rows(self, sheet: Sheet, index: int, origin: int, area: Area) -> None:
        """Draw, within `area`, a frame as wide as the screen whose top is at `origin`."""
        left, top, right, bottom = area
        for y in range(top, bottom, _BAND):
            first = min(y - origin, sheet.height - _BAND)
            sheet.read(self._strip, index, first)
            y1, count = y - origin - first, min(_BAND, bottom - y)
            if right - left < WIDTH:
                self.blit(self._strip, left, y, left, y1, right, y1 + count, None)
            else:
                rows = memoryview(self._strip)[y1 * _ROW : (y1 + count) * _ROW]  # type: ignore[arg-type]
                self._bytes[y * _ROW : (y + count) * _ROW][:] = rows
                self._touch(0, y, WIDTH, y + count)

    def sprite(self, name: str, index: int, x: int, y: int) -> None:
        """Draw a frame of assets/<name>.spr, leaving what lies under its transparent pixels."""
        (self._sheets.get(name) or self.sheet(name)).stamp(self, index, x, y)

    def outline(self, x: int, y: int, width: int, height: int, color: int) -> None:
        """A one-pixel frame with clipped corners."""
        self.fill(x + 1, y, width - 2, 1, color)
        self.fill(x + 1, y + height - 1, width - 2, 1, color)
        self.fill(x, y + 1, 1, height - 2, color)
        self.fill(x + width - 1, y + 1, 1, height - 2, color)

    def panel(self, x: int, y: int, width: int, height: int, edge: int = colors.GOLD) -> None:
        """A dark box for text, whose border takes two pixels all round."""
        self.fill(x + 1, y + 1, width - 2, height - 2, colors.NIGHT)
        self.border(x, y, width, height, edge)

    def border(self, x: int, y: int, width: int, height: int, edge: int) -> None:
        """All that a panel needs where the screen is dark already."""
        self.outline(x, y, width, height, colors.INK)
        self.outline(x + 1, y + 1, width - 2, height - 2, edge)

    def text(
        self, text: str, x: int, y: int, width: int, color: int = colors.WHITE, align: int = BEGIN
    ) -> int:
        """Draw a line, 9 pixels high, in a box `width` wide. Return the width that it needs.

        A blit cannot recolour. So the glyphs are cut as holes through a strip of the colour,
        which can be any but NIGHT.
        """
        strip, glyphs, advances = self._strip, self.font.bitmap, self.font.advances
        strip.fill(color)
        end = 0
        for code in self.font.indices(text):
            code -= font.SPACE
            left, advance = code * font.CELL, advances[code]
            if end < WIDTH:
                blit(strip, glyphs, end, 0, x1=left, x2=left + advance, skip_source_index=1)
            end += advance
        if end:
            end -= 1  # the gap after the last glyph
            shown = min(end, width, WIDTH)
            self.blit(strip, x + (width - shown) * align // 2, y, 0, 0, shown, font.HEIGHT)
        return end

    def paragraph(
        self, text: str, x: int, y: int, width: int, rows: int,
        color: int = colors.WHITE, align: int = BEGIN,
    ) -> int:  # fmt: skip
        """Draw wrapped text in a box of `rows` lines. Return the lines that it needs."""
        lines = self.font.wrap(text, width)
        for row, line in enumerate(lines[:rows]):
            self.text(line, x, y + row * LINE, width, color, align)
        return len(lines)

    def portrait(self, index: int, x: int, y: int, edge: int = colors.GOLD) -> None:
        """One of the cast, in a frame."""
        self.fill(x, y, PORTRAIT, PORTRAIT, edge)
        self.fill(x + 1, y + 1, PORTRAIT - 2, PORTRAIT - 2, colors.NIGHT)
        self.sprite("cast/portraits", index, x + 1, y + 1)

    def bar(self, text: str, y: int = FOOTER, color: int = colors.MIST) -> None:
        """A dark line across the screen. At the foot, it says what the buttons do."""
        if y == FOOTER:
            self.prompts = text
        self.fill(0, y, WIDTH, LINE, colors.INK)
        self.text(text, 1, y + 1, WIDTH - 2, color, CENTER)

    def cursor(self, x: int = 0, y: int = 0, width: int = 0, height: int = 0) -> None:
        """Put the cursor's corners around a rectangle, or with no size, hide them."""
        for index, corner in enumerate(self._corners):
            if corner.hidden == bool(width):  # setting it, even unchanged, causes a redraw
                corner.hidden = not width
            corner.x = x + width + 1 - corner.tile_width if index & 1 else x - 1
            corner.y = y + height + 1 - corner.tile_height if index & 2 else y - 1

    def lift(self, x: int, y: int, width: int, height: int) -> None:
        """Copy part of the canvas into the floater, for `Console.glide` to move."""
        left, top, right, bottom = _clip(x, y, min(width, _LIFT), min(height, _LIFT))
        self._lifted.fill(0)
        if left < right and top < bottom:
            blit(self._lifted, self.canvas, left - x, top - y, x1=left, y1=top, x2=right, y2=bottom)
        self.floater.x = x
        self.floater.y = y
        self.floater.hidden = False


def _clip(x: int, y: int, width: int, height: int) -> Area:
    """The part that is on the screen. If none is, its sides meet or cross."""
    return max(x, 0), max(y, 0), min(x + width, WIDTH), min(y + height, HEIGHT)
