"""Loads Adafruit Blinka's displayio without letting it look for hardware on this PC."""

import sys
from importlib import import_module
from types import ModuleType
from typing import Any

# Blinka's own versions of these probe the PC, and may offer to install things. displayio only
# names their classes in annotations.
_INERT = {
    "board": (),
    "busio": ("I2C", "SPI"),
    "digitalio": ("DigitalInOut",),
    "microcontroller": ("Pin",),
}

for _name, _classes in _INERT.items():
    _module = ModuleType(_name)
    vars(_module).update(dict.fromkeys(_classes, object))
    sys.modules.setdefault(_name, _module)

# Untyped, because the installed stubs describe the board's modules and not Blinka's insides.
displayio: Any = import_module("displayio")
displayio._stop_background()  # its refresh thread makes frames differ from run to run
tilegrid: Any = import_module("displayio._tilegrid")
busdisplay: Any = import_module("busdisplay")
fontio: Any = import_module("fontio")
fourwire: Any = import_module("fourwire")
vectorio: Any = import_module("vectorio")
