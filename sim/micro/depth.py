"""Measures the Python stack that the board would need.

Desktop MicroPython keeps its frames elsewhere, so a copy of the code is made in which every
function, comprehension and module adds the size of its frame to a count while it runs.
"""

import ast
import re
import subprocess
from collections.abc import Mapping

from sim.install import strings
from sim.install.bytecode import compiled
from sim.micro.flashed import micropython

# CircuitPython's mp_code_state_t is five words, then the state, then three words a handler, and
# is aligned to 8 bytes. A bound method's arguments are copied to the stack as well.
_HEADER = 20
_HANDLER = 12
_ARGUMENTS = 16

_COUNTER = b"""
frames, most = [(0, "")], 0
def enter(size, name):
    global most
    frames.append((frames[-1][0] + size, name))
    if frames[-1][0] > most:
        most = frames[-1][0]
        print("depth", most, " ".join(name for _, name in frames))
    return len(frames) - 1
def leave(level, value=None):
    del frames[level:]
    return value
"""
_BLOCK = re.compile(r"code block '(.*?)'.*?\(N_STATE (\d+)\)\s+\(N_EXC_STACK (\d+)\)", re.S)
_EXPRESSIONS = {ast.ListComp: "<listcomp>", ast.DictComp: "<dictcomp>", ast.SetComp: "<setcomp>"}


def frame_sizes(source: bytes) -> dict[str, int]:
    """By name, from MicroPython's compiler. Of two functions that share one, the larger counts."""
    module = ast.parse(source)
    strings.join_texts(strings.Formats().visit(module))  # a slice needs more stack than a literal
    source = ast.unparse(module).encode()
    command = [micropython(), "-v", "-v", "-v", "-X", "compile-only"]
    listing = subprocess.check_output(command, input=source).decode(errors="replace")
    sizes: dict[str, int] = {}
    for name, state, handlers in _BLOCK.findall(listing):
        size = (_HEADER + 4 * int(state) + _HANDLER * int(handlers) + 7) // 8 * 8 + _ARGUMENTS
        sizes[name] = max(size, sizes.get(name, 0))
    return sizes


def _yields(node: ast.AST) -> bool:
    return isinstance(node, ast.Yield | ast.YieldFrom) or any(
        _yields(child)
        for child in ast.iter_child_nodes(node)
        if not isinstance(child, ast.FunctionDef | ast.Lambda)
    )


class _Counting(ast.NodeTransformer):
    def __init__(self, module: str, sizes: dict[str, int]) -> None:
        self._module = module
        self._sizes = sizes

    def _enter(self, name: str) -> str:
        # The compiler leaves out code that can never run.
        return f"__depth.enter({self._sizes.get(name, 0)}, '{self._module}:{name}')"

    def _block(self, name: str, body: list[ast.stmt]) -> list[ast.stmt]:
        text = f"__level = {self._enter(name)}\ntry: pass\nfinally: __depth.leave(__level)"
        first, guard = ast.parse(text).body
        assert isinstance(guard, ast.Try)
        guard.body = body or guard.body
        return [first, guard]

    def _value(self, name: str, value: ast.expr) -> ast.expr:
        call = ast.parse(f"__depth.leave({self._enter(name)})", mode="eval").body
        assert isinstance(call, ast.Call)
        call.args.append(value)
        return call

    def visit(self, node: ast.AST) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.Module():
                node.body = ast.parse("import depth as __depth").body + self._block(
                    "<module>", node.body
                )
            case ast.ClassDef(name):
                node.body = self._block(name, node.body)
            case ast.FunctionDef(name) if not _yields(node):  # a generator's frame is in the heap
                node.body = self._block(name, node.body)
            case ast.Lambda():
                node.body = self._value("<lambda>", node.body)
            case ast.ListComp() | ast.DictComp() | ast.SetComp():
                return self._value(_EXPRESSIONS[type(node)], node)
        return node


def counting(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """A drive's files, compiled with code that prints each new greatest depth."""
    changed = {**sources, "depth.py": _COUNTER}
    for name, source in sources.items():
        if name.endswith(".mpy"):
            raise ValueError(f"the calls in {name} cannot be counted: give its source")
        if name.endswith(".py"):
            source = source.replace(b"= const(", b"= (")  # once moved, none could use an import
            tree = _Counting(name.removesuffix(".py"), frame_sizes(source)).visit(ast.parse(source))
            changed[name] = ast.unparse(tree).encode()
    return compiled(changed)


def deepest(serial: str) -> tuple[int, list[str]]:
    """The bytes and the frames of the deepest call, from what such code has printed."""
    size, *frames = re.findall(r"^depth (.*)$", serial, re.M)[-1].split()
    return int(size), frames
