"""The screen for an unexpected error. It needs no asset but the font, which is in memory."""

from __future__ import annotations

import sys
import traceback

from micropython import const

from pocket.aliases import true_names
from pocket.draw import colors
from pocket.draw.screen import CENTER
from pocket.ui.dialogs import acknowledge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console


_BROKEN = const(4)  # a frame of ui/banner


def _describe(error: Exception) -> str:
    """Its type and message. If a game's aliases were printed, the true names follow them."""
    printed = "".join(traceback.format_exception(error))
    true = true_names(printed)
    if true == printed:
        return f"{type(error).__name__}: {error}"
    print("The same, with true names for the installer's aliases:\n" + true)
    return true.strip().split("\n")[-1]


def show(console: Console, error: Exception) -> None:
    screen = console.screen
    screen.clear()
    console.glow()
    try:
        screen.picture("ui/banner", _BROKEN, 0)
    except OSError:
        pass  # it may be the very file that is missing
    screen.text("Something went wrong", 4, 25, 152, colors.GOLD, CENTER)
    if isinstance(error, MemoryError):
        advice = "Memory ran out. If that happens again, switch off and on."
    elif "mpy" in str(error) and sys.implementation.version[0] not in (9, 10):
        advice = "This CircuitPython refuses the game's bytecode. Use version 9 or 10."
    elif isinstance(error, (OSError, ImportError)) or "mpy" in str(error):
        advice = "A file is missing or damaged. Please install the game again."
    elif isinstance(error, SyntaxError):
        advice = "A .py file has a mistake. The serial console says where."
    else:
        advice = "The serial console has details for a bug report."
    screen.paragraph("Your saved games are safe. " + advice, 5, 40, 150, 4)
    # Any character may be in a message, and any length: keep to what the font and box can show.
    text = "".join(char if " " <= char <= "~" else " " for char in _describe(error)[:100])
    screen.panel(2, 80, 156, 37, colors.WINE)
    for y in (84, 94, 104):
        count = len(text)
        while screen.font.measure(text[:count]) > 148:
            count -= 1
        screen.text(text[:count], 6, y, 148, colors.MIST)
        text = text[count:]
    screen.bar("Ⓐ Back to the menu")
    console.saves.commit(True)
    acknowledge(console)
