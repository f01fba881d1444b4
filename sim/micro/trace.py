"""Reads the stand-ins' log: what each call would cost on the board, and what text it drew."""

import struct

from pocket.font import CELL, HEIGHT, SYMBOLS
from sim.micro.damage import Area, Damage, area
from sim.micro.standins import kinds

# Estimates, in microseconds on the board. Those for bitmaptools are the instructions that its C
# runs for each pixel, at 120 MHz: it calls a function to get or set every one.
REDRAW_PIXEL = 4.0
BLIT_PIXEL = 1.0
READ_PIXEL = 0.65
FILL_PIXEL = 0.5
CLEAR_PIXEL = 0.01  # Bitmap.fill sets whole words
VISIT_LAYER = 5.0
READ_SECTOR = 200.0
ERASE_BLOCK = 50_000.0
START_SOUND = 1_000.0


class Trace:
    """The lists have an item for each record."""

    def __init__(self) -> None:
        self.kinds: list[int] = []
        self.details: list[int] = []  # the record's first detail; for a refresh, its pixels
        self.costs: list[float] = []  # of the built-in function, in microseconds
        self.texts: list[tuple[int, str]] = []  # each line drawn, and the record that ended it
        self._bitmaps: dict[int, Area] = {}
        self._damage = Damage()
        self._line = ""

    def read(self, data: bytes) -> None:
        for _, kind, first, *rest in struct.iter_unpack(kinds.RECORD, data):
            if kind == kinds.REFRESH:
                first = self._damage.refresh()
            self.costs.append(self._cost(kind, first, rest))
            self.kinds.append(kind)
            self.details.append(first)

    def _cost(self, kind: int, first: int, rest: list[int]) -> float:
        match kind:
            case kinds.BITMAP:
                self._bitmaps[first] = area(0, 0, *rest[:2])
            case kinds.BLIT:
                self._spell(*rest[4:])
                return self._touch(first, area(*rest[:4])) * BLIT_PIXEL
            case kinds.FILL:
                return self._touch(first, area(*rest[:4])) * FILL_PIXEL
            case kinds.READ:
                return self._touch(first, self._bitmaps[first]) * READ_PIXEL
            case kinds.CLEAR:
                return self._touch(first, self._bitmaps[first]) * CLEAR_PIXEL
            case kinds.LAYER if first:
                self._damage.layer(first, area(*rest[:4]), rest[4])
                return VISIT_LAYER
            case kinds.REFRESH:
                return first * REDRAW_PIXEL
            case kinds.SECTORS:
                return first * READ_SECTOR
            case kinds.WRITE:
                return first * ERASE_BLOCK
            case kinds.SOUND:
                return START_SOUND
        return 0.0

    def _touch(self, bitmap: int, changed: Area) -> int:
        changed = changed.within(self._bitmaps[bitmap])
        if changed.size:
            self._damage.touch(bitmap, changed)
        return changed.size

    def _spell(self, source: int, left: int) -> None:
        """A line of text is blits from the font's strip, then one of something else."""
        if self._bitmaps[source] == area(0, 0, (95 + len(SYMBOLS)) * CELL, HEIGHT):
            index = left // CELL
            self._line += chr(32 + index) if index < 95 else SYMBOLS[index - 95]
        elif self._line:
            self.texts.append((len(self.kinds), self._line))
            self._line = ""
