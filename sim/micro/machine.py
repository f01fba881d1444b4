"""The installed game on MicroPython, in the board's heap, played by its buttons."""

import os
import struct
import subprocess
from typing import NamedTuple, Self

from sim.driver.driver import Driver
from sim.micro.flashed import BUDGET_KB, CrashError, Firmware
from sim.micro.standins import kinds
from sim.micro.trace import Trace

KEYS = ("B", "A", "START", "SELECT", "RIGHT", "DOWN", "UP", "LEFT")


class Press(NamedTuple):
    """One button and what followed. The first of a run is the power switch."""

    key: str
    part: str
    purpose: str
    texts: list[str]
    in_use: int  # bytes of heap afterwards, net of the stand-ins; the game has just swept it


class Machine(Driver):
    """A run in which each key is chosen from what the last one drew. `keys` can replay it."""

    def __init__(self, firmware: Firmware, heap_kb: int = BUDGET_KB, seed: int = 0) -> None:
        self.firmware = firmware
        self.keys = bytearray()
        self.presses: list[Press] = []
        self.texts: list[str] = []  # the lines drawn by the last press that drew any
        self.trace = Trace()
        self.flash = firmware.power_on(heap_kb, seed)
        reader, writer = os.pipe()
        self._log = os.fdopen(reader, "rb", buffering=0)
        heap = firmware.heap_bytes(heap_kb)
        self._process = self.flash.start("code.py", heap, seed, subprocess.PIPE, writer)
        os.close(writer)

    def __enter__(self) -> Self:
        try:
            self._follow("ON", "boot")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error: object) -> None:
        with self.flash.folder, self._process, self._log:
            self._process.kill()

    def press(self, keys: str, purpose: str = "") -> None:
        """Press each key in turn, and run until the game wants the next."""
        assert self._process.stdin
        for key in keys.split():
            self.keys.append(KEYS.index(key))
            os.write(self._process.stdin.fileno(), self.keys[-1:])
            self._follow(key, purpose)

    def _follow(self, key: str, purpose: str) -> None:
        trace, data = self.trace, b""
        lines = len(trace.texts)
        while not _ends_waiting(data):
            more = self._log.read(1 << 16)
            if not more:
                self._process.wait()
                raise CrashError(
                    f"{self.part} stopped on MicroPython, at press {len(self.keys)} "
                    f"after {self.texts[-3:]}:\n{self.flash.serial}"
                )
            data += more
        trace.read(data)
        self.texts = trace.texts[lines:] or self.texts
        in_use = trace.details[-1] - self.firmware.standin_bytes
        self.presses.append(Press(key, self.part, purpose, self.texts, in_use))


def _ends_waiting(data: bytes) -> bool:
    if not data or len(data) % kinds.SIZE:
        return False
    return bool(struct.unpack(kinds.RECORD, data[-kinds.SIZE :])[1] == kinds.WAIT)
