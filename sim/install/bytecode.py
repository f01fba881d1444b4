"""Compiles board code to .mpy files, and saves heap on the way, so that the source need not.

    source -> drop what only a PC needs -> inline constants -> join texts -> link -> pad keys
           -> mpy-cross -> unpad keys -> give names aliases -> .mpy

CircuitPython's own compiler is in no package registry. MicroPython's, at the version that
pyproject.toml pins, writes the same file for CircuitPython 9 and 10 but for its first byte.
"""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from importlib.util import decode_source

from pocket.aliases import key_of, list_of
from sim.errors import UserError
from sim.install import constants, names, strings
from sim.install.compiler import mpy_cross
from sim.install.link import Units, link
from sim.install.loops import inline_comprehensions
from sim.install.mpy import Mpy
from sim.install.units import FIRST, FULLEST
from sim.install.usage import Usage

STARTERS = ("boot.py", "code.py")  # the firmware runs these only as source
BOARD_FILES = "lib/pocket/device/boards/"  # source too, to be copied and edited on the drive

CIRCUITPYTHON, MICROPYTHON = b"C", b"M"  # a .mpy file's first byte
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


def compiled(files: dict[str, bytes]) -> dict[str, bytes]:
    """Files by path on the drive, in the same order, with each module as a .mpy file."""
    modules, lists = _build(tuple(item for item in files.items() if item[0].endswith(".py")))
    result = dict(lists)
    for name, data in files.items():
        if not name.endswith(".py"):
            result[name] = data
        elif _stays_source(name):
            check_syntax(name, data)
            result[name] = decode_source(data).encode()  # the board refuses a byte-order mark
        elif module_name(name) in modules:
            result[name.removesuffix(".py") + ".mpy"] = modules[module_name(name)]
    return result


@lru_cache(8)
def _build(sources: tuple[tuple[str, bytes], ...]) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """Each module's bytecode, and the lists from which the board learns the true names."""
    paths = {module_name(path): path for path, _ in sources}
    trees = {module_name(path): tree for path, data in sources if (tree := _read(path, data))}
    as_source = {name for name in trees if _stays_source(paths[name])}
    ours = {name for name in trees.keys() - as_source if not name.startswith("adafruit_")}
    exported = _inline_constants(trees, as_source)
    for name in ours:
        strings.join_texts(trees[name])
        inline_comprehensions(trees[name])
    packages = {name for name in ours if paths[name].endswith("/__init__.py")}
    units = link(trees, trees.keys() - ours | packages, {n: v.keys() for n, v in exported.items()})
    for name, values in exported.items():
        trees[name].body[:0] = ast.parse("\n".join(f"{k} = {v}" for k, v in values.items())).body
    usages = {name: Usage.of(executed(tree)) for name, tree in trees.items()}
    try:
        modules = {n: _compile(paths[n], tree) for n, tree in trees.items() if n not in as_source}
    except UserError:
        for source in sources:
            check_syntax(*source)  # to complain with the author's own file and line
        raise
    aliases = names.aliases(modules, usages)
    if FIRST in modules:
        fullest = [modules[name] for name in modules.keys() & FULLEST]
        modules[FIRST] = strings.with_common_strings(modules[FIRST], modules.values(), fullest)
    packed = {n: names.renamed(each, aliases.get(n, {})).pack() for n, each in modules.items()}
    files = {name: CIRCUITPYTHON + code[1:] for name, code in packed.items()}
    return files | dict.fromkeys(_unreached(units, usages), b""), _lists(aliases, units)


def _unreached(units: Units, usages: dict[str, Usage]) -> list[str]:
    """The stubs in games that nothing imports, even by name as it does a `main` or a page's `run`.

    As empty files they take no room on the drive, and still show up any source put beside them.
    """
    imported = {name for usage in usages.values() for name in usage.imports}
    imported |= {name.rpartition(".")[0] for name in imported}
    return [
        name
        for unit in units
        for name in list(unit)[:-1]
        if names.game_of(name) and "run" not in unit[name]
        if name not in imported and not name.endswith(".main")
    ]


