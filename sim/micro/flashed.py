"""An installed game as the image of a board's flash, and MicroPython started on it."""

import os
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import IO

from sim.errors import UserError
from sim.micro.interpreter import micropython

IMAGE = "flash.img"

_DRIVE_BYTES = 2 * 1024 * 1024
_NVM_BYTES = 8192
_ENVIRONMENT = os.environ | {"MICROPYPATH": "."}


def _copy_standins(folder: Path) -> None:
    """Their paths are kept in the heap, whose holes must not depend on where the checkout is."""
    shutil.copytree(Path(__file__).with_name("standins"), folder / "standins", dirs_exist_ok=True)


def make_image(folder: Path, files: Mapping[str, bytes]) -> bytes:
    """The drive with these files copied to it in order, then a blank NVM."""
    names: dict[str, None] = {}
    for name, data in files.items():
        (folder / "tree" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "tree" / name).write_bytes(data)
        names |= {f"{parent}/": None for parent in PurePosixPath(name).parents[-2::-1]}
        names[name] = None
    (folder / IMAGE).write_bytes(bytes(_DRIVE_BYTES) + b"\xff" * _NVM_BYTES)
    _copy_standins(folder)
    with open(os.devnull, "wb") as log:
        result = subprocess.run(
            [micropython(), "-X", "heapsize=8M", "-m", "standins.install", str(log.fileno())],
            input="\n".join(names).encode(), capture_output=True,
            cwd=folder, env=_ENVIRONMENT, pass_fds=[log.fileno()],
        )  # fmt: skip
    if result.returncode:
        raise UserError(f"the game does not install on a 2 MB drive: {result.stderr.decode()}")
    return (folder / IMAGE).read_bytes()


def start(
    folder: Path, script: str, heap: int, seed: int, keys: int | IO[bytes], log: int
) -> subprocess.Popen[bytes]:
    """Run a file of the image in `folder`. What it prints goes to serial.txt there."""
    _copy_standins(folder)
    command = [micropython(), "-X", f"heapsize={heap}", "-m", "standins"]
    with open(folder / "serial.txt", "wb") as serial:
        return subprocess.Popen(
            [*command, f"{log:04}", script, str(seed)],
            stdin=keys, stdout=serial, stderr=serial, cwd=folder, env=_ENVIRONMENT, pass_fds=[log],
        )  # fmt: skip


def serial(folder: Path) -> str:
    return (folder / "serial.txt").read_text(encoding="utf-8", errors="replace")
