"""What each module costs on MicroPython: the names that it interns, and the heap to compile it.

Every identifier and short string is interned for ever, even once its module is dropped, in pools
that double in size. Run this as `python -m sim.micro.footprint [PART]`; with a part, such as
`wars`, it also lists that part's modules and its own names.
"""

import re
import sys
import textwrap
from bisect import bisect_left
from collections import Counter
from pathlib import Path

from sim import BOARD_TREE
from sim.micro import interpreter
from sim.micro.sources import board_sources, module_name

_CONSOLE = "pocket"


def names(path: Path) -> set[str]:
    """The names that compiling a file interns, beyond the interpreter's own."""
    program = (
        "import micropython, sys; compile(open(sys.argv[1]).read(), '', 'exec');"
        "micropython.qstr_info(1)"
    )
    found = re.findall(r"^Q\((.*?)\)$", interpreter.output("-c", program, str(path)), re.M | re.S)
    return set(found) - {str(path), program, "-c"}


def code_bytes(path: Path) -> int:
    """The heap that a file's bytecode and constants keep. Its classes and globals are extra."""
    program = (
        "import gc, sys; text = open(sys.argv[1]).read(); first = compile(text, '', 'exec');"
        "gc.collect(); size = gc.mem_alloc(); second = compile(text, '', 'exec'); gc.collect();"
        "print(gc.mem_alloc() - size)"
    )
    return int(interpreter.output("-c", program, str(path)))


def compile_peak_kb(path: Path) -> int:
    """The smallest empty heap in which a file compiles."""

    def fits(size: int) -> bool:
        return not interpreter.run(
            "-X", f"heapsize={size}K", "-X", "compile-only", str(path)
        ).returncode

    return bisect_left(range(256), True, lo=4, key=fits)


def part_of(path: Path, tree: Path = BOARD_TREE) -> str:
    """The game or the Quest that a file belongs to, or else the console."""
    words = module_name(path, tree).split(".")
    if words[0] != "games" or len(words) == 1:
        return _CONSOLE
    return "quest" if "quest" in words else words[1]


def names_by_part(tree: Path = BOARD_TREE) -> dict[str, set[str]]:
    parts: dict[str, set[str]] = {}
    for path in board_sources(tree):
        parts.setdefault(part_of(path, tree), set()).update(names(path))
    return parts


def _main(wanted: str) -> None:
    parts = names_by_part()
    users = Counter(name for found in parts.values() for name in found)
    print(f"{'part':12}{'names':>7}{'not in the console':>20}{'in no other part':>18}")
    for part, found in parts.items():
        alone = sum(users[name] == 1 for name in found)
        print(f"{part:12}{len(found):7}{len(found - parts[_CONSOLE]):20}{alone:18}")
    print(f"{'all':12}{len(users):7}")
    if wanted in parts:
        print(f"\n{'module':32}{'lines':>7}{'code KB':>9}{'compile peak KB':>17}")
        for path in board_sources():
            if part_of(path) == wanted:
                lines = len(path.read_bytes().splitlines())
                size, peak = code_bytes(path) / 1024, compile_peak_kb(path)
                print(f"{module_name(path):32}{lines:7}{size:9.1f}{peak:17}")
        alone_names = sorted(name for name in parts[wanted] if users[name] == 1)
        print("\nIn no other part:\n" + textwrap.fill(" ".join(map(repr, alone_names)), 100))


if __name__ == "__main__":
    _main("".join(sys.argv[1:]))
