"""Interns the names of all the games at once, while the heap is still in one piece.

CircuitPython keeps every identifier that it has ever compiled, in tables that double in size.
Left to itself, it would want its last table, 8 KB in one block, in the middle of loading the
second or third game, when there is no such block to be had.
"""

from __future__ import annotations

import gc


def intern() -> None:
    """`python -m sim.micro.names` writes the list."""
    with open("lib/pocket/names.txt", "rb") as file:
        for line in file:
            gc.collect()
            for name in line.decode().split():
                hasattr(None, name)  # asking for an attribute interns its name
