"""`microcontroller.nvm`: 8 KB that are exactly one erase block."""

from collections.abc import Callable

from sim.storage.power import Power

NVM_SIZE = 8192
_PAGE = 512


class Nvm:
    def __init__(self, power: Power, on_change: Callable[[], None]) -> None:
        self.cells = bytearray(b"\xff" * NVM_SIZE)
        self.erases = 0
        self.worn_out = False
        self._power = power
        self._on_change = on_change

    def __len__(self) -> int:
        return NVM_SIZE

    def __getitem__(self, index: int | slice) -> int | bytearray:
        return self.cells[index]

    def __setitem__(self, index: int | slice, value: int | bytes) -> None:
        """However little is assigned, all of it is erased and written again."""
        goal = bytearray(self.cells)
        goal[index] = value  # type: ignore[index,assignment]
        if len(goal) != NVM_SIZE:
            raise ValueError("Slice and value different lengths.")
        self._power.check()
        if self.worn_out:
            return  # the firmware does not read back, so it reports nothing
        self.erases += 1
        try:
            self._power.erase(self.cells, 0, NVM_SIZE)
            for start in range(0, NVM_SIZE, _PAGE):
                self._power.program(self.cells, start, bytes(goal[start : start + _PAGE]))
        finally:
            self._on_change()
