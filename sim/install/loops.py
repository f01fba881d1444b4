"""Turns list comprehensions into loops, as CPython does from 3.12 on.

MicroPython compiles each as a function of its own, which stays in memory with its module. Only one
that its statement evaluates first, and always, can be moved ahead of that statement.
"""

import ast
from collections.abc import Iterator

_SCOPES = (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp, ast.NamedExpr)


def inline_comprehensions(module: ast.Module) -> None:
    for function in [node for node in ast.walk(module) if isinstance(node, ast.FunctionDef)]:
        words = {node.id for node in ast.walk(function) if isinstance(node, ast.Name)}
        spare = [name for name in (f"_{number}" for number in range(16)) if name not in words]
        _inline(function.body, spare)


def _inline(block: list[ast.stmt], spare: list[str]) -> None:
    statements: list[ast.stmt] = []
    for statement in block:
        if not isinstance(statement, ast.FunctionDef | ast.ClassDef):
            for field in ("body", "orelse", "finalbody"):
                _inline(getattr(statement, field, []), spare)
        statements += _unrolled(statement, spare)
    block[:] = statements


def _unrolled(statement: ast.stmt, spare: list[str]) -> Iterator[ast.stmt]:
    is_simple = isinstance(statement, ast.Assign | ast.AnnAssign | ast.Return)
    found = _first(getattr(statement, "value", None)) if is_simple else None
    if not found or any(isinstance(node, _SCOPES) for node in ast.walk(found) if node is not found):
        yield statement
        return
    items, *others = spare
    targets = [node for part in found.generators for node in ast.walk(part.target)]
    own = dict(zip(dict.fromkeys(n.id for n in targets if isinstance(n, ast.Name)), others))
    outside = set(ast.walk(found.generators[0].iter))  # which is evaluated in the function's scope
    for node in ast.walk(found):
        if isinstance(node, ast.Name) and node not in outside:
            node.id = own.get(node.id, node.id)
    append = ast.Attribute(ast.Name(items, ast.Load()), "append", ast.Load())
    loop: ast.stmt = ast.Expr(ast.Call(append, [found.elt], []))
    for part in reversed(found.generators):
        for test in reversed(part.ifs):
            loop = ast.If(test, [loop], [])
        loop = ast.For(part.target, part.iter, [loop], [], lineno=0)
    yield from ast.parse(f"{items} = []").body
    yield loop
    _Replacer(found, ast.Name(items, ast.Load())).visit(statement)
    yield statement
    if not isinstance(statement, ast.Return):
        yield from ast.parse(f"del {items}").body


def _first(node: ast.expr | None) -> ast.ListComp | None:
    """The comprehension, if any, before which the expression only looks names up."""
    match node:
        case ast.ListComp():
            return node
        case ast.Call(ast.Name() | ast.Attribute(ast.Constant()), [first, *_]):
            return _first(first)
        case ast.BinOp(first) | ast.Subscript(first) | ast.Tuple([first, *_]):
            return _first(first)
    return None


class _Replacer(ast.NodeTransformer):
    def __init__(self, old: ast.AST, new: ast.AST) -> None:
        self._old, self._new = old, new

    def visit(self, node: ast.AST) -> ast.AST:
        return self._new if node is self._old else self.generic_visit(node)
