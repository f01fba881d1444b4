"""From power-on to the menu, from there to a game and back, whatever goes wrong."""

from __future__ import annotations

import traceback

from pocket.modules import Borrowed, drop, load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console


def power_on() -> Console:
    console: Console = load("pocket.startup").run()
    drop("pocket.startup")
    drop("pocket.boards")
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
            console.wait(5)  # for the sound to end, which loading would cut short
            with Borrowed(screen):
                load(module).run(console, key, resume)
            console.glow()
        except Exception as error:  # MemoryError too; by now the game's memory is free again
            traceback.print_exception(error)
            with Borrowed(screen):
                load("pocket.trouble").run(console, error)
        module = ""
