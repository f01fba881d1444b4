"""Checks that board code uses only the modules, built-ins, methods and syntax of the board."""

import ast
import builtins
from collections.abc import Iterator
from pathlib import Path

from sim import BOARD_TREE
from sim.errors import UserError
from sim.install import firmware
from sim.install.bytecode import check_syntax, executed
from sim.micro.inference import Types, infer

_PACKAGES = ("pocket", "games", "adafruit_display_text", "adafruit_displayio_layout")
_MODULES = {*firmware.HARDWARE_MODULES, *firmware.STANDARD_MODULES, *_PACKAGES, "adafruit_ticks"}
_BYTES = {"builtins.bytes", "builtins.bytearray"}
_ARRAYS = {"builtins.bytearray", "array.array"}
_UNSTEPPED = {*_BYTES, *_ARRAYS, "builtins.str", "builtins.tuple", "builtins.memoryview"}
_INTEGERS = {"builtins.int", "builtins.bool"}
_SEARCHES = ("count", "find", "index", "rfind", "rindex")
_GENERICS = ("dict", "frozenset", "list", "set", "tuple", "type")


def _bound(nodes: list[ast.AST]) -> set[str]:
    names = set()
    for node in nodes:
        match node:
            case ast.Name(name, ast.Store()) | ast.arg(name):
                names.add(name)
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.ExceptHandler(_, str(name)):
                names.add(name)
            case ast.alias(name, other):
                names.add(other or name.partition(".")[0])
    return names


def _module_faults(node: ast.AST, imported: dict[str, str]) -> Iterator[str]:
    modules, members = [], []
    match node:
        case ast.Import(aliases):
            modules = [alias.name for alias in aliases]
        case ast.ImportFrom(str(module), aliases, 0):
            modules, members = [module], [(module, alias.name) for alias in aliases]
        case ast.Attribute(ast.Name(name), member) if name in imported:
            members = [(imported[name], member)]
    for module in modules:
        if module not in _MODULES and module.partition(".")[0] not in _PACKAGES:
            yield f"module {module}"
    for module, member in members:
        if member not in firmware.STANDARD_MODULES.get(module, {member}):
            yield f"{module}.{member}"


def _builtin_faults(node: ast.AST, bound: set[str]) -> Iterator[str]:
    match node:
        case ast.Name(name, ast.Load()) if name not in bound:
            if hasattr(builtins, name) and name not in firmware.BUILTINS:
                yield f"built-in {name}"
        case ast.Call(ast.Name(name), arguments, keywords) if name not in bound:
            if name in ("next", "iter") and len(arguments) > 1:
                yield f"{name} with two arguments"
            if name in firmware.BUILTINS and name != "dict":
                yield from _keyword_faults(name, keywords)
        case ast.Subscript(ast.Name(name)) if name in _GENERICS and name not in bound:
            yield f"{name}[...] outside an annotation"


def _keyword_faults(name: str, keywords: list[ast.keyword]) -> Iterator[str]:
    for keyword in keywords:
        if keyword.arg not in firmware.KEYWORDS.get(name, ()):
            yield f"keyword {keyword.arg} for {name}"


def _method_faults(node: ast.AST, types: Types) -> Iterator[str]:
    match node:
        case ast.Attribute(owner, name):
            named = {f"builtins.{owner.id}"} if isinstance(owner, ast.Name) else set()
            for kind in sorted(types.of(owner) or named):
                if name not in firmware.METHODS.get(kind, {name}):
                    yield f"{kind.partition('.')[2]}.{name}"
        case ast.Call(ast.Attribute(owner, name), arguments, keywords):
            kinds = types.of(owner)
            if kinds & {*firmware.METHODS, "builtins.list"} and name != "format":
                yield from _keyword_faults(name, keywords)
            if name in ("startswith", "endswith") and "builtins.tuple" in types.of(arguments[0]):
                yield f"{name} of a tuple before CircuitPython 10"
            if kinds & _BYTES and name in _SEARCHES and types.of(arguments[0]) & _INTEGERS:
                yield f"{name} of an integer in bytes (give it bytes, or use a list)"


