"""The installed game on MicroPython, in the board's heap, played by its buttons."""

import os
import struct
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from sim.errors import UserError
from sim.micro import flashed
from sim.micro.standins import kinds
from sim.micro.trace import Trace

BUDGET_KB = 176
HELD_BACK_KB = 12  # of the budget, for the board's flash cache, audio and Python stack
ROOMY_KB = 1024

_BLOCK = 32  # bytes; for each, the collector's tables take some bits of the heap
_TABLE_BITS = 3

KEYS = ("B", "A", "START", "SELECT", "RIGHT", "DOWN", "UP", "LEFT")


class CrashError(UserError):
    """Board code raised an error, even one that its error screen would have caught."""


@dataclass(frozen=True)
class Press:
    """Its records run from `start` to just before `end`. The rest says what it was for."""

    part: str
    purpose: str
    start: int
    end: int


class Firmware:
    """A board with some files on its drive."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = files
        with TemporaryDirectory() as name:
            self.image = flashed.make_image(Path(name), {**files, "empty.py": b""})
            trace = Trace()
            trace.read(_run_unattended(Path(name), "empty.py", ROOMY_KB * 1024, 0, b""))
        self.standin_bytes = trace.details[trace.kinds.index(kinds.HEAP)]

    def heap_bytes(self, heap_kb: int) -> int:
        """What to give MicroPython, for the game to have `heap_kb` less what is held back."""
        tables = self.standin_bytes // _BLOCK * _TABLE_BITS // 8
        return (heap_kb - HELD_BACK_KB) * 1024 + self.standin_bytes + tables

    def power_on(self, folder: Path, heap_kb: int, seed: int) -> None:
        """Run boot.py. As on the board, nothing in its heap is left for code.py."""
        (folder / flashed.IMAGE).write_bytes(self.image)
        _run_unattended(folder, "boot.py", self.heap_bytes(heap_kb), seed, b"")

    def run(
        self, keys: bytes = b"", heap_kb: int = BUDGET_KB, seed: int = 0, script: str = "code.py"
    ) -> tuple[bytes, str]:
        """Play keys that are known beforehand. Return the log, and what was printed."""
        with TemporaryDirectory() as name:
            self.power_on(Path(name), heap_kb, seed)
            log = _run_unattended(Path(name), script, self.heap_bytes(heap_kb), seed, keys)
            return log, flashed.serial(Path(name))


def _run_unattended(folder: Path, script: str, heap: int, seed: int, keys: bytes) -> bytes:
    (folder / "keys").write_bytes(keys)
    with open(folder / "keys", "rb") as source, open(folder / "log", "wb") as log:
        status = flashed.start(folder, script, heap, seed, source, log.fileno()).wait()
    if status:
        raise CrashError(f"{script} failed on MicroPython:\n{flashed.serial(folder)}")
    return (folder / "log").read_bytes()


class Machine:
    """A run in which each key is chosen from what the last one drew. `keys` can replay it."""

    def __init__(self, firmware: Firmware, heap_kb: int = BUDGET_KB, seed: int = 0) -> None:
        self.firmware = firmware
        self.trace = Trace()
        self.keys = bytearray()
        self.presses: list[Press] = []
        self.part = "console"  # what is being played, for the benchmark's report
        self.texts: list[str] = []  # the lines drawn by the last press that drew any
        self._folder = TemporaryDirectory()
        folder = Path(self._folder.name)
        firmware.power_on(folder, heap_kb, seed)
        reader, writer = os.pipe()
        self._log = os.fdopen(reader, "rb", buffering=0)
        self._process = flashed.start(
            folder, "code.py", firmware.heap_bytes(heap_kb), seed, subprocess.PIPE, writer
        )
        os.close(writer)

    def __enter__(self) -> Self:
        try:
            self._follow("boot")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error: object) -> None:
        with self._process, self._log, self._folder:
            self._process.kill()

    @property
    def serial(self) -> str:
        return flashed.serial(Path(self._folder.name))

    def press(self, keys: str, purpose: str = "") -> None:
        """Press each key in turn, and run until the game wants the next."""
        for key in keys.split():
            self._send(KEYS.index(key), purpose)

    def shows(self, words: str) -> bool:
        return words in " ".join(self.texts)

    def did(self, kind: int) -> int:
        """How many calls of a kind the last press led to."""
        return self.trace.kinds[self.presses[-1].start :].count(kind)

    def heap_in_use(self) -> int:
        """In bytes, net of the stand-ins. This sweeps the heap, which play alone would not."""
        self._send(kinds.CENSUS, "census")
        place = self.trace.kinds.index(kinds.HEAP, self.presses[-1].start)
        return self.trace.details[place] - self.firmware.standin_bytes

    def _send(self, code: int, purpose: str) -> None:
        assert self._process.stdin
        self.keys.append(code)
        os.write(self._process.stdin.fileno(), bytes([code]))
        self._follow(purpose)

    def _follow(self, purpose: str) -> None:
        start, lines = len(self.trace.kinds), len(self.trace.texts)
        data = b""
        while not _ends_waiting(data):
            more = self._log.read(1 << 16)
            if not more:
                self._process.wait()
                raise CrashError(
                    f"{self.part} stopped on MicroPython, at press {len(self.keys)} "
                    f"after {self.texts[-3:]}:\n{self.serial}"
                )
            data += more
        self.trace.read(data)
        self.presses.append(Press(self.part, purpose, start, len(self.trace.kinds)))
        self.texts = [text for _, text in self.trace.texts[lines:]] or self.texts


def _ends_waiting(data: bytes) -> bool:
    if not data or len(data) % kinds.SIZE:
        return False
    return bool(struct.unpack(kinds.RECORD, data[-kinds.SIZE :])[1] == kinds.WAIT)
