"""Makes each string literal an object of its module, which is freed when the module is.

The compiler interns any literal of ten bytes or fewer, and the board keeps that for ever. So each
is padded beyond that in the source, and the padding is taken out of the compiled file.
"""

import ast
from dataclasses import replace

from sim.install.mpy import STR, Constant, Mpy

_PADDING = "\x01padding...\x01"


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


def pad(module: ast.Module) -> None:
    for node in ast.walk(module):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value:
            node.value = _PADDING + node.value


def unpadded(compiled: Mpy) -> Mpy:
    return replace(compiled, constants=tuple(map(_unpadded, compiled.constants)))


def _unpadded(constant: Constant) -> Constant:
    if constant.kind == STR:
        return replace(constant, data=constant.data.removeprefix(_PADDING.encode()))
    return replace(constant, items=tuple(map(_unpadded, constant.items)))
