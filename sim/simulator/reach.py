"""Which of the board's functions a run never calls."""

import inspect
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import CodeType, FrameType

from sim import BOARD_TREE
from sim.simulator.importer import compile_file


@contextmanager
def unreached() -> Iterator[dict[CodeType, str]]:
    """Every function with its name, less those called by boards that start inside the block."""
    paths = [path for top in ("games", "lib") for path in (BOARD_TREE / top).rglob("*.py")]
    left = {
        code: f"{path.relative_to(BOARD_TREE).as_posix()}:{code.co_firstlineno} {code.co_qualname}"
        for path in sorted(paths)
        for code in _functions(compile_file(path))
    }

    def called(frame: FrameType, event: str, argument: object) -> None:
        left.pop(frame.f_code, None)

    before = threading.gettrace()
    threading.settrace(called)
    try:
        yield left
    finally:
        threading.settrace(before)


def _functions(code: CodeType) -> Iterator[CodeType]:
    if code.co_flags & inspect.CO_OPTIMIZED and code.co_name.isidentifier():
        yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _functions(constant)
