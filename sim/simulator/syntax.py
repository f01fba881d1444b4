"""Refuses source that CPython can compile and the board cannot."""

import re
from codecs import BOM_UTF8
from functools import cache
from pathlib import Path

from sim import BOARD_TREE
from sim.errors import UserError
from sim.install import compiler
from sim.install.bytecode import check_syntax


def check_source(path: Path, source: bytes) -> None:
    """A clone's files reach the board through the installer, and any others as they are."""
    name = _clone().get(source)
    if source.startswith(BOM_UTF8) and not (name and path == BOARD_TREE / name):
        raise _refusal(path, "a byte-order mark")
    if not compiler.is_installed():
        return
    try:
        if name:
            check_syntax(name, source)
        else:
            compiler.mpy_cross(path.name, source)
    except UserError as error:
        line = re.search(r": line (\d+)", str(error))
        raise _refusal(path, str(error).rpartition(": ")[2], int(line[1]) if line else 1) from None


def _refusal(path: Path, cause: str, line: int = 1) -> SyntaxError:
    return SyntaxError(f"on the board, {cause}", (str(path), line, 0, None))


@cache
def _clone() -> dict[bytes, str]:
    patterns = ("*.py", "lib/pocket/**/*.py", "games/**/*.py")
    paths = (path for pattern in patterns for path in BOARD_TREE.glob(pattern))
    return {path.read_bytes(): path.relative_to(BOARD_TREE).as_posix() for path in paths}
