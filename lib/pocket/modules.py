"""Code is loaded when it is needed and dropped afterwards; all of it would not fit at once."""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

    from pocket.screen import Screen


def load(name: str) -> ModuleType:
    """Import by name. Compiling needs much room, so the heap is swept first."""
    gc.collect()
    __import__(name)
    return sys.modules[name]


class Borrowed:
    """On leaving `with Borrowed(screen):`, every module first imported inside it is dropped.

    Sheets are closed both ways. Nothing made by a borrowed module may outlive the block.
    """

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._kept = list(sys.modules)

    def __enter__(self) -> None:
        self._screen.forget()
        gc.collect()

    def __exit__(self, *error: object) -> None:
        self._screen.forget()
        for name in list(sys.modules):
            if name not in self._kept:
                # Emptied, because the collector mistakes stale words on the stack for references.
                sys.modules.pop(name).__dict__.clear()
                parent, _, child = name.rpartition(".")
                if parent in self._kept:
                    sys.modules[parent].__dict__.pop(child, None)
        gc.collect()
