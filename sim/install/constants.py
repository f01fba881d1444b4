"""Puts the value of each imported `const` in its place, as the compiler does within one module.

Every imported name would otherwise take a slot in its module's dictionary, and time to look up.
A constant goes by its full name here, such as pocket.draw.colors.RED.
"""

import ast
from collections.abc import Callable, Mapping, Set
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


def inline(name: str, module: ast.Module, values: Mapping[str, int], unread: Set[str]) -> None:
    """The module's own `unread` constants are not even stored, as if they were private."""
    scope = _imported(module) | {own: f"{name}.{own}" for own in unread}
    for node in list(module.body):
        match node:
            case ast.Assign([ast.Name(own)], ast.Call(ast.Name("const"))) if own in unread:
                module.body.remove(node)
            case ast.ImportFrom(source, aliases):
                node.names = [alias for alias in aliases if f"{source}.{alias.name}" not in values]
                if not node.names:
                    module.body.remove(node)
    _Inliner(scope, values.get).visit(module)


class _Inliner(ast.NodeTransformer):
    def __init__(self, scope: Mapping[str, str], lookup: Lookup) -> None:
        self._scope = scope
        self._lookup = lookup

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return self._literal(self._scope.get(node.id, "")) or node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        module = self._scope.get(node.value.id) if isinstance(node.value, ast.Name) else None
        return self._literal(f"{module}.{node.attr}") or self.generic_visit(node)

    def _literal(self, name: str) -> ast.expr | None:
        value = self._lookup(name)
        return None if value is None else ast.parse(repr(value), mode="eval").body  # -1 is 2 nodes
