"""The browser as a host for sim/micro/standins/pixels. `page` is made by page/worker.js."""

import gc
import os
import sys

from sim.micro.standins.pixels import power_on

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Callable, Iterator

page = __import__("page")
addressof = __import__("uctypes").addressof

_NVM_FILE = "nvm.bin"
_NVM_SIZE = 8192
_BUSY_MS = 16  # between pauses, while it thinks
_COLLECT_AFTER = 1 << 20  # bytes


class Nvm:
    """Kept in a file beside the save file, as the simulator's is."""

    def __init__(self) -> None:
        self._cells = bytearray(b"\xff" * _NVM_SIZE)
        if _NVM_FILE in os.listdir():
            with open(_NVM_FILE, "rb") as file:
                file.readinto(self._cells)
        self._write()

    def __len__(self) -> int:
        return _NVM_SIZE

    def __getitem__(self, key: slice) -> bytearray:
        return self._cells[key]

    def __setitem__(self, key: slice, data: bytes) -> None:
        self._cells[key] = data
        self._write()
        page.sync()

    def _write(self) -> None:
        with open(_NVM_FILE, "wb") as file:
            file.write(self._cells)


class Browser:
    def __init__(self) -> None:
        self.nvm = Nvm()
        self.hear: Callable[[array[int], int], None] | None = self._hear
        self._awake_since = 0

    def __iter__(self) -> "Iterator[None]":
        """Play until the game fails. page/pausable.js says why this is the way in."""
        gc.threshold(_COLLECT_AFTER)  # type: ignore[attr-defined]
        try:
            power_on(self)
        except BaseException as error:
            self.report(error)
        return iter(())

    def sync(self) -> None:
        page.sync()

    def poll(self) -> "tuple[int, bool] | None":
        self.breathe()
        change = page.nextChange()
        return None if change < 0 else (change >> 1, bool(change & 1))

    def show(self, paint: "Callable[[], bytearray]") -> None:
        pixels = paint()
        page.show(addressof(pixels), len(pixels))

    def backlight(self, level: float) -> None:
        page.backlight(level)

    def glow(self, colors: bytes) -> None:
        page.glow(addressof(colors), len(colors))

    def milliseconds(self) -> int:
        return int(page.milliseconds())

    def sleep(self, seconds: float) -> None:
        self.pause(int(seconds * 1000))

    def breathe(self) -> None:
        """Presses come in, saves go out and garbage is collected only during a pause."""
        if page.milliseconds() - self._awake_since > _BUSY_MS:
            self.pause(0)

    def pause(self, milliseconds: int) -> None:
        page.pause(milliseconds)
        self._awake_since = page.milliseconds()

    def urandom(self, size: int) -> bytes:
        return bytes(page.randomByte() for _ in range(size))

    def report(self, error: BaseException) -> None:
        sys.print_exception(error)  # type: ignore[attr-defined]

    def _hear(self, samples: "array[int]", rate: int) -> None:
        page.hear(addressof(samples), 2 * len(samples))
