"""From power-on to the menu, from there to a game and back, whatever goes wrong."""

from __future__ import annotations

import traceback

import board

from pocket.modules import Borrowed, drop, load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console


def power_on() -> Console:
    """Imports come one by one, so that the title is up before the rest is compiled."""
    profile = load("pocket.boards").profile_for(board.board_id)
    try:
        screen = load("pocket.screen").Screen(board.DISPLAY)
        screen.clear("ui/title")
    except OSError:
        # With nothing to draw with, the board's own terminal has to say it.
        print("Elemental Pocket's assets are missing or damaged. Please install it again.")
        raise
    screen.show()
    console: Console = load("pocket.console").Console(profile, screen)
    # There is one of each part, so the code that made them can go: 3 KB.
    for part in (screen, screen.font, console, console.buttons, console.speaker, console.saves):
        del type(part).__init__
    drop("pocket.boards")
    load("pocket.dialog")
    return console


def main() -> None:
    console = power_on()
    screen = console.screen
    module, key, resume = "pocket.title", "", False
    while True:
        try:
            if module == "pocket.title":
                with Borrowed(screen):
                    module, key, resume = load(module).run(console)
                with Borrowed(screen):
                    load("pocket.names").intern()
            if not module:
                with Borrowed(screen):
                    module, key, resume = load("pocket.menu").run(console, key)
            screen.bar("Loading…")
            screen.show()
            with Borrowed(screen):
                load(module).run(console, key, resume)
            console.glow()
        except Exception as error:  # MemoryError too; by now the game's memory is free again
            traceback.print_exception(error)
            with Borrowed(screen):
                load("pocket.trouble").run(console, error)
        module = ""
