"""`microcontroller.nvm`: exactly one erase block."""

from collections.abc import Callable

from sim.storage.chip import SAMD51, Chip
from sim.storage.power import Power

NVM_SIZE = SAMD51.nvm_size  # the largest


class Nvm:
    def __init__(self, chip: Chip, power: Power, on_change: Callable[[], None]) -> None:
        self.cells = bytearray(b"\xff" * chip.nvm_size)
        self.erases = 0
        self.worn_out = False
        self._chip = chip
        self._power = power
        self._on_change = on_change

    def __len__(self) -> int:
        return len(self.cells)

    def __getitem__(self, index: int | slice) -> int | bytearray:
        return self.cells[index]

    def __setitem__(self, index: int | slice, value: int | bytes) -> None:
        """However little is assigned, all is erased and written again, unless it was blank."""
        goal = bytearray(self.cells)
        goal[index] = value  # type: ignore[index,assignment]
        if len(goal) != len(self):
            raise ValueError("Slice and value different lengths.")
        self._power.check()
        if self.worn_out:
            return  # the firmware does not read back, so it reports nothing
        span, page = range(len(self))[index], self._chip.nvm_page
        blank = isinstance(span, range) and set(self.cells[span.start : span.stop]) == {0xFF}
        try:
            if not (blank and self._chip.shares_flash):  # only the RP2040's firmware looks
                self.erases += 1
                self._power.erase(self.cells, 0, len(self))
            for start in range(0, len(self), page):
                self._power.program(self.cells, start, bytes(goal[start : start + page]))
        finally:
            self._on_change()
