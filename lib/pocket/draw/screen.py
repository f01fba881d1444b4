"""Drawing: one 16-colour canvas, with the cursor and one moving sprite above it.

The canvas takes 10 KB, less than the sheets and tile grids of a single table would, and its
cost never grows. displayio redraws one rectangle around all that changed in it, so call `show`
between changes that lie far apart.
"""

from __future__ import annotations

import bitmaptools
from displayio import Bitmap, Group, Palette, TileGrid
from micropython import const

from pocket.draw import colors
from pocket.draw.font import CELL, HEIGHT, Font
from pocket.draw.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

# How text is aligned in its box. They are not named after sides, as the arrows are.
BEGIN = const(0)
CENTER = const(1)
END = const(2)
LINE = const(10)  # from one line of text to the next
FOOTER = const(118)  # where the bar of button prompts starts

_WIDTH = const(160)
_HEIGHT = const(128)
_ROW = const(_WIDTH // 2)  # bytes
_LIFT = const(36)  # the largest thing that can be lifted, each way


class Screen:
    def __init__(self, display: BusDisplay) -> None:
        self.display = display
        self.canvas = Bitmap(_WIDTH, _HEIGHT, 16)
        self.font = Font()
        self._strip = Bitmap(_WIDTH, HEIGHT, 16)  # scratch for a line of text or of a picture
        self._sheets: dict[str, Sheet] = {}
        self._backdrop = ("", 0)
        self.prompts = ""  # what the bar at the foot last said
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
        self.display.refresh()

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
        self.floater.hidden = True
        self.cursor()
        # A new root is redrawn once. Otherwise each layer that came or went would be drawn again.
        self.display.root_group = None  # type: ignore[assignment]
        self.display.root_group = self.root
        if backdrop:
            self.sheet(backdrop).read(self.canvas, index)
        else:
            self.canvas.fill(colors.NIGHT)

    def erase(self, x: int, y: int, width: int, height: int) -> None:
        """Bring back the backdrop in a rectangle."""
        name, index = self._backdrop
        if name:
            self._copy_rows(self.sheet(name), index, x, y, width, height, 0)
        else:
            self.fill(x, y, width, height, colors.NIGHT)

    def picture(self, name: str, index: int, y: int) -> None:
        """Draw a frame as wide as the screen, without ever holding it in memory."""
        sheet = self.sheet(name)
        self._copy_rows(sheet, index, 0, 0, _WIDTH, sheet.height, y)

    def _copy_rows(
        self, sheet: Sheet, index: int, x: int, y: int, width: int, height: int, shift: int
    ) -> None:
        for row in range(y, y + height, HEIGHT):
            first = min(row, sheet.height - HEIGHT)
            sheet.read(self._strip, index, first)
            y1, y2, top = row - first, min(HEIGHT, y + height - first), row + shift
            if width < _WIDTH:
                bitmaptools.blit(self.canvas, self._strip, x, top, x1=x, y1=y1, x2=x + width, y2=y2)
            else:
                self._paste(top, y1, y2)

    def _paste(self, top: int, y1: int, y2: int) -> None:
        """Copy whole rows of the strip as bytes, where bitmaptools would go pixel by pixel."""
        rows = memoryview(self._strip)[y1 * _ROW : y2 * _ROW]  # type: ignore[arg-type]
        memoryview(self.canvas)[top * _ROW : (top + y2 - y1) * _ROW] = rows  # type: ignore[arg-type]
        self.canvas.dirty(0, top, _WIDTH, top + y2 - y1)

    def sprite(self, name: str, index: int, x: int, y: int) -> None:
        self.sheet(name).stamp(self.canvas, index, x, y)

    def fill(self, x: int, y: int, width: int, height: int, color: int) -> None:
        if x or width != _WIDTH:
            bitmaptools.fill_region(self.canvas, x, y, x + width, y + height, color)
            return
        self._strip.fill(color)
        for top in range(y, y + height, HEIGHT):
            self._paste(top, 0, min(HEIGHT, y + height - top))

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
        blit = bitmaptools.blit
        strip.fill(color)
        end = 0
        for code in self.font.indices(text):
            code -= 32
            left, advance = code * CELL, advances[code]
            if end < _WIDTH:
                blit(strip, glyphs, end, 0, x1=left, x2=left + advance, skip_source_index=1)
            end += advance
        if end:
            end -= 1  # the gap after the last glyph
            shown = min(end, width)
            x += (width - shown) * align // 2
            blit(self.canvas, strip, x, y, x2=shown, skip_source_index=0)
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
        """One of the cast, in a frame 34 pixels square."""
        self.fill(x, y, 34, 34, edge)
        self.fill(x + 1, y + 1, 32, 32, colors.NIGHT)
        self.sprite("cast/portraits", index, x + 1, y + 1)

    def bar(self, text: str, y: int = FOOTER, color: int = colors.MIST) -> None:
        """A dark line across the screen. At the foot, it says what the buttons do."""
        if y == FOOTER:
            self.prompts = text
        self.fill(0, y, _WIDTH, LINE, colors.INK)
        self.text(text, 1, y + 1, _WIDTH - 2, color, CENTER)

    def cursor(self, x: int = 0, y: int = 0, width: int = 0, height: int = 0) -> None:
        """Put the cursor's corners around a rectangle, or with no size, hide them."""
        for index, corner in enumerate(self._corners):
            if corner.hidden == bool(width):  # setting it, even unchanged, causes a redraw
                corner.hidden = not width
            corner.x = x + width + 1 - corner.tile_width if index & 1 else x - 1
            corner.y = y + height + 1 - corner.tile_height if index & 2 else y - 1

    def lift(self, x: int, y: int, width: int, height: int) -> None:
        """Copy part of the canvas into the floater, for `Console.glide` to move."""
        self._lifted.fill(0)
        bitmaptools.blit(self._lifted, self.canvas, 0, 0, x1=x, y1=y, x2=x + width, y2=y + height)
        self.floater.x = x
        self.floater.y = y
        self.floater.hidden = False
