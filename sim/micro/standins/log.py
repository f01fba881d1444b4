"""The log of calls. Time that passes between `log` and `resume` is the stand-ins' own."""

import sys
from struct import pack_into

from .kinds import RECORD, SIZE

ticks_us = __import__("time").ticks_us

_exit = __import__("ffi").open(None).func("v", "_exit", "i")
_file = open(int(sys.argv[1]), "wb")  # noqa: SIM115 (open until the end)
_buffer = bytearray(100 * SIZE)
_size = 0
_since = ticks_us()


def log(
    now: int, kind: int, a: int = 0, b: int = 0, c: int = 0, x: int = 0, y: int = 0,
    width: int = 0, height: int = 0,
) -> None:  # fmt: skip
    global _size, _since
    pack_into(RECORD, _buffer, _size, now - _since, kind, a, b, c, x, y, width, height)
    _size += SIZE
    if _size == len(_buffer):
        flush()
    _since = ticks_us()


def resume() -> int:
    global _since
    _since = ticks_us()
    return int(_since)


def flush() -> None:
    global _size
    _file.write(_buffer, _size)  # type: ignore[call-arg]
    _size = 0


def power_off(status: int) -> None:
    """Stop at once: no handler or finaliser of the game's may run."""
    flush()
    _exit(status)


def print_exception(error: BaseException) -> None:
    """An error that the game would have caught ends the run all the same."""
    sys.print_exception(error)  # type: ignore[attr-defined]
    power_off(1)
