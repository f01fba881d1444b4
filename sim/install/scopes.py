"""A module as the linker sees it: what it defines and imports, and which names are global."""

import ast
from collections.abc import Container, Iterable, Iterator, Mapping
from typing import TypeGuard

from sim.install.firmware import BUILTINS

Target = tuple[str, str]  # a module, and a name in it or else "" for itself

_Function = ast.FunctionDef | ast.Lambda
_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


class Module:
    def __init__(self, name: str, tree: ast.Module, known: Container[str]) -> None:
        self.name, self.tree, self._known = name, tree, known
        self._nodes = list(ast.walk(tree))
        self._names = {node for node in self._nodes if isinstance(node, ast.Name)}
        self._globals = set(_globals(tree.body, frozenset(), frozenset()))
        self._attributes = [node for node in self._nodes if isinstance(node, ast.Attribute)]
        self.imports = dict(self.bindings(tree.body))
        self.own = list(dict.fromkeys(bound(node for node in tree.body if not is_import(node))))
        self.locals = {node.id for node in self._names - self._globals}
        functions = [node for node in self._nodes if isinstance(node, _Function)]
        self.locals.update(*map(_locals, functions))
        self.words = self.locals | {node.id for node in self._globals} | {*self.own, *self.imports}
        # Others' names that it does not spell as they do: `assets.entry`, or `entry as line`.
        self.borrowed = {name for spelling, (_, name) in self.imports.items() if name != spelling}
        self.changes: set[str] = set()  # the modules whose globals it assigns to
        for use in self._attributes:
            if isinstance(use.value, ast.Name) and use.value.id in self.imports:
                self.borrowed.add(use.attr)
                module, name = self.imports[use.value.id]
                if not name and not isinstance(use.ctx, ast.Load):
                    self.changes.add(module)

    def bindings(self, block: Iterable[ast.stmt]) -> Iterator[tuple[str, Target]]:
        """What each name that a block imports stands for."""
        for node in filter(is_import, block):
            for alias in node.names:
                path = alias.name if isinstance(node, ast.Import) else f"{node.module}.{alias.name}"
                package, _, name = path.rpartition(".")
                whole = isinstance(node, ast.Import) or path in self._known
                spelling = alias.asname or alias.name.replace(".", "_")  # `import a.b` only loads
                yield spelling, (path, "") if whole else (package, name)

    def loads(self, block: Iterable[ast.stmt]) -> tuple[str, ...]:
        """The program's modules that a block imports."""
        return tuple(module for _, (module, _) in self.bindings(block) if module in self._known)

    def inner_blocks(self) -> Iterator[list[ast.stmt]]:
        """Those with imports, but for the top of the module."""
        for node in self._nodes[1:]:
            for block in (getattr(node, field, None) for field in ("body", "orelse", "finalbody")):
                if isinstance(block, list) and any(map(is_import, block)):
                    yield block

    def is_plain(self) -> bool:
        """Whether it could share its globals with other modules, and not be able to tell."""
        used = {node.id for node in self._globals}
        branches = [node for node in self.tree.body if isinstance(node, ast.If | ast.Try)]
        return not (
            used & {"__name__", "globals", "eval", "exec"}
            or BUILTINS.intersection([*self.own, *self.imports])
            or self.imports.keys() & self.own
            or any(is_import(node) for branch in branches for node in ast.walk(branch))
            or any(
                isinstance(node, ast.Global) or _is_odd_import(node, self.words)
                for node in self._nodes
            )
        )

    def members_used(self, spelling: str) -> list[ast.Attribute] | None:
        """Each `spelling.member` that is read, or None if the name is used in any other way."""
        names = self._globals if spelling in self.imports else self._names
        uses = {node for node in names if node.id == spelling}
        read = [a for a in self._attributes if a.value in uses and isinstance(a.ctx, ast.Load)]
        return read if len(read) == len(uses) else None

    def functions(self) -> list[str]:
        """What its frames in a traceback may be called."""
        named = [n.name for n in self._nodes if isinstance(n, ast.FunctionDef | ast.ClassDef)]
        return sorted(set(named))

    def respell(self, spellings: Mapping[str, str]) -> None:
        """Rename some globals."""
        for name in self._globals:
            name.id = spellings.get(name.id, name.id)
        for node in self.tree.body:
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                node.name = spellings[node.name]


def is_import(node: ast.AST) -> TypeGuard[ast.Import | ast.ImportFrom]:
    return isinstance(node, ast.Import | ast.ImportFrom)


def _is_odd_import(node: ast.AST, used: set[str]) -> bool:
    """`import a.b`, if `a` is then used; a relative import; or a star."""
    if isinstance(node, ast.Import):
        return any(
            "." in a.name and not a.asname and a.name.split(".")[0] in used for a in node.names
        )
    return isinstance(node, ast.ImportFrom) and (node.level > 0 or node.names[0].name == "*")


def _locals(function: _Function) -> set[str]:
    parts = ast.iter_child_nodes(function.args)
    parameters = {part.arg for part in parts if isinstance(part, ast.arg)}
    return parameters.union(bound(_body(function)))


def _body(function: _Function) -> list[ast.stmt] | list[ast.expr]:
    return function.body if isinstance(function, ast.FunctionDef) else [function.body]


def bound(nodes: Iterable[ast.AST]) -> Iterator[str]:
    """The names that these statements bind in their own scope."""
    for node in nodes:
        match node:
            case ast.FunctionDef(name) | ast.ClassDef(name):
                yield name
            case ast.Name(name, ast.Store() | ast.Del()):
                yield name
            case ast.alias(name, asname):
                yield asname or name.partition(".")[0]
            case ast.comprehension() | ast.Lambda():
                pass
            case _:
                if isinstance(node, ast.ExceptHandler) and node.name:
                    yield node.name
                yield from bound(ast.iter_child_nodes(node))


def _globals(
    nodes: Iterable[ast.AST], here: frozenset[str], closure: frozenset[str]
) -> Iterator[ast.Name]:
    """`here` is local at this point. A function defined here sees only `closure`: no class body."""
    for node in nodes:
        if isinstance(node, ast.Name):
            if node.id not in here:
                yield node
        elif isinstance(node, _Function):
            inner = closure | _locals(node)
            yield from _globals([node.args, *getattr(node, "decorator_list", ())], here, closure)
            yield from _globals(_body(node), inner, inner)
        elif isinstance(node, _Comprehension):
            first = node.generators[0]
            inner = closure.union(bound(part.target for part in node.generators))
            rest = [part for part in ast.iter_child_nodes(node) if part is not first]
            yield from _globals([first.iter], here, closure)
            yield from _globals([*rest, *first.ifs], inner, inner)
        elif isinstance(node, ast.ClassDef):
            yield from _globals([*node.bases, *node.decorator_list], here, closure)
            members = closure
            for statement in node.body:  # in `think = think`, the second is still the global
                names = _globals([statement], members, closure)
                yield from (name for name in names if isinstance(name.ctx, ast.Load))
                members = members.union(bound([statement]))
        else:
            yield from _globals(ast.iter_child_nodes(node), here, closure)
