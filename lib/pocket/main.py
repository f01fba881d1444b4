"""From power-on to the menu, from there to a game and back, whatever goes wrong."""

from __future__ import annotations

import traceback

import board

from pocket.boards import profile_for
from pocket.modules import Borrowed, load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console


def power_on() -> Console:
    """Imports come one by one, so that the title is up before the rest is compiled."""
    profile = profile_for(board.board_id)
    try:
        screen = load("pocket.screen").Screen(board.DISPLAY)
        screen.clear("ui/title")
    except OSError:
        # With nothing to draw with, the board's own terminal has to say it.
        print("Elemental Pocket's assets are missing or damaged. Please install it again.")
        raise
    screen.show()
    console: Console = load("pocket.console").Console(profile, screen)
    load("pocket.dialog")
    return console


def main() -> None:
    console = power_on()
    key = ""  # of the menu item last chosen
    while True:
        try:
            with Borrowed(console.screen):
                module, key, resume = load("pocket.menu").run(console, key)
            with Borrowed(console.screen):
                load(module).run(console, key, resume)
            console.glow()
        except Exception as error:  # MemoryError too; by now the game's memory is free again
            key = key or "masters"  # so as not to go back to a title that fails
            traceback.print_exception(error)
            with Borrowed(console.screen):
                load("pocket.trouble").run(console, error)
