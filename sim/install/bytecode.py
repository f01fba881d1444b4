"""Compiles board code to .mpy files, and saves heap on the way, so that the source need not.

    source -> drop what only a PC needs -> inline constants -> join texts, pad keys
           -> mpy-cross -> unpad keys -> give names aliases -> .mpy

CircuitPython's own compiler is in no package registry. MicroPython's, at the version that
pyproject.toml pins, writes the same file for CircuitPython 9 and 10 but for its first byte.
"""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.util import decode_source

from pocket.aliases import list_and_key
from sim.errors import UserError
from sim.install import constants, names, strings
from sim.install.compiler import mpy_cross
from sim.install.mpy import Mpy
from sim.install.usage import Usage

STARTERS = ("boot.py", "code.py")  # the firmware runs these only as source
BOARD_FILES = "lib/pocket/device/boards/"  # source too, to be copied and edited on the drive

CIRCUITPYTHON, MICROPYTHON = b"C", b"M"  # a .mpy file's first byte
_FIRST = "pocket.main"  # the module that code.py imports
_PC_ONLY = (
    "from __future__ import annotations",
    "from micropython import const",  # the compiler knows it without
    "if TYPE_CHECKING:",
    "TYPE_CHECKING = False",
)
# Adafruit's form. Failing, it would search the whole path.
_TRY_TYPING = re.compile(r"try:\n +from typing .*\n( +from .*\n)*except ImportError:\n +pass")
_TYPING_KINDS = (ast.ImportFrom, ast.If, ast.Assign, ast.Try)
_PC_BRANCHES = {"TYPE_CHECKING": "body", "__name__ == '__main__'": "orelse"}
_ASYNC = (ast.AsyncFunctionDef, ast.AsyncFor, ast.AsyncWith, ast.Await)


@dataclass(frozen=True)
class _Source:
    text: str
    definitions: dict[str, constants.Definition]
    usage: Usage
    is_empty: bool


def compiled(files: dict[str, bytes]) -> dict[str, bytes]:
    """Files by path on the drive, in the same order, with each module as a .mpy file."""
    sources = {name: _read(name, data) for name, data in files.items() if name.endswith(".py")}
    usages = {module_name(name): source.usage for name, source in sources.items()}
    modules = _modules({name: each for name, each in sources.items() if not _stays_source(name)})
    aliases = names.aliases(modules, usages)
    if _FIRST in modules:
        modules[_FIRST] = strings.with_common_strings(modules[_FIRST], modules.values())
    result = {}
    for name, data in files.items():
        if name not in sources:
            result[name] = data
        elif _stays_source(name):
            check_syntax(name, data)
            result[name] = sources[name].text.encode()  # the board refuses a byte-order mark
        elif module := modules.get(module_name(name)):
            code = names.renamed(module, aliases.get(module_name(name), {})).pack()
            result[name.removesuffix(".py") + ".mpy"] = CIRCUITPYTHON + code[1:]
    return _lists(aliases) | result


def _lists(aliases: dict[str, names.Aliases]) -> dict[str, bytes]:
    """The files from which the board's error screen learns the true names."""
    lines: dict[str, set[str]] = defaultdict(set)
    for module, own in aliases.items():
        for true, alias in own.items():
            path, key = list_and_key(module, alias)
            lines[path].add(f"{key} {true}\n")
    return {path: "".join(sorted(lines[path])).encode() for path in sorted(lines)}


def _modules(sources: dict[str, _Source]) -> dict[str, Mpy]:
    """A game's constants are first all left out. Any that some module still asks for come back."""
    values = constants.evaluated({k: v for s in sources.values() for k, v in s.definitions.items()})
    known = frozenset(values.items())

    def compile_all(asked: set[str]) -> dict[str, Mpy]:
        modules = {}
        for name, source in sources.items():
            module = module_name(name)
            own = {key.rpartition(".")[2] for key in source.definitions if key in values}
            unread = own - asked if names.game_of(module) and "*" not in asked else ()
            if not source.is_empty:
                modules[module] = _compile(name, source.text, known, frozenset(unread))
        return modules

    asked = {name for module in compile_all(set()).values() for name in module.spelled}
    for source in sources.values():
        asked |= source.usage.fixed - {"*"} | source.usage.borrowed & {"*"}
    return compile_all(asked)


def check_syntax(name: str, data: bytes) -> None:
    """Refuse a file that the board could not compile as it is written."""
    text = _read(name, data).text
    if names.game_of(module_name(name)):  # always compiled here, so a const may use imported ones
        text = text.replace("= const(", "= (")
    _mpy_cross(name, text)


def _stays_source(name: str) -> bool:
    return name in STARTERS or name.startswith(BOARD_FILES) and not name.endswith("/__init__.py")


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


def _drop_typing(module: ast.Module) -> None:
    """Take out the statements that only a PC needs. On the board each costs time and heap."""
    rest = [node for node in module.body if not _is_typing(node)]
    nodes = (node for statement in rest for node in ast.walk(statement))
    if not any(isinstance(node, ast.Name) and node.id == "TYPE_CHECKING" for node in nodes):
        module.body = rest


def _is_typing(node: ast.stmt) -> bool:
    if not isinstance(node, _TYPING_KINDS) or getattr(node, "orelse", None):
        return False
    text = ast.unparse(node)
    return text.partition("\n")[0] in _PC_ONLY or bool(_TRY_TYPING.fullmatch(text))


@cache
def _read(name: str, data: bytes) -> _Source:
    """Refuses any Python that the two compilers would not read alike."""
    try:
        text = decode_source(data)  # mpy-cross would take a BOM for part of the first name
        module = ast.parse(text)
    except (SyntaxError, ValueError) as error:
        raise UserError(f"cannot compile {name}: {error}") from None
    nodes = list(executed(module))
    if any(isinstance(node, _ASYNC) or getattr(node, "is_async", 0) for node in nodes):
        raise UserError(f"cannot compile {name}: CircuitPython has its own bytecode for async")
    # The board takes any folder for a package, so an __init__.py with no code is left out.
    is_empty = name.endswith("/__init__.py") and len(module.body) == bool(ast.get_docstring(module))
    definitions = constants.defined(module_name(name), module)
    return _Source(text, definitions, Usage.of(nodes), is_empty)


def unparsed(module: ast.Module) -> str:
    """`ast.unparse` writes `a, b = (c, d)`, and for those brackets the board builds a tuple."""
    for node in ast.walk(module):
        match node:
            case ast.Assign([ast.Tuple()], ast.Tuple([_, _, *_] as values)):
                node.value = ast.Name(", ".join(map(ast.unparse, values)))
    return ast.unparse(module)


@cache
def _compile(
    name: str, text: str, known: frozenset[tuple[str, int]], unread: frozenset[str]
) -> Mpy:
    module = ast.parse(text)
    _drop_typing(module)
    strings.Formats().visit(module)
    constants.inline(module_name(name), module, dict(known), unread)
    if not name.startswith("lib/adafruit_"):
        strings.join_texts(module)
    if names.game_of(module_name(name)):
        strings.pad(module)
    try:
        return strings.unpadded(_mpy_cross(name, unparsed(module)))
    except UserError:
        check_syntax(name, text.encode())  # to complain with the author's own line number
        raise


def _mpy_cross(name: str, text: str) -> Mpy:
    """Tracebacks give the dotted name, as the board holds that string in memory anyway."""
    return Mpy.read(mpy_cross(name, text.encode(), module_name(name)))
