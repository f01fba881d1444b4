"""Which stand-in answers for each of CircuitPython's built-in modules."""

import sys


class _Sys:
    modules = sys.modules

    class implementation:  # noqa: N801
        name, version = "circuitpython", (10, 2, 1)


def built_in(graphics: object, hardware: object) -> dict[str, object]:
    """By name. As on the board, they are not in sys.modules."""
    modules: dict[str, object] = {"sys": _Sys}
    for name in ("bitmaptools", "displayio", "vectorio"):
        modules[name] = graphics
    for name in (
        "__future__", "analogio", "audioio", "board", "digitalio", "gc", "keypad",
        "microcontroller", "neopixel_write", "os", "storage", "supervisor", "synthio", "time",
        "traceback",
    ):  # fmt: skip
        modules[name] = hardware
    return modules
