"""Gives the games' identifiers aliases: names that the firmware already holds in flash.

The board interns every name of every module that it loads, and never frees one, but a name in
flash costs nothing. `Game.flip` works just as well when every file calls it `AnalogIn.D13`.

Only games/ is renamed. lib/ keeps every name, so an owner's source, which imports and subclasses
only that, can neither miss a name nor collide with an alias. Games that import one another are a
family, and each family has all the spare names to itself.
"""

import ast
import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain, count
from pathlib import Path

from sim.install.mpy import Mpy
from sim.micro.firmware import BUILTINS

_LISTS = tomllib.loads(Path(__file__).with_name("firmware_names.toml").read_text("ascii"))
IN_FLASH = frozenset(_LISTS["core"].split() + _LISTS["everywhere"].split())
_FIRMWARES = IN_FLASH | frozenset(_LISTS["somewhere"].split())
# Shortest first, as the board hashes a name anew at each lookup.
_SPARE = sorted(set(_LISTS["everywhere"].split()) - BUILTINS, key=lambda name: (len(name), name))

_FIELD = re.compile(r"{([A-Za-z_][\w.]*)")  # of a format string


@dataclass
class Usage:
    """What one module's source does with names."""

    members: set[str] = field(default_factory=set)  # of a class or an instance
    fixed: set[str] = field(default_factory=set)  # which may meet their own spelling as a string
    imports: set[str] = field(default_factory=set)

    @classmethod
    def of(cls, nodes: Iterable[ast.AST]) -> "Usage":
        usage = cls()
        for node in nodes:
            usage.members.update(_members(node))
            usage.fixed.update(_fixed(node))
            usage.imports.update(_imports(node))
        return usage


def _members(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Attribute(attr=name, ctx=ast.Store()):
            yield name
        case ast.ClassDef(body=body):
            for statement in body:
                if isinstance(statement, ast.FunctionDef | ast.ClassDef):
                    yield statement.name
                else:
                    yield from (n.id for n in ast.walk(statement) if isinstance(n, ast.Name))


def _fixed(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Call(ast.Name("namedtuple") | ast.Attribute(attr="namedtuple")):
            yield from re.findall(r"\w+", ast.unparse(node))
        case ast.Constant(str(text)):  # for getattr, a key of **kwargs, or format
            yield text
            yield from ".".join(_FIELD.findall(text)).split(".")
        case ast.keyword(str(name)):  # dict(mild=1) makes a string of it, which may be saved
            yield name
        case ast.arguments():  # and think(**quirks) may bring one back
            optional = node.args[len(node.args) - len(node.defaults) :]
            yield from (parameter.arg for parameter in optional + node.kwonlyargs)


def _imports(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Import(aliases):
            yield from (alias.name for alias in aliases)
        case ast.ImportFrom(str(module), aliases, 0):
            yield from (f"{module}.{alias.name}" for alias in aliases)


def game_of(module: str) -> str:
    """Its folder in games/, or nothing."""
    return module.split(".")[1] if module.startswith("games.") else ""


def _families(usages: Mapping[str, Usage]) -> list[set[str]]:
    families: list[set[str]] = []
    for module, usage in usages.items():
        if game_of(module):
            family = {game_of(name) for name in (module, *usage.imports)} - {""}
            joined = family.union(*(other for other in families if other & family))
            families = [joined, *(other for other in families if not other & family)]
    return families


def aliases(modules: Mapping[str, Mpy], usages: Mapping[str, Usage]) -> dict[str, dict[str, str]]:
    """For each game, the alias of each name that has one."""
    shared = {part for module in modules for part in module.split(".")}
    for module, compiled in modules.items():
        if not game_of(module):
            shared |= compiled.spelled | usages[module].fixed
    known = _FIRMWARES | {module.partition(".")[0] for module in modules}
    result = {}
    for family in _families(usages):
        names, kept, members = set(), set(shared), set()
        for module in (module for module in modules if game_of(module) in family):
            usage = usages[module]
            names |= modules[module].spelled
            members |= usage.members
            kept |= usage.fixed
            if any(name.partition(".")[0] not in known for name in usage.imports):
                kept |= modules[module].spelled  # any of them may be that unknown library's
        kept |= {name for name in names if name in _FIRMWARES or not _is_plain(name)}
        result |= dict.fromkeys(family, _choose(names - kept, members, kept))
    return result


def _is_plain(name: str) -> bool:
    return name.isidentifier() and not name.startswith("__")


def _choose(names: set[str], members: set[str], taken: set[str]) -> dict[str, str]:
    """A member gets a capital, or it might override one of a built-in base class: `Group.scale`."""
    spare = [name for name in _SPARE if name not in taken]
    made_up = (f"_{number}" for number in count() if f"_{number}" not in taken)
    capitals = chain((name for name in spare if name[0].isupper()), made_up)
    others = chain((name for name in spare if name[0].islower()), made_up)
    return {name: next(capitals if name in members else others) for name in sorted(names)}


def renamed(compiled: Mpy, alias: Mapping[str, str]) -> Mpy:
    names = (alias.get(name, name) if isinstance(name, str) else name for name in compiled.names)
    return replace(compiled, names=tuple(names))
