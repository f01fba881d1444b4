"""Runs a file of the drive: `micropython -m standins LOG_DESCRIPTOR FILE SEED`."""

import builtins
import gc
import sys
from random import seed

# One at a time, so that what stays is not scattered among what compiling leaves behind.
for name in ("kinds", "log", "drive", "layers", "graphics", "pins", "hardware", "modules"):
    gc.collect()
    __import__("standins." + name)
gc.collect()

from . import drive, graphics, hardware, kinds  # noqa: E402
from .log import log, power_off, print_exception, resume, ticks_us  # noqa: E402
from .modules import built_in  # noqa: E402

_import = builtins.__import__
_modules = built_in(graphics, hardware)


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
        size = hardware.mem_alloc()
        hasattr(None, "#" + str(number))
        if hardware.mem_alloc() > size + 1280 * 8:
            return


def main() -> None:
    _intern()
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
    power_off(0)


main()
