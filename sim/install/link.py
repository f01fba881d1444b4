"""Joins the modules that are always loaded together into one, as a linker would.

Each module costs the board an object, a dictionary, a table of names, two interned paths, a slot
for every name that it imports, and a garbage collection as it loads.

A unit's code goes in the file of its last module, the host. The others' files become stubs that
import their public names from there. Our own imports are pointed past the stubs. Any other import,
such as an owner's, goes through one and finds what it always did.
"""

import ast
from collections.abc import Iterable, Iterator, Mapping, Set

from sim.install.firmware import BUILTINS
from sim.install.scopes import Module, Target, is_import
from sim.install.units import units

Units = list[dict[str, list[str]]]  # the functions of each module in each unit, the host's last


def link(trees: dict[str, ast.Module], fixed: set[str], taken: Mapping[str, Set[str]]) -> Units:
    """Replace all trees but the `fixed` by linked ones. `taken` has modules' further globals."""
    modules = {name: Module(name, tree, trees) for name, tree in trees.items()}
    plain = {name: each for name, each in modules.items() if name not in fixed and each.is_plain()}
    alone = (modules.keys() - plain.keys()).union(*(each.changes for each in modules.values()))
    joined = [unit for unit in units(modules, alone & modules.keys()) if unit[-1] in plain]
    linker = _Linker(plain, joined, taken)
    for unit in joined:
        trees[unit[-1]] = linker.joined(unit)
        trees |= {guest: linker.stub(guest) for guest in unit[:-1]}
    return [{name: plain[name].functions() for name in unit} for unit in joined if unit[1:]]


class _Linker(ast.NodeTransformer):
    def __init__(
        self, modules: Mapping[str, Module], joined: list[list[str]], taken: Mapping[str, Set[str]]
    ) -> None:
        self._modules = modules
        self._homes: dict[Target, Target] = {}  # where each module and each definition has gone
        self._spaces = {unit[-1]: self._place(unit, taken[unit[-1]]) for unit in joined}
        self._replacements: dict[ast.AST, ast.expr] = {}

    def _place(self, unit: list[str], taken: Set[str]) -> "_Namespace":
        """The host keeps all its names. Another's yields if it is taken, or a local hides it."""
        *guests, host = (self._modules[name] for name in unit)
        space = _Namespace(word for module in (*guests, host) for word in module.words)
        hidden = {name for module in (*guests, host) for name in module.locals & module.borrowed}
        for name in (*host.own, *taken):
            space.holds[name] = self._homes[host.name, name] = host.name, name
        for name, target in host.imports.items():
            space.holds[name] = self._origin(target)
        for guest in guests:
            self._homes[guest.name, ""] = host.name, ""
            for name in guest.own:
                place = space.claim(name, (guest.name, name), name in hidden)
                self._homes[guest.name, name] = host.name, place
        return space

    def _origin(self, target: Target) -> Target:
        """Past any modules that only imported it themselves."""
        module, name = target
        if module in self._modules and name in self._modules[module].imports:
            return self._origin(self._modules[module].imports[name])
        return target

    def _home(self, target: Target) -> Target:
        return self._homes.get(self._origin(target), self._origin(target))

    def joined(self, unit: list[str]) -> ast.Module:
        body: list[ast.stmt] = []
        for name in unit:
            body += self._code(self._modules[name], unit[-1])
        return _module(body)

    def stub(self, name: str) -> ast.Module:
        public = [own for own in self._modules[name].own if own[0] != "_"]
        return _module([_import(own, self._homes[name, own]) for own in public])

    def _code(self, module: Module, host: str) -> list[ast.stmt]:
        for block in module.inner_blocks():
            block[:] = [new for old in block for new in self._inner(module, old)]
        spellings = {name: self._homes[module.name, name][1] for name in module.own}
        body: list[ast.stmt] = []
        for statement in module.tree.body:
            if not is_import(statement):
                body.append(statement)
            for spelling, target in module.bindings([statement]):
                body += self._link(module, host, spelling, target, spellings)
        module.respell(spellings)
        return [self.visit(statement) for statement in body]

    def _link(
        self, module: Module, host: str, spelling: str, target: Target, spellings: dict[str, str]
    ) -> Iterator[ast.stmt]:
        """What is left of one import at the top of a module."""
        space, home = self._spaces[host], self._reach(module, spelling, target)
        if home == (host, ""):  # so `assets.entry` is plain `entry`
            for use in module.members_used(spelling) or ():
                self._replacements[use] = ast.Name(use.attr, ast.Load())
        elif home[0] == host and module.name != host:
            spellings[spelling] = home[1]
        elif home[0] == host:
            if home[1] != spelling:
                yield ast.parse(f"{spelling} = {home[1]}").body[0]
        elif module.name != host and (name := space.imported(home, module.locals - {spelling})):
            spellings[spelling] = name
        else:
            if module.name != host:
                spellings[spelling] = space.claim(spelling, self._origin(target), False)
            if space.note_import(spellings.get(spelling, spelling), home):
                yield _import(spellings.get(spelling, spelling), home)

    def _inner(self, module: Module, statement: ast.stmt) -> Iterator[ast.stmt]:
        if not is_import(statement):
            yield statement
        for spelling, target in module.bindings([statement]):
            yield _import(spelling, self._reach(module, spelling, target))

    def _reach(self, module: Module, spelling: str, target: Target) -> Target:
        """What to import for it. A module that is used as a value is reached through its stub."""
        origin = self._origin(target)
        if origin[1] or origin[0] not in self._modules:
            return self._home(origin)
        uses = module.members_used(spelling)
        host = self._home(origin)[0]
        homes = [self._homes.get((origin[0], use.attr), ("", "")) for use in uses or ()]
        if uses is None or any(home[0] != host for home in homes):
            return origin
        for use, home in zip(uses, homes):
            use.attr = home[1]
        return host, ""

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        return self._replacements.get(node) or self.generic_visit(node)


class _Namespace:
    """A unit's globals."""

    def __init__(self, words: Iterable[str]) -> None:
        self.holds: dict[str, Target] = {}
        self._words = {*words, *BUILTINS}
        self._imported: dict[str, Target] = {}

    def claim(self, name: str, origin: Target, hidden: bool) -> str:
        """That name if it can be had, or else one with underscores after it."""
        if hidden or self.holds.get(name, origin) != origin:
            while name in self.holds or name in self._words:
                name += "_"
        self.holds[name] = origin
        return name

    def imported(self, home: Target, hidden: set[str]) -> str:
        names = (name for name, held in self._imported.items() if held == home)
        return next((name for name in names if name not in hidden), "")

    def note_import(self, name: str, home: Target) -> bool:
        """Whether it is new."""
        before, self._imported[name] = self._imported.get(name), home
        return before != home


def _import(spelling: str, target: Target) -> ast.stmt:
    module, name = target
    if not name:
        module, _, name = module.rpartition(".")
    alias = ast.alias(name, None if name == spelling else spelling)
    return ast.ImportFrom(module, [alias], 0) if module else ast.Import([alias])


def _module(statements: list[ast.stmt]) -> ast.Module:
    """With neighbouring imports from one module as one statement, as each takes time."""
    body: list[ast.stmt] = []
    for statement in statements:
        match body[-1:], statement:
            case [ast.ImportFrom(last, names)], ast.ImportFrom(module, more) if last == module:
                names += more
            case _:
                body.append(statement)
    return ast.Module(body, [])
