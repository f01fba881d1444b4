"""Runs a file of the drive: `micropython -m standins LOG_DESCRIPTOR FILE SEED`."""

import builtins
import gc
import sys
from random import seed

# One at a time, so that what stays is not scattered among what compiling leaves behind.
for name in ("kinds", "log", "drive", "graphics", "hardware"):
    gc.collect()
    __import__("standins." + name)
gc.collect()

from . import drive, graphics, hardware, kinds  # noqa: E402
from .log import log, resume, ticks_us  # noqa: E402

_import = builtins.__import__
_modules: dict[str, object] = {}  # as on the board, the built-in ones are not in sys.modules
annotations = None


class _Sys:
    modules = sys.modules

    class implementation:  # noqa: N801
        name, version = "circuitpython", (10, 2, 1)


def print_exception(error: BaseException) -> None:
    """An error that the game would have caught ends the run all the same."""
    sys.print_exception(error)  # type: ignore[attr-defined]
    hardware.power_off(1)


def _find(name: str, a: None = None, b: None = None, c: tuple[str, ...] = (), x: int = 0) -> object:
    if name in _modules:
        return _modules[name]
    log(ticks_us(), kinds.IMPORT)
    count = len(sys.modules)
    try:
        return _import(name, a, b, c, x)
    finally:
        if len(sys.modules) > count:  # CircuitPython does so itself, after each module
            hardware.collect()
        log(ticks_us(), kinds.IMPORTED)


def _intern() -> None:
    """Take the names that the board has in flash out of the game's account, and fill the table.

    Its next piece then has room for 1,280, as all the board's pieces up to its last doubling do.
    """
    with open("in_flash.txt") as file:
        for line in file:
            hasattr(None, line.strip())
    for number in range(1280):
        gc.collect()
        size = gc.mem_alloc()
        hasattr(None, "#" + str(number))
        if gc.mem_alloc() > size + 1280 * 8:
            return


def main() -> None:
    _intern()
    for name in ("bitmaptools", "displayio", "vectorio"):
        _modules[name] = graphics
    for name in (
        "analogio", "audioio", "board", "digitalio", "keypad", "microcontroller", "neopixel_write",
        "gc", "os", "storage", "supervisor", "synthio", "time",
    ):  # fmt: skip
        _modules[name] = hardware
    _modules["traceback"] = _modules["__future__"] = sys.modules[__name__]
    _modules["sys"] = _Sys
    sys.modules.clear()
    seed(int(sys.argv[3]))
    drive.mount()
    sys.path[:] = ["", "/", "/lib"]
    builtins.__import__ = _find  # type: ignore[assignment]
    hardware.calibrate()
    gc.collect()
    log(resume(), kinds.HEAP, hardware.mem_alloc())
    try:
        builtins.execfile(sys.argv[2], {"__name__": "__main__"})  # type: ignore[attr-defined]
    except Exception as error:
        print_exception(error)
    hardware.calibrate()
    hardware.power_off(0)


main()
