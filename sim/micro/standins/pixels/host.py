"""All that the handheld asks of whatever runs it. Only type checkers import this file."""

from collections.abc import Callable
from typing import Any, Protocol

# What synthio.MidiTrack was given: notes, tempo, and the keywords, with the envelope's as a dict.
Track = tuple[bytes, int, dict[str, Any]]


class Host(Protocol):
    """A module will do as well as an object."""

    nvm: Any  # 8 KB that outlast the power, read and written by slices

    def sync(self) -> None:
        """Make what has been written to the drive last."""

    def poll(self) -> tuple[int, bool] | None:
        """The next key to change, and whether it is down. Keys are numbered as in `buttons`."""

    def show(self, paint: Callable[[], bytearray]) -> None:
        """The display was refreshed. `paint` gives its RGB565 pixels, low byte first."""

    def play(self, track: Track | None) -> None:
        """Start a sound in place of any other, or with None, stop it."""

    def milliseconds(self) -> int:
        """Since any fixed moment."""

    def sleep(self, seconds: float) -> None: ...

    def urandom(self, size: int) -> bytes: ...

    def report(self, error: BaseException) -> None:
        """Board code has caught an error, and would print it."""
