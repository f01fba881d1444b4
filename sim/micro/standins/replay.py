"""A host for pixels/, which plays the keys on standard input from the gate's drive.

`urandom` reads chance.bin. Whenever the game wants input, its screen is added to screens.bin.
"""

import sys

from . import drive
from .log import power_off, print_exception
from .pins import ignore
from .pixels import power_on

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Callable


class Replay:
    nvm = drive.nvm
    sync = drive.flash.sync
    hear: "Callable[[array[int], int], None] | None" = None
    backlight = glow = ignore

    def __init__(self) -> None:
        self.urandom = open("chance.bin", "rb").read  # noqa: SIM115 (open until the end)
        self._screens = open("screens.bin", "wb")  # noqa: SIM115
        self._keys = list(sys.stdin.buffer.read())
        self._changes: list[tuple[int, bool]] = []
        self._now = self._rests = 0

    def poll(self) -> "tuple[int, bool] | None":
        return self._changes.pop(0) if self._changes else None

    def show(self, paint: "Callable[[], bytearray]") -> None:
        self._paint = paint
        self._rests = 0

    def milliseconds(self) -> int:
        return self._now

    def sleep(self, seconds: float) -> None:
        """As in the simulator, two sleeps with nothing shown in between are a wait for input."""
        self._now += int(seconds * 1000)
        self._rests += 1
        if self._rests == 2:
            self._rests = 0
            self._screens.write(self._paint())
            if not self._keys:
                power_off(0)
            key = self._keys.pop(0)
            self._changes += [(key, True), (key, False)]

    def report(self, error: BaseException) -> None:
        print_exception(error)


host = Replay()
drive.mount()
power_on(host)
