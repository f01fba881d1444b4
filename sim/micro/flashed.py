"""A board's flash with a game installed, and desktop MicroPython started on it."""

import os
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, Self

from pocket.aliases import true_names
from sim.errors import UserError
from sim.install.bytecode import MICROPYTHON
from sim.install.firmware import IN_FLASH
from sim.install.mpy import Mpy
from sim.install.tree import fresh_files, program_files
from sim.micro.standins import kinds
from sim.micro.trace import Trace

BUDGET_KB = 192
# Of the budget: 12 for the board's flash cache, audio and Python stack, and 8 for the table of
# interned names, which the stand-ins make before the game starts.
HELD_BACK_KB = 20
ROOMY_KB = 1024

MISSING = (
    "micropython is not on the PATH; install conda-forge's "
    "(micromamba install -c conda-forge micropython)"
)

_DRIVE_BYTES = 2 * 1024 * 1024
_NVM_BYTES = 8192
_BLOCK = 32  # bytes; for each, the collector's tables take some bits of the heap
_TABLE_BITS = 3


class CrashError(UserError):
    """Board code raised an error, even one that its error screen would have caught."""


def micropython() -> str:
    """The interpreter's path."""
    path = shutil.which("micropython")
    if path is None:
        raise UserError(MISSING)
    return path


def _in_flash(files: Mapping[str, bytes]) -> list[str]:
    """The names that these files use and the board's firmware has, as MicroPython's may not."""
    modules = [Mpy.read(data) for name, data in files.items() if data and name.endswith(".mpy")]
    return sorted(IN_FLASH & {name for module in modules for name in module.spelled})


class Flash:
    """A folder to run in, with the image of a drive and an NVM."""

    def __init__(self, image: bytes, files: Mapping[str, bytes]) -> None:
        self.folder = TemporaryDirectory()
        self.path = Path(self.folder.name)
        (self.path / "flash.img").write_bytes(image)
        (self.path / "in_flash.txt").write_text("\n".join(_in_flash(files)))
        self._files = files
        # A copy: their paths are in the heap, whose holes must not depend on where the checkout is.
        shutil.copytree(Path(__file__).with_name("standins"), self.path / "standins")

    @property
    def image(self) -> bytes:
        return (self.path / "flash.img").read_bytes()

    @property
    def serial(self) -> str:
        """What was printed, with the true names in any traceback."""
        printed = (self.path / "serial.txt").read_text("utf-8", "replace")
        return true_names(printed, lambda name: self._files.get(name, b""))

    def start(
        self, script: str, heap: int, seed: int, keys: int | IO[bytes], log: int,
        module: str = "standins",
    ) -> subprocess.Popen[bytes]:  # fmt: skip
        command = [micropython(), "-X", f"heapsize={heap}", "-m", module]
        with open(self.path / "serial.txt", "wb") as serial:
            return subprocess.Popen(
                [*command, f"{log:04}", script, str(seed)], stdin=keys, stdout=serial,
                stderr=serial, cwd=self.path, env=os.environ | {"MICROPYPATH": "."}, pass_fds=[log],
            )  # fmt: skip

    def run(
        self, script: str, heap: int, seed: int, keys: bytes, module: str = "standins"
    ) -> bytes:
        """Run to the end of the script or of the keys, and return the log."""
        with TemporaryFile() as source, TemporaryFile() as log:
            source.write(keys)
            source.seek(0)
            if self.start(script, heap, seed, source, log.fileno(), module).wait():
                raise CrashError(f"{script} failed on MicroPython:\n{self.serial}")
            log.seek(0)
            return log.read()


class Firmware:
    """A board with some files on its drive. Bytecode is changed only in its first byte."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = files
        flash = Flash(bytes(_DRIVE_BYTES) + b"\xff" * _NVM_BYTES, files)
        with flash.folder:
            names: dict[str, None] = {}
            for name, data in {**files, "empty.py": b""}.items():
                path = flash.path / "tree" / name
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(MICROPYTHON + data[1:] if name.endswith(".mpy") else data)
                names |= {f"{parent}/": None for parent in PurePosixPath(name).parents[-2::-1]}
                names[name] = None
            listing = "\n".join(names).encode()
            flash.run("copying to a 2 MB drive", 8 << 20, 0, listing, "standins.install")
            self.image = flash.image
            trace = Trace(flash.run("empty.py", ROOMY_KB * 1024, 0, b""))
        self.standin_bytes = trace.details[trace.kinds.index(kinds.HEAP)]

    @classmethod
    def flashed(cls, extra: Mapping[str, bytes] | None = None) -> Self:
        """What `pocket flash` installs, with more files dropped on the drive as they are."""
        return cls({**fresh_files(program_files()), **(extra or {})})

    def heap_bytes(self, heap_kb: int) -> int:
        """What to give MicroPython, for the game to have `heap_kb` less what is held back."""
        tables = self.standin_bytes // _BLOCK * _TABLE_BITS // 8
        return (heap_kb - HELD_BACK_KB) * 1024 + self.standin_bytes + tables

    def power_on(self, heap_kb: int, seed: int) -> Flash:
        """Run boot.py. As on the board, nothing in its heap is left for code.py."""
        flash = Flash(self.image, self.files)
        flash.run("boot.py", self.heap_bytes(heap_kb), seed, b"")
        return flash

    def run(
        self, keys: bytes = b"", heap_kb: int = BUDGET_KB, seed: int = 0, script: str = "code.py"
    ) -> tuple[bytes, str]:
        """Play keys that are known beforehand. Return the log, and what was printed."""
        flash = self.power_on(heap_kb, seed)
        with flash.folder:
            return flash.run(script, self.heap_bytes(heap_kb), seed, keys), flash.serial
