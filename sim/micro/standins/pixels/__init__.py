"""A PyBadge that draws. It needs only MicroPython's framebuf, and a `Host` for all that is outside.

tests/pc/screens compares its pixels with the simulator's.
"""

import builtins
import sys

from ..modules import built_in
from . import graphics, hardware

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .host import Host


def power_on(host: "Host") -> None:
    """Run boot.py and then code.py, from the drive that the host has made the current folder."""
    hardware.connect(host)
    modules, from_drive = built_in(graphics, hardware), builtins.__import__

    def find(name: str, *details: "Any") -> object:
        return modules[name] if name in modules else from_drive(name, *details)

    builtins.__import__ = find  # type: ignore[assignment]
    sys.path[:] = ["", "lib"]
    for script in ("boot.py", "code.py"):
        sys.modules.clear()  # each starts afresh, as on the board
        with open(script) as file:
            source = file.read()
        exec(source, {"__name__": "__main__"})
