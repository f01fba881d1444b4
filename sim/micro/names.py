"""Writes lib/pocket/names.txt, the names that the console interns at power-on.

Run it as `python -m sim.micro.names`. A name that is missing from the list is interned when its
module is compiled, so the list need only be nearly complete.
"""

import textwrap
from pathlib import Path

from sim import BOARD_TREE
from sim.micro.footprint import names
from sim.micro.sources import board_sources, module_name

LIST = BOARD_TREE / "lib" / "pocket" / "names.txt"

_LINE = 900  # the heap is swept after each
# These are compiled before the list is read.
_FIRST = ("buttons", "console", "dialog", "font", "main", "menu", "saves", "screen", "title")


def _of_module(path: Path) -> set[str]:
    """Its dotted name and its path are interned too. Libraries are found under /lib."""
    place = path.relative_to(BOARD_TREE).as_posix().replace("lib/", "/lib/")
    return {*names(path), module_name(path), place}


def wanted() -> set[str]:
    paths = [path for path in board_sources() if path.parent != BOARD_TREE]
    found = {module_name(path): _of_module(path) for path in paths}
    known = set().union(*(found[f"pocket.{name}"] for name in _FIRST))
    return {name for name in set().union(*found.values()) - known if name.split() == [name]}


if __name__ == "__main__":
    lines = textwrap.wrap(" ".join(sorted(wanted())), _LINE, break_on_hyphens=False)
    LIST.write_text("\n".join(lines) + "\n", encoding="utf-8")
