"""What each call of a built-in function in the stand-ins' log would cost on the board."""

import struct

from sim.micro.damage import Area, Damage, area
from sim.micro.standins import kinds

# In microseconds, on the PyGamer's firmware under an emulator that counts cycles.
REDRAW_PIXEL = 3.9
BLIT_PIXEL = 1.45
READ_PIXEL = 1.0
FILL_PIXEL = 0.73
CLEAR_PIXEL = 0.01  # Bitmap.fill sets whole words
CALL = 30.0  # passing and checking a built-in function's arguments
VISIT_LAYER = 54.0
PASS_LAYER = 0.0185  # for each layer and each pixel redrawn, as displayio works in small pieces
READ_SECTOR = 76.0
ERASE_BLOCK = 60_000.0  # a typical erase of 50 ms, and writing the block back
COLLECT_KB = 45.0  # for each KB in use on MicroPython
START_SOUND = 400.0  # setting its LFOs
AWAIT_REFILL = 18_000.0  # half a block of sound, on average


class Costs:
    """The lists have an item for each record."""

    def __init__(self, log: bytes) -> None:
        self.microseconds: list[float] = []
        self.pixels: list[int] = []  # redrawn
        self._bitmaps: dict[int, Area] = {}
        self._damage = Damage()
        for _, kind, first, *rest in struct.iter_unpack(kinds.RECORD, log):
            self.pixels.append(self._damage.refresh() if kind == kinds.REFRESH else 0)
            self.microseconds.append(self._cost(kind, first, rest))

    def _cost(self, kind: int, first: int, rest: list[int]) -> float:
        match kind:
            case kinds.BITMAP:
                self._bitmaps[first] = area(0, 0, *rest[:2])
            case kinds.BLIT if not first:  # a stand-in timing itself
                pass
            case kinds.BLIT:
                return CALL + self._touch(first, area(*rest[:4])) * BLIT_PIXEL
            case kinds.FILL:
                return CALL + self._touch(first, area(*rest[:4])) * FILL_PIXEL
            case kinds.READ:
                return CALL + self._touch(first, self._bitmaps[first]) * READ_PIXEL
            case kinds.DIRTY:
                return CALL + self._touch(first, area(*rest[:4])) * CLEAR_PIXEL
            case kinds.CLEAR:
                return self._touch(first, self._bitmaps[first]) * CLEAR_PIXEL
            case kinds.LAYER if first:
                self._damage.layer(first, area(*rest[:4]), *rest[4:])
                return VISIT_LAYER
            case kinds.RECOLOR:
                self._damage.recolored.add(first)
            case kinds.ROOT:
                self._damage.whole = True
            case kinds.REFRESH:
                return self.pixels[-1] * (REDRAW_PIXEL + self._damage.layers * PASS_LAYER)
            case kinds.SECTORS:
                return first * READ_SECTOR
            case kinds.WRITE:
                return first * ERASE_BLOCK
            case kinds.COLLECT:
                return first / 1024 * COLLECT_KB
            case kinds.SOUND:
                return START_SOUND
            case kinds.REFILL:
                return AWAIT_REFILL
        return 0.0

    def _touch(self, bitmap: int, changed: Area) -> int:
        changed = changed.within(self._bitmaps[bitmap])
        if changed.size:
            self._damage.touch(bitmap, changed)
        return changed.size
