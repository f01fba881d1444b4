"""Puts the value of each imported `const` in its place, as the compiler does within one module.

Every imported name would otherwise take a slot in its module's dictionary, and time to look up.
"""

import ast
from collections.abc import Iterator
from typing import Any

Constants = dict[str, dict[str, int]]  # by module, then by name


def defined(module: ast.Module) -> dict[str, int]:
    values: dict[str, int] = {}
    for node in module.body:
        match node:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"), [value])):
                values[name] = eval(ast.unparse(value), {}, values)
    return values


def _edits(module: ast.Module, constants: Constants) -> Iterator[tuple[Any, str]]:
    nodes = list(ast.walk(module))
    # Where a node inside an f-string lies depends on the version of Python.
    quoted = {id(part) for n in nodes if isinstance(n, ast.JoinedStr) for part in ast.walk(n)}
    kept = {n.id for n in nodes if isinstance(n, ast.Name) and id(n) in quoted}
    values: dict[str, int] = {}
    for node in module.body:
        if isinstance(node, ast.ImportFrom):
            known = constants.get(node.module or "", {})
            for name in [alias.name for alias in node.names if not alias.asname]:
                members = constants.get(f"{node.module}.{name}", {})
                values |= {f"{name}.{member}": value for member, value in members.items()}
                if name in known and name not in kept:
                    values[name] = known[name]
            rest = ", ".join(ast.unparse(alias) for alias in node.names if alias.name not in values)
            if known:
                yield node, f"from {node.module} import {rest}" if rest else ""
    for use in nodes:
        named = isinstance(use, ast.Name | ast.Attribute) and id(use) not in quoted
        if named and ast.unparse(use) in values:
            yield use, f"({values[ast.unparse(use)]})"


def inlined(text: str, constants: Constants) -> str:
    """The source, with its lines where they were."""
    lines = text.encode().split(b"\n")
    edits = _edits(ast.parse(text), constants)
    for node, new in sorted(edits, key=lambda edit: (-edit[0].lineno, -edit[0].col_offset)):
        first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
        line = lines[first][: node.col_offset] + new.encode() + lines[last][node.end_col_offset :]
        lines[first : last + 1] = [line] + [b""] * (last - first)
    return b"\n".join(lines).decode()
