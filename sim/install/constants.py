"""Puts the value of each `const` in its place. The compiler does that only within one module.

Every name would otherwise take a slot in its module's dictionary, and time to look up.
A constant goes by its full name here, such as pocket.draw.colors.RED.
"""

import ast
from collections.abc import Callable, Mapping
from functools import cache

Lookup = Callable[[str], int | None]
Definition = tuple[str, dict[str, str]]  # an expression, and the full names of its module's names


def _imported(module: ast.Module) -> dict[str, str]:
    return {
        alias.asname or alias.name: f"{node.module}.{alias.name}"
        for node in module.body
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
    }


def defined(name: str, module: ast.Module) -> dict[str, Definition]:
    scope, definitions = _imported(module), {}
    for node in module.body:
        match node:
            case ast.Assign([ast.Name(constant)], ast.Call(ast.Name("const"), [value])):
                scope[constant] = f"{name}.{constant}"
                definitions[scope[constant]] = ast.unparse(value), scope
    return definitions


def evaluated(definitions: Mapping[str, Definition]) -> dict[str, int]:
    """Those that come to a whole number. The rest are left to the compiler."""

    @cache
    def value(name: str) -> int | None:
        if name not in definitions:
            return None
        text, scope = definitions[name]
        expression = _Inliner(scope, value).visit(ast.parse(text, mode="eval"))
        try:
            result = eval(ast.unparse(expression), {"__builtins__": {}})
        except NameError:
            return None
        return result if isinstance(result, int) else None

    return {name: number for name in definitions if (number := value(name)) is not None}


def inline(name: str, module: ast.Module, values: Mapping[str, int]) -> dict[str, int]:
    """Take out the module's own too, and return those. So goes any import that only they needed."""
    own = {key.rpartition(".")[2]: values[key] for key in defined(name, module) if key in values}
    module.body = [node for node in module.body if _constant(node) not in own]
    imported = _imported(module)
    inliner = _Inliner(imported | {key: f"{name}.{key}" for key in own}, values.get)
    inliner.visit(module)
    spent = inliner.emptied() | {key for key, full in imported.items() if full in values}
    for node in list(module.body):
        if isinstance(node, ast.ImportFrom):
            node.names = [each for each in node.names if (each.asname or each.name) not in spent]
            if not node.names:
                module.body.remove(node)
    return own


def _constant(node: ast.stmt) -> str:
    """The name that this statement defines as a const, if any."""
    match node:
        case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"), [_])):
            return name
    return ""


class _Inliner(ast.NodeTransformer):
    def __init__(self, scope: Mapping[str, str], lookup: Lookup) -> None:
        self._scope = scope
        self._lookup = lookup
        self._sources: set[str] = set()  # as `colors` is of `colors.RED`
        self._left: set[str] = set()

    def emptied(self) -> set[str]:
        """The modules of which only constants were used."""
        return self._sources - self._left

    def visit_Name(self, node: ast.Name) -> ast.expr:
        self._left.add(node.id)
        return self._literal(self._scope.get(node.id, "")) or node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        source = node.value.id if isinstance(node.value, ast.Name) else ""
        if literal := self._literal(f"{self._scope.get(source)}.{node.attr}"):
            self._sources.add(source)
        return literal or self.generic_visit(node)

    def _literal(self, name: str) -> ast.expr | None:
        value = self._lookup(name)
        return None if value is None else ast.parse(repr(value), mode="eval").body  # -1 is 2 nodes