def _operator_faults(node: ast.AST, types: Types) -> Iterator[str]:
    match node:
        case ast.Compare(left, [ast.In() | ast.NotIn()], [right]):
            if types.of(right) & _ARRAYS and not types.of(left) & _BYTES:
                yield "`in` for an integer in a bytearray or array (bytes and lists have it)"
        case ast.Subscript(owner, ast.Slice(step=ast.expr()), context):
            if types.of(owner) & _UNSTEPPED or not isinstance(context, ast.Load):
                yield "stepped slices, other than reading a list's"
        case ast.Subscript(owner, _, ast.Del()) if types.of(owner) & _ARRAYS:
            yield "`del` in a bytearray or array (assign b'' to a slice)"
        case ast.Assign([ast.Subscript(owner, ast.Slice())], value):
            if types.of(owner) & _ARRAYS and types.of(value) & {"builtins.list", "builtins.tuple"}:
                yield "assignment of a list to a slice of a bytearray or array"
        case ast.BinOp(left, ast.Mult(), right):
            if (types.of(left) | types.of(right)) & _ARRAYS:  # CircuitPython alone has it
                yield "`*` for a bytearray on MicroPython (multiply bytes)"


def _sort_faults(node: ast.AST) -> Iterator[str]:
    """The board leaves ties in any order. Only equal items tie if the key ends with the item.

    `min` and `max` need no such care: they keep the first of a tie, as CPython's do.
    """
    match node:
        case ast.Call(ast.Name("sorted") | ast.Attribute(_, "sort"), _, keywords):
            if any(word.arg == "key" and not _ends_with_item(word.value) for word in keywords):
                yield "stable sort (end the key with the item: `key=lambda item: (..., item)`)"


def _ends_with_item(key: ast.expr) -> bool:
    match key:
        case ast.Lambda(ast.arguments(args=[ast.arg(item)]), ast.Tuple([*_, ast.Name(last)])):
            return last == item
    return False


def _syntax_faults(node: ast.AST) -> Iterator[str]:
    """What the compiler lets through."""
    match node:
        case ast.FunctionDef(name) if name in firmware.IGNORED_SPECIAL_METHODS:
            yield name
        case ast.ClassDef(keywords=[_, *_]):
            yield "metaclasses"
        case ast.FormattedValue(value) if ast.JoinedStr in map(type, ast.walk(value)):
            yield "f-string inside an f-string"


def _file_faults(types: Types) -> Iterator[tuple[int, str]]:
    nodes = list(executed(ast.parse(types.source)))
    bound = _bound(nodes)
    imported = {
        alias.asname or alias.name: alias.name
        for node in nodes
        if isinstance(node, ast.Import)
        for alias in node.names
    }
    line = 1
    for node in nodes:
        line = getattr(node, "lineno", line)
        faults = [
            *_module_faults(node, imported),
            *_builtin_faults(node, bound),
            *_method_faults(node, types),
            *_operator_faults(node, types),
            *_sort_faults(node),
            *_syntax_faults(node),
        ]
        for fault in faults:
            yield line, fault


def check(tree: Path = BOARD_TREE) -> list[str]:
    """One line, with its file and line number, for each thing used that the board lacks."""
    patterns = ("boot.py", "code.py", "lib/pocket/**/*.py", "games/**/*.py")
    sources = [path for pattern in patterns for path in sorted(tree.glob(pattern))]
    found = []
    for path, types in infer(sources, tree).items():
        name = path.relative_to(tree).as_posix()
        found += [f"{name}:{line}: the board has no {fault}" for line, fault in _file_faults(types)]
        try:
            check_syntax(name, path.read_bytes())
        except UserError as error:
            found.append(f"{name}: {error}")
    return found
