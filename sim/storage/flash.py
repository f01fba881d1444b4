"""The drive's flash chip under one file, after CircuitPython's two drivers."""

from collections import Counter
from collections.abc import Callable

from sim.storage.power import Power

BLOCK = 512
SECTOR = 4096
_PAGE = 256


class Flash:
    """Blocks wait in a one-sector cache; emptying it erases and rewrites the whole sector.

    The file starts `skew` bytes into a sector, as nothing aligns the FAT to the chip.
    This is external_flash.c, which the SAMD51 boards use.
    """

    def __init__(self, power: Power, skew: int, on_change: Callable[[int, int], None]) -> None:
        self.erases: Counter[int] = Counter()  # by sector
        self.size = 0
        self._cells = bytearray()
        self._cache: dict[int, bytes] = {}  # by address, all in one sector
        self._power = power
        self._skew = skew
        self._on_change = on_change

    def load(self, content: bytes) -> None:
        """Lay down a file's content, with no wear and no risk."""
        self.size = len(content)
        self._cells = bytearray(self._skew) + content + bytes(SECTOR)
        self._cache.clear()

    def stored(self, start: int = 0, end: int | None = None) -> bytes:
        """The part of the file that is on the chip, and would outlast a cut."""
        end = self.size if end is None else min(end, self.size)
        return bytes(self._cells[self._skew + start : self._skew + end])

    def flip(self, offset: int, bits: int) -> None:
        """Let a byte of the file rot."""
        self._cells[self._skew + offset] ^= bits
        self._on_change(offset, offset + 1)

    def read(self, offset: int, size: int) -> bytes:
        data = bytearray(self.stored(offset, offset + size))
        for address, block in self._cache.items():
            shift = address - self._skew - offset
            low, high = max(0, shift), min(len(data), shift + BLOCK)
            if low < high:
                data[low:high] = block[low - shift : high - shift]
        return bytes(data)

    def write_block(self, offset: int, block: bytes) -> None:
        address = self._skew + offset
        cached = any(other // SECTOR == address // SECTOR for other in self._cache)
        if not cached or address in self._cache:
            # The firmware's slip: four bytes of 0xFF are taken for a whole erased block.
            if self._cells[address : address + 4] == b"\xff" * 4:
                self._program(address, block, erase=False)
                return
            self.flush()
        self._cache[address] = block

    def flush(self) -> None:
        if self._cache:
            start = next(iter(self._cache)) // SECTOR * SECTOR
            goal = self._cells[start : start + SECTOR]
            for address, block in self._cache.items():
                goal[address - start : address - start + BLOCK] = block
            self._cache.clear()
            self._program(start, bytes(goal), erase=True)

    def lose_cache(self) -> None:
        self._cache.clear()

    def _program(self, address: int, data: bytes, erase: bool) -> None:
        try:
            if erase:
                self.erases[address // SECTOR] += 1
                self._power.erase(self._cells, address, SECTOR)
            for start in range(0, len(data), _PAGE):
                self._power.program(self._cells, address + start, data[start : start + _PAGE])
        finally:
            self._on_change(max(0, address - self._skew), address - self._skew + len(data))


class SharedFlash(Flash):
    """The RP2040's internal_flash.c: it always erases, and empties the cache before any read."""

    def read(self, offset: int, size: int) -> bytes:
        self.flush()
        return super().read(offset, size)

    def write_block(self, offset: int, block: bytes) -> None:
        address = self._skew + offset
        if any(other // SECTOR != address // SECTOR for other in self._cache):
            self.flush()
        self._cache[address] = block
