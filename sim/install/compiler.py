"""Runs mpy-cross, the board's compiler. Only installing needs it, as one kind of PC has none."""

import subprocess
import sys
import sysconfig
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from sim.errors import UserError

REQUIREMENT = "mpy-cross==1.27.0.post2"


def is_installed() -> bool:
    return find_spec("mpy_cross") is not None


@cache
def mpy_cross(name: str, source: bytes, module: str = "") -> bytes:
    """The bytecode of the file `name`. Its tracebacks name `module`."""
    if not is_installed():
        raise UserError(_how_to_install())
    from mpy_cross import run

    with TemporaryDirectory() as folder:
        Path(folder, "module.py").write_bytes(source)
        # -O3 leaves out line numbers, which take 3 KB.
        words = ("-O3", "-msmall-int-bits=31", "-s", module or name, "module.py")
        compiler = run(*words, cwd=folder, stderr=subprocess.PIPE, encoding="utf-8")
        complaint = compiler.communicate()[1].replace('File "module.py",', "").split("\n", 1)[-1]
        if compiler.returncode:
            raise UserError(f"cannot compile {name}: {' '.join(complaint.split())}")
        return Path(folder, "module.mpy").read_bytes()


def _how_to_install() -> str:
    """Windows for ARM has no wheel of its own, but runs x86 programs."""
    words = [sys.executable, "-m", "pip", "install", REQUIREMENT]
    if sysconfig.get_platform() == "win-arm64":
        words += ["--platform", "win32", "--no-deps", "--target", sysconfig.get_path("purelib")]
    command = subprocess.list2cmdline(words)
    return f"the board's compiler is not installed. Run this once, and try again: {command}"
