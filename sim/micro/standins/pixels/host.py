"""All that the handheld asks of whatever runs it. Only type checkers import this file."""

from array import array
from collections.abc import Callable
from typing import Any, Protocol


class Host(Protocol):
    """A module will do as well as an object."""

    nvm: Any  # 8 KB that outlast the power, read and written by slices
    # Given each block of mono samples when it is due, and their rate. None spares making them.
    hear: Callable[[array[int], int], None] | None

    def sync(self) -> None:
        """Make what has been written to the drive last."""

    def poll(self) -> tuple[int, bool] | None:
        """The next key to change, and whether it is down. Keys are numbered as in `buttons`."""

    def show(self, paint: Callable[[], bytearray]) -> None:
        """The display was refreshed. `paint` gives its RGB565 pixels, low byte first."""

    def backlight(self, level: float) -> None:
        """From 0 to 1."""

    def glow(self, colors: bytes) -> None:
        """The green, red and blue of each of the five lights."""

    def milliseconds(self) -> int:
        """Since any fixed moment."""

    def sleep(self, seconds: float) -> None: ...

    def urandom(self, size: int) -> bytes: ...

    def report(self, error: BaseException) -> None:
        """Board code has caught an error, and would print it."""
