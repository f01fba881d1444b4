"""Finds and runs desktop MicroPython."""

import shutil
import subprocess

from sim.errors import UserError

MISSING = (
    "micropython is not on the PATH; install conda-forge's "
    "(micromamba install -c conda-forge micropython)"
)


def micropython() -> str:
    """The interpreter's path."""
    path = shutil.which("micropython")
    if path is None:
        raise UserError(MISSING)
    return path


def run(*arguments: str) -> subprocess.CompletedProcess[str]:
    """Run it to the end, and collect what it prints."""
    return subprocess.run(
        [micropython(), *arguments], capture_output=True, encoding="utf-8", errors="replace"
    )


def output(*arguments: str) -> str:
    """What it prints, where it must succeed."""
    result = run(*arguments)
    if result.returncode:
        raise UserError(f"MicroPython failed: {(result.stderr or result.stdout).strip()}")
    return result.stdout
