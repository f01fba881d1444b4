"""Compiles board code to .mpy files.

CircuitPython's own compiler is in no package registry. MicroPython's, at the version that
pyproject.toml pins, writes the same file for CircuitPython 9 and 10 but for its first byte.
"""

import ast
import re
import subprocess
from collections.abc import Iterator
from functools import cache
from importlib.util import decode_source
from pathlib import Path
from tempfile import TemporaryDirectory

import mpy_cross

from sim.errors import UserError
from sim.install.constants import defined, inlined
from sim.install.names import with_names_of

STARTERS = ("boot.py", "code.py")  # the firmware runs these only as source
BOARD_FILES = "lib/pocket/device/boards/"  # source too, to be copied and edited on the drive

CIRCUITPYTHON, MICROPYTHON = b"C", b"M"  # a .mpy file's first byte
_INTERNED = "lib/pocket/interned.mpy"
_PC_ONLY = (
    "from __future__ import annotations",
    "from micropython import const",  # the compiler knows it without
    "if TYPE_CHECKING:",
    "TYPE_CHECKING = False",
)
# Adafruit's form. Failing, it would search the whole path.
_TRY_TYPING = re.compile(r"try:\n +from typing .*\n( +from .*\n)*except ImportError:\n +pass")
_PC_BRANCHES = {"TYPE_CHECKING": "body", "__name__ == '__main__'": "orelse"}
_ASYNC = (ast.AsyncFunctionDef, ast.AsyncFor, ast.AsyncWith, ast.Await)


def compiled(files: dict[str, bytes]) -> dict[str, bytes]:
    """Files by path on the drive, in the same order, with each module as a .mpy file."""
    result = {}
    modules = {name: _checked(name, data) for name, data in files.items() if name.endswith(".py")}
    constants = {module_name(name): defined(ast.parse(text)) for name, text in modules.items()}
    for name, data in files.items():
        board_file = name.startswith(BOARD_FILES) and not name.endswith("/__init__.py")
        if not name.endswith(".py") or name in STARTERS or board_file:
            result[name] = data
        elif code := _compile(name, inlined(modules[name], constants)):
            result[name.removesuffix(".py") + ".mpy"] = CIRCUITPYTHON + code[1:]
    if _INTERNED in result:
        codes = {name: code for name, code in result.items() if name.endswith(".mpy")}
        result[_INTERNED] = with_names_of(codes, result[_INTERNED])
    return result


def module_name(name: str) -> str:
    """lib/pocket/main.py is pocket.main."""
    path = name.removeprefix("lib/").rpartition(".")[0]
    return path.removesuffix("/__init__").replace("/", ".")


def executed(node: ast.AST) -> Iterator[ast.AST]:
    """Every node that the board evaluates: no annotation, and no branch that only a PC takes."""
    yield node
    skipped = _PC_BRANCHES.get(ast.unparse(node.test)) if isinstance(node, ast.If) else None
    for field, value in ast.iter_fields(node):
        if field not in ("annotation", "returns", skipped):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from executed(child)


def _without_typing(text: str, module: ast.Module) -> str:
    """Blank out the statements that only a PC needs. On the board each costs time and heap."""
    lines = text.split("\n")
    for node in module.body:
        first, last = node.lineno - 1, node.end_lineno or node.lineno
        typing = _TRY_TYPING.fullmatch(ast.unparse(node))
        if (typing or lines[first] in _PC_ONLY) and not getattr(node, "orelse", None):
            lines[first:last] = [""] * (last - first)
    return text if any("TYPE_CHECKING" in line for line in lines) else "\n".join(lines)


def _checked(name: str, source: bytes) -> str:
    """A file's text, if it is Python that both compilers read alike."""
    try:
        text = decode_source(source)  # mpy-cross would take a BOM for part of the first name
        module = ast.parse(text)
    except (SyntaxError, ValueError) as error:
        raise UserError(f"cannot compile {name}: {error}") from None
    if any(isinstance(node, _ASYNC) or getattr(node, "is_async", 0) for node in ast.walk(module)):
        raise UserError(f"cannot compile {name}: CircuitPython has its own bytecode for async")
    return text


@cache
def _compile(name: str, text: str) -> bytes:
    """Nothing for an __init__.py with no code: the board takes any folder for a package."""
    module = ast.parse(text)
    if name.endswith("/__init__.py") and len(module.body) == bool(ast.get_docstring(module)):
        return b""
    with TemporaryDirectory() as folder:
        Path(folder, "module.py").write_bytes(_without_typing(text, module).encode())
        # Tracebacks give the dotted name, as the board holds that string in memory anyway.
        # -O3 leaves out their line numbers, which take 3 KB; a .py beside the .mpy has them.
        words = ("-O3", "-msmall-int-bits=31", "-s", module_name(name), "module.py")
        compiler = mpy_cross.run(*words, cwd=folder, stderr=subprocess.PIPE, encoding="utf-8")
        complaint = compiler.communicate()[1].replace('File "module.py",', "").split("\n", 1)[-1]
        if compiler.returncode:
            raise UserError(f"cannot compile {name}: {' '.join(complaint.split())}")
        return Path(folder, "module.mpy").read_bytes()
