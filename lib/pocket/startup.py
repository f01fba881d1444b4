"""Makes the console, once. Imports come one by one, so that the title is up before the rest."""

from __future__ import annotations

import board

from pocket.boards import profile_for
from pocket.modules import load, speakers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console


def run() -> Console:
    profile = profile_for(board.board_id)
    try:
        screen = load("pocket.screen").Screen(board.DISPLAY)
    except OSError:
        # With nothing to draw with, the board's own terminal has to say it.
        print("Elemental Pocket's assets are missing or damaged. Please install it again.")
        raise
    try:
        screen.clear("ui/title")
    except (OSError, EOFError, ValueError):
        pass  # the title opens it again, and by then there is an error screen to report it
    screen.show()
    console: Console = load("pocket.console").Console(profile, screen)
    speakers.append(console.speaker)
    # The drive asks for its 4 KB cache at the first write: write before the heap has all the RAM.
    console.saves.stored = -1
    console.saves.commit()
    # There is one of each part, so the code that made them can go: 3 KB.
    for part in (screen, screen.font, console, console.buttons, console.speaker, console.saves):
        del type(part).__init__
    load("pocket.dialog")
    return console
