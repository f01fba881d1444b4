"""Loading and unloading code. All of it together would need twice the heap."""

from __future__ import annotations

import gc
import sys

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

    from pocket.console import Console

_CLAIM = const(1500)  # words: more than any hole in a heap that is nearly full


def claim_heap() -> list[int]:
    """Have the firmware add its last piece to the heap, for as long as the result is kept.

    It adds one only when an allocation fails. Until then a search has a few KB to work in, and
    spends most of its time on sweeping them.
    """
    try:
        items = [0] * _CLAIM
    except MemoryError:
        return []
    items.clear()  # which shrinks it where it lies
    items.extend(bytes(16))  # a piece that holds only one block is taken for empty, and given back
    return items


def forget(name: str) -> ModuleType:
    """Let a module go, once nothing that it made is in use."""
    package, _, child = name.rpartition(".")
    if package in sys.modules:
        sys.modules[package].__dict__.pop(child, None)
    return sys.modules.pop(name)


def import_named(name: str) -> ModuleType:
    """For a module whose name only the running program knows: a board's, a game's or a page's."""
    __import__(name)
    return sys.modules[name]


class unloading:  # noqa: N801 (it is used like a function, as `open` is)
    """Every module first imported inside `with unloading(console):` is dropped at its end.

    Plain data may outlive the block, but no function, class or instance of such a module.
    """

    def __init__(self, console: Console) -> None:
        self._console = console

    def __enter__(self) -> None:
        self._console.screen.close_sheets()
        self._kept = tuple(sys.modules)

    def __exit__(self, *error: object) -> None:
        names = [name for name in sys.modules if name not in self._kept]
        for name in names:
            # Emptied too, as the collector takes any stale word on the stack for a reference.
            forget(name).__dict__.clear()
        if names:
            self._console.screen.close_sheets()
            gc.collect()
