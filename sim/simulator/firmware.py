"""CircuitPython as board code sees it: its built-in functions and modules, and no others."""

from __future__ import annotations

import builtins
from collections.abc import Iterator
from functools import partial
from importlib import import_module
from types import ModuleType, SimpleNamespace
from typing import TYPE_CHECKING, Any

from sim.simulator import bitmaptools, blinka, layers, shapes
from sim.simulator.bitmap import Bitmap
from sim.simulator.buffer import board_memoryview, crc32
from sim.simulator.ondisk import on_disk_bitmap
from sim.simulator.peripherals import Members, peripheral_modules

if TYPE_CHECKING:
    from sim.simulator.machine import Machine

_BUILTINS = """
    __build_class__ abs all any bin bool bytearray bytes callable chr classmethod dict dir divmod
    enumerate eval exec filter float frozenset getattr globals hasattr hash hex id int isinstance
    issubclass iter len list locals map max min object oct ord pow property range repr
    reversed round set setattr slice sorted staticmethod str sum super tuple type zip
    Ellipsis NotImplemented ArithmeticError AssertionError AttributeError BaseException EOFError
    Exception GeneratorExit ImportError IndentationError IndexError KeyboardInterrupt KeyError
    LookupError MemoryError NameError NotImplementedError OSError OverflowError RuntimeError
    StopIteration SyntaxError SystemExit TimeoutError TypeError UnicodeError ValueError
    ZeroDivisionError breakpoint
"""

# The parts of Python's own modules that the board has too.
_SHARED = {
    "__future__": "annotations",
    "array": "array",
    "binascii": "a2b_base64 b2a_base64 hexlify unhexlify",
    "collections": "OrderedDict deque namedtuple",
    "errno": "EACCES EEXIST EINVAL EIO EISDIR ENODEV ENOENT ENOMEM ENOSPC EPERM EROFS",
    "io": "BytesIO StringIO",
    "json": "dump dumps load loads",
    "math": """acos asin atan atan2 ceil copysign cos degrees e exp fabs floor fmod frexp isfinite
        isinf isnan ldexp log modf pi pow radians sin sqrt tan trunc""",
    "re": "compile match search sub",
    "struct": "calcsize pack pack_into unpack unpack_from",
}
_RANDOM = "choice getrandbits randint random randrange seed uniform"


def _pick(source: object, names: str) -> Members:
    return {name: getattr(source, name) for name in names.split()}


def _next(iterator: Iterator[object], /) -> object:
    """The board's takes no default."""
    return next(iterator)


def _exit(status: int = 0) -> None:
    raise SystemExit(status)


def _absent(module: str, name: str) -> None:
    """The board may have it, so the message does not speak for the board."""
    raise AttributeError(f"the simulator has no {module}.{name}")


class _Runtime:
    def __init__(self, machine: Machine) -> None:
        self._storage = machine.storage
        self.autoreload = True

    @property
    def usb_connected(self) -> bool:
        return bool(self._storage.usb_connected)


def board_builtins(machine: Machine) -> dict[str, Any]:
    return {
        **_pick(builtins, _BUILTINS),
        "memoryview": board_memoryview,
        "next": _next,
        "open": machine.open_file,
        "print": machine.print,
    }


def native_modules(machine: Machine) -> dict[str, ModuleType]:
    """A fresh set, for one run of boot.py or code.py."""
    storage, clock = machine.storage, machine.clock
    members = {name: _pick(import_module(name), names) for name, names in _SHARED.items()}
    members |= peripheral_modules(machine.hardware, clock, machine.polled)
    members["binascii"]["crc32"] = crc32
    members["board"]["DISPLAY"] = machine.display
    members |= {
        "bitmaptools": {name: getattr(bitmaptools, name) for name in bitmaptools.__all__},
        "displayio": {
            "Bitmap": Bitmap,
            "OnDiskBitmap": on_disk_bitmap(machine.open_file),
            **_pick(layers, "Group Palette TileGrid"),
            **_pick(blinka.displayio, "ColorConverter Colorspace"),
        },
        "gc": {"collect": lambda: None},  # sweeping the PC's heap would only be slow
        "microcontroller": {"nvm": storage.nvm, "delay_us": lambda _: machine.hardware.refill()},
        "micropython": {"const": lambda value: value},
        "os": {"urandom": machine.random.randbytes, **_pick(storage, "listdir stat sync")},
        "random": _pick(machine.random, _RANDOM),
        "storage": _pick(storage, "remount"),
        "supervisor": {"ticks_ms": clock.ticks_ms, "runtime": _Runtime(machine)},
        "sys": {
            "exit": _exit,
            "implementation": SimpleNamespace(name="circuitpython", version=machine.version),
            "modules": {},
        },
        "time": {
            "monotonic": lambda: clock.nanoseconds() / 1e9,
            "monotonic_ns": clock.nanoseconds,
            "sleep": machine.sleep,
        },
        "traceback": {
            "format_exception": import_module("traceback").format_exception,
            "print_exception": machine.report,
        },
        "vectorio": _pick(shapes, "Circle Polygon Rectangle"),
    }
    modules = {name: ModuleType(name) for name in members}
    for name, module in modules.items():
        vars(module).update(members[name], __getattr__=partial(_absent, name))
    return modules
