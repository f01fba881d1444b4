"""Puts the value of each imported `const` in its place, as the compiler does within one module.

Every imported name would otherwise take a slot in its module's dictionary, and time to look up.
"""

import ast
from collections.abc import Mapping


def defined(module: ast.Module) -> dict[str, int]:
    values: dict[str, int] = {}
    for node in module.body:
        match node:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"), [value])):
                values[name] = eval(ast.unparse(value), {}, values)
    return values


class Inliner(ast.NodeTransformer):
    """For one module. `constants` go by their full names, such as pocket.draw.colors.RED."""

    def __init__(self, module: ast.Module, constants: Mapping[str, int]) -> None:
        self._constants = constants
        self._imported = {
            alias.asname or alias.name: f"{node.module}.{alias.name}"
            for node in module.body
            if isinstance(node, ast.ImportFrom)
            for alias in node.names
        }

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt | None:
        if node.col_offset == 0:
            node.names = [
                alias
                for alias in node.names
                if f"{node.module}.{alias.name}" not in self._constants
            ]
        return node if node.names else None

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return self._value(self._imported.get(node.id, "")) or node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        module = self._imported.get(node.value.id) if isinstance(node.value, ast.Name) else None
        return self._value(f"{module}.{node.attr}") or self.generic_visit(node)

    def _value(self, name: str) -> ast.expr | None:
        if name not in self._constants:
            return None
        return ast.parse(repr(self._constants[name]), mode="eval").body  # -1 is no one token
