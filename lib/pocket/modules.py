"""Code is loaded when it is needed and dropped afterwards; all of it would not fit at once."""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

    from pocket.screen import Screen
    from pocket.speaker import Speaker

speakers: list[Speaker] = []  # the console's, once it has one


def load(name: str) -> ModuleType:
    """Import by name. Compiling needs much room, so the heap is swept first."""
    if name not in sys.modules:
        for speaker in speakers:
            speaker.stop()  # nothing refills its buffers while code compiles, and it would buzz
        gc.collect()
        try:
            __import__(name)
        except MemoryError:
            # The parser's small pieces may have used up every large hole before it wanted one.
            # This block is swept up only when the heap next runs short, which leaves it a hole.
            gc.collect()
            bytearray(2100)
            __import__(name)
        gc.collect()  # so that what the module goes on to make is packed together
    return sys.modules[name]


def drop(name: str) -> None:
    # Emptied, because the collector mistakes stale words on the stack for references.
    sys.modules.pop(name).__dict__.clear()
    parent, _, child = name.rpartition(".")
    if parent in sys.modules:
        sys.modules[parent].__dict__.pop(child, None)


class Borrowed:
    """On leaving `with Borrowed(screen):`, every module first imported inside it is dropped.

    Sheets are closed both ways. Nothing made by a borrowed module may outlive the block.
    """

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._kept = tuple(sys.modules)

    def __enter__(self) -> None:
        self._screen.forget()

    def __exit__(self, *error: object) -> None:
        self._screen.forget()
        for name in [name for name in sys.modules if name not in self._kept]:
            drop(name)
