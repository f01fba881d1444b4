"""What the installed bytecode takes of the heap: its modules while loaded, and names for ever."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import accumulate

from pocket.aliases import list_of
from sim.errors import UserError
from sim.install.bytecode import module_name
from sim.install.firmware import IN_FLASH
from sim.install.mpy import Mpy
from sim.install.tree import program_files
from sim.micro.flashed import ROOMY_KB, Firmware

# The board's table of names doubles at 620 and at 1,260. This leaves room for code.py's and a board
# file's names, for single characters, which are interned as they are met, and for an owner's game.
MOST_NAMES = 1160

# Loaded again once all that it imports and interns is there, a module takes only its own heap.
_PROGRAM = """
import gc, sys
for name in {}:
    __import__(name)
    first = sys.modules.pop(name)
    gc.collect()
    size = gc.mem_alloc()
    __import__(name)
    gc.collect()
    print(name, "=", gc.mem_alloc() - size)
    sys.modules[name] = first
"""


def loaded(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The .mpy files but for the linker's stubs, which only an owner's source imports."""
    lists = (data for path, data in files.items() if path == list_of(module_name(path)))
    rows = [line.split() for data in lists for line in data.decode().splitlines()]
    stubs = {row[1] for row in rows if "." in row[1] and row[1] != row[0]}
    return {p: d for p, d in files.items() if p.endswith(".mpy") and module_name(p) not in stubs}


def interned(files: Mapping[str, bytes]) -> set[str]:
    """The names that these modules add to the board's table. Each module has its path there too."""
    names = set()
    for path in loaded(files):
        parts = module_name(path).split(".")
        names |= Mpy.read(files[path]).spelled
        names |= {path, *parts, *accumulate(parts, "{}.{}".format)}
    return names - IN_FLASH


def _sizes(modules: list[str]) -> dict[str, int]:
    firmware = Firmware.flashed({"code.py": _PROGRAM.format(modules).encode()})
    printed = firmware.run(heap_kb=ROOMY_KB)[1]
    return {name: int(size) for name, size in re.findall(r"^(\S+) = (\d+)$", printed, re.M)}


def report(wanted: str, with_names: bool) -> Iterator[str]:
    """A part is a folder of games/, or a package of lib/."""
    parts: dict[str, dict[str, bytes]] = {"pocket": {}}
    for path, data in loaded(program_files()).items():
        parts.setdefault(path.split("/")[1].removesuffix(".mpy"), {})[path] = data
    if wanted and wanted not in parts:
        raise UserError(f"there is no part {wanted!r}; choose from {', '.join(parts)}")
    names = {part: interned(files) for part, files in parts.items()}
    users = Counter(name for own in names.values() for name in own)
    yield f"{'part':28}{'modules':>8}{'KB':>7}{'names not in pocket':>21}{'in no other part':>18}"
    for part, files in parts.items():
        sizes = _sizes([module_name(path) for path in files])
        own = names[part] if part == "pocket" else names[part] - names["pocket"]
        alone = sum(users[name] == 1 for name in own)
        yield f"{part:28}{len(sizes):8}{sum(sizes.values()) / 1024:7.1f}{len(own):21}{alone:18}"
        if part == wanted:
            yield from (f"  {name:34}{size / 1024:7.1f}" for name, size in sizes.items())
        if part == wanted or with_names and not wanted:
            yield from textwrap.wrap("  " + " ".join(map(repr, sorted(own))), 100)
    size = sum(len(name.encode()) + 1 for name in users)
    yield f"{len(users)} names in all, of {size} bytes. There is room for {MOST_NAMES}"
