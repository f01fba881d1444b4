"""Keeps string literals from costing more than their characters, or outliving their module.

The compiler interns a literal of ten bytes or fewer, which the board then keeps for ever. A longer
one is an object, with a header and a block of its own. So:

- A module's texts are joined in one string, and each literal becomes a slice of it. Slicing takes
  0.1 ms, which is nothing beside drawing the text.
- Keys and file names are used too often for that. Each is padded so that the compiler makes an
  object of it, and the padding is then taken out of the compiled file.
- Those that a duel holds, or that many modules repeat, are cheaper interned. It is enough that one
  module names them, as the board loads a string that it has interned without making an object.
"""

import ast
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from sim.install.mpy import STR, Constant, Mpy

_PADDING = "\x01padding...\x01"
_MANY = 3  # modules
_SHORT = 20  # characters


class Formats(ast.NodeTransformer):
    """Spells an f-string as the call of `format` that it compiles to, with a plain literal."""

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.Call:
        values: list[ast.expr] = []
        template = ast.Constant(self._template(node, values))
        return ast.Call(ast.Attribute(template, "format", ast.Load()), values, [])

    def _template(self, node: ast.expr, values: list[ast.expr]) -> str:
        match node:
            case ast.JoinedStr(parts):
                return "".join(self._template(part, values) for part in parts)
            case ast.FormattedValue(value, conversion, spec):
                values.append(self.visit(value))
                field = f"!{chr(conversion)}" if conversion >= 0 else ""
                return "{" + field + (":" + self._template(spec, values) if spec else "") + "}"
        return str(ast.literal_eval(node)).replace("{", "{{").replace("}", "}}")


def join_texts(module: ast.Module) -> None:
    """Only inside functions: a literal outside is used once, and its slice would be a copy."""
    slicer = _Slicer()
    for node in ast.walk(module):
        if isinstance(node, ast.FunctionDef):
            node.body = [slicer.visit(statement) for statement in node.body]


def _is_text(literal: str) -> bool:
    """Whether it is for people to read. The shortest are separators, which loops may use."""
    return len(literal) > 2 and bool(re.search(r"^[A-Z][a-z]|[^!-z]", literal))


class _Slicer(ast.NodeTransformer):
    def __init__(self) -> None:
        self._joined = ""
        self._literal = ast.Constant("")  # one node for all, which the compiler stores once

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        is_docstring = isinstance(node.value, ast.Constant)
        return node if is_docstring else self.generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        text = node.value
        if node is self._literal or not isinstance(text, str) or not _is_text(text):
            return node
        if text not in self._joined:
            self._literal.value = self._joined = self._joined + text
        start = self._joined.index(text)
        part = ast.Slice(ast.Constant(start), ast.Constant(start + len(text)))
        return ast.Subscript(self._literal, part, ast.Load())


def pad(module: ast.Module) -> None:
    for node in set(ast.walk(module)):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value:
            node.value = _PADDING + node.value


def unpadded(compiled: Mpy) -> Mpy:
    return replace(compiled, constants=tuple(map(_unpadded, compiled.constants)))


def _unpadded(constant: Constant) -> Constant:
    if constant.kind == STR:
        return replace(constant, data=constant.data.removeprefix(_PADDING.encode()))
    return replace(constant, items=tuple(map(_unpadded, constant.items)))


def with_common_strings(first: Mpy, modules: Collection[Mpy], fullest: Iterable[Mpy]) -> Mpy:
    """The module that loads `first`, naming the short strings that are in memory when the heap is
    `fullest`, and those that many of the `modules` have."""
    uses = Counter(text for module in modules for text in _strings(module.constants))
    wanted = {text for module in fullest for text in _strings(module.constants)}
    wanted |= {text for text, count in uses.items() if count >= _MANY}
    wanted -= first.spelled | {""}
    return replace(first, names=(*first.names, *sorted(t for t in wanted if len(t) <= _SHORT)))


def _strings(constants: Iterable[Constant]) -> Iterator[str]:
    for constant in constants:
        if constant.kind == STR:
            yield constant.data.decode()
        yield from _strings(constant.items)
