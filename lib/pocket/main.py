"""From power-on to the menu, from there to a game and back, whatever goes wrong."""

from __future__ import annotations

import traceback

# The menu and every game use these, so they stay loaded.
import pocket.device.board
import pocket.draw.screen
import pocket.ui.cursor
import pocket.ui.messages  # noqa: F401
from pocket.console import Console
from pocket.loading import forget, import_named, unloading
from pocket.saves.record import CAPACITY, CONSOLE_LIMIT


def main() -> None:
    console = _start()
    key, at_title = "", True
    while True:
        try:
            with unloading(console):
                key, resume = _choose(console, key, at_title)
                if key not in ("records", "settings"):  # now, to be silent while the game loads
                    console.music("")
            with unloading(console):
                _play(console, key, resume)
            _leave(console)
        except SystemExit:  # a game's way to end is no way to stop the console
            _leave(console)
        except KeyboardInterrupt:  # from the serial console, so a PC has the drive
            _leave(console)
            raise
        except Exception as error:  # MemoryError too; by now the game's memory is free again
            traceback.print_exception(error)
            _leave(console)
            console.music("")
            with unloading(console):
                from pocket.home import trouble

                trouble.show(console, error)
        at_title = False


def _start() -> Console:
    from pocket import startup

    console = startup.power_on()
    startup.drop_constructors()
    forget("pocket.startup").__dict__.clear()
    return console


def _leave(console: Console) -> None:
    """However a game ends, all that it has put is kept, but for a change that it broke off."""
    console.saves.game = ""
    if console.saves.editing:
        with unloading(console):
            from pocket.saves.recover import recover

            recover(console.saves)
    console.saves.commit(True)
    console.glow()


def _choose(console: Console, before: str, at_title: bool) -> tuple[str, bool]:
    console.music("title")
    if at_title:
        from pocket.home import title

        if chosen := title.run(console):
            return chosen
    from pocket.home import menu

    return menu.run(console, before)


def _play(console: Console, key: str, resume: bool) -> None:
    """games/<key>/main.py has a CARTRIDGE for quick matches, or a `run` that does as it likes."""
    saves = console.saves
    if saves.size + saves.room(key.encode()) + CONSOLE_LIMIT > CAPACITY:
        with unloading(console):
            from pocket.saves.room import make_room

            make_room(saves, key)
    if key == "records":
        from pocket.home import records

        records.show(console)
        return
    if key == "settings":
        from pocket.home import options

        options.show(console)
        return
    saves.game = key
    game = import_named(f"games.{key}.main")
    if hasattr(game, "run"):
        game.run(console, resume)
    else:
        from pocket.play import session

        game.CARTRIDGE.rules.key = key  # whatever the game says, its saves go by its folder
        session.run(console, game.CARTRIDGE, resume)
