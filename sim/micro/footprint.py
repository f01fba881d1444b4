"""What the installed bytecode takes of MicroPython's heap, while loaded and for ever.

Every name and short string in a module is interned, and stays when the module is unloaded.
"""

import re
import textwrap
from collections import Counter
from collections.abc import Iterator

from sim.errors import UserError
from sim.install.bytecode import module_name
from sim.micro.flashed import ROOMY_KB, Firmware

# Loaded again once all that it imports and interns is there, a module takes only its own heap.
_PROGRAM = """
import gc, micropython, sys
for name in {}:
    __import__(name)
    first = sys.modules.pop(name)
    gc.collect()
    size = gc.mem_alloc()
    __import__(name)
    gc.collect()
    print(name, "=", gc.mem_alloc() - size)
    sys.modules[name] = first
micropython.qstr_info(1)
"""


def load(modules: list[str]) -> tuple[dict[str, int], set[str]]:
    """Each module's bytes, and all the names that are interned once they are loaded."""
    firmware = Firmware.flashed({"code.py": _PROGRAM.format(modules).encode()})
    printed = firmware.run(heap_kb=ROOMY_KB)[1]
    sizes = {name: int(size) for name, size in re.findall(r"^(\S+) = (\d+)$", printed, re.M)}
    return sizes, set(re.findall(r"^Q\((.*?)\)$", printed, re.M | re.S))


def report(wanted: str, with_names: bool) -> Iterator[str]:
    """A part is a folder of games/, or a package of lib/. It has the names of its imports too."""
    parts: dict[str, list[str]] = {"pocket": []}
    for module in (module_name(name) for name in Firmware.flashed().files if name.endswith(".mpy")):
        parts.setdefault(module.removeprefix("games.").split(".")[0], []).append(module)
    if wanted and wanted not in parts:
        raise UserError(f"there is no part {wanted!r}; choose from {', '.join(parts)}")
    loaded, built_in = {part: load(modules) for part, modules in parts.items()}, load([])[1]
    users = Counter(name for _, names in loaded.values() for name in names - built_in)
    yield f"{'part':28}{'modules':>8}{'KB':>7}{'names not in pocket':>21}{'in no other part':>18}"
    for part, (sizes, names) in loaded.items():
        own = names - (built_in if part == "pocket" else loaded["pocket"][1])
        alone = sum(users[name] == 1 for name in own)
        yield f"{part:28}{len(sizes):8}{sum(sizes.values()) / 1024:7.1f}{len(own):21}{alone:18}"
        if part == wanted:
            yield from (f"  {name:34}{size / 1024:7.1f}" for name, size in sizes.items())
        if part == wanted or with_names and not wanted:
            yield from textwrap.wrap("  " + " ".join(map(repr, sorted(own))), 100)
    yield f"{len(users)} names in all, of {sum(len(name.encode()) + 1 for name in users)} bytes"