def _inline_constants(
    trees: dict[str, ast.Module], as_source: set[str]
) -> dict[str, dict[str, int]]:
    """Return those that each module must still have: lib's public ones, and any still asked for."""
    definitions = (constants.defined(name, tree) for name, tree in trees.items())
    values = constants.evaluated({key: each[key] for each in definitions for key in each})
    own = {n: constants.inline(n, tree, values) for n, tree in trees.items() if n not in as_source}
    left = Usage.of(node for tree in trees.values() for node in executed(tree))
    asked = left.borrowed | left.fixed

    def is_needed(module: str, constant: str) -> bool:
        is_open = not names.game_of(module) or "*" in left.borrowed
        return is_open and constant[0] != "_" or constant in asked

    return {name: {k: v for k, v in own[name].items() if is_needed(name, k)} for name in own}


def _lists(aliases: dict[str, names.Aliases], units: Units) -> dict[str, bytes]:
    lines: dict[str, set[str]] = defaultdict(set)
    for module, own in aliases.items():
        lines[list_of(module)] |= {f"{key_of(module, own[true])} {true}\n" for true in own}
    for unit in units:
        *_, host = unit
        lines[list_of(host)] |= {" ".join([host, name, *unit[name]]) + "\n" for name in unit}
    return {path: "".join(sorted(lines[path])).encode() for path in sorted(lines) if lines[path]}


def check_syntax(name: str, data: bytes) -> None:
    """Refuse a file that the board could not compile as it is written."""
    _read(name, data)
    text = decode_source(data)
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
    pending = [node]
    while pending:
        node = pending.pop()
        yield node
        skipped = _PC_BRANCHES.get(ast.unparse(node.test)) if isinstance(node, ast.If) else None
        for field in reversed(node._fields):
            if field not in ("annotation", "returns", "ctx", skipped):
                value = getattr(node, field, None)
                children = reversed(value) if isinstance(value, list) else [value]
                pending += [child for child in children if isinstance(child, ast.AST)]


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


def _read(name: str, data: bytes) -> ast.Module | None:
    """Nothing for an __init__.py with no code: the board takes any folder for a package."""
    try:
        module = ast.parse(decode_source(data), name)
    except (SyntaxError, ValueError) as error:
        raise UserError(f"cannot compile {name}: {error}") from None
    if b"async" in data and any(map(_is_async, ast.walk(module))):
        raise UserError(f"cannot compile {name}: CircuitPython has its own bytecode for async")
    if name.endswith("/__init__.py") and len(module.body) == bool(ast.get_docstring(module)):
        return None
    _drop_typing(module)
    strings.Formats().visit(module)
    return module


def _is_async(node: ast.AST) -> bool:
    return isinstance(node, _ASYNC) or bool(getattr(node, "is_async", 0))


def unparsed(module: ast.Module) -> str:
    """`ast.unparse` writes `a, b = (c, d)`, and for those brackets the board builds a tuple."""
    for node in ast.walk(module):
        match node:
            case ast.Assign([ast.Tuple()], ast.Tuple([_, _, *_] as values)):
                node.value = ast.Name(", ".join(map(ast.unparse, values)))
    return ast.unparse(module)


def _compile(path: str, module: ast.Module) -> Mpy:
    strings.pad(module)
    _drop_class_names(module)
    return strings.unpadded(_mpy_cross(path, unparsed(module)))


def _drop_class_names(module: ast.Module) -> None:
    """The board gives each class two attributes that it never reads. Others reuse their slots."""
    for node in ast.walk(module):
        if isinstance(node, ast.ClassDef):
            start = bool(ast.get_docstring(node))
            node.body[start:start] = ast.parse("del __module__, __qualname__").body


def _mpy_cross(name: str, text: str) -> Mpy:
    """Tracebacks give the dotted name, as the board holds that string in memory anyway."""
    return Mpy.read(mpy_cross(name, text.encode(), module_name(name)))
