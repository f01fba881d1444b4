"""From power-on to the menu, from there to a game and back, whatever goes wrong."""

from __future__ import annotations

import sys
import traceback

import board

import pocket.ui.dialogs  # noqa: F401 (the menu and every game use it, so it is never unloaded)
from pocket.console import Console
from pocket.device.board import Board
from pocket.device.buttons import SELECT, Buttons
from pocket.device.speaker import Speaker
from pocket.draw.font import Font
from pocket.draw.screen import HEIGHT, WIDTH, Screen
from pocket.loading import drop_constructors, import_named, unloading
from pocket.saves.record import CAPACITY, CONSOLE_LIMIT, Record
from pocket.saves.store import Saves


def main() -> None:
    console = power_on()
    drop_constructors(Console, Screen, Font, Buttons, Speaker, Saves, Record, Board)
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


def power_on() -> Console:
    """This board's console, with its saves and settings loaded."""
    handheld = import_named("pocket.device.boards." + board.board_id).build()
    size = handheld.display.width, handheld.display.height
    if size == (WIDTH, HEIGHT) and SELECT in handheld.layout and not handheld.names:
        console = Console(handheld, Screen(handheld.display))
    else:
        from pocket.adapt import build

        console = build(handheld)
    if sys.implementation.version[0] < 10:  # it feeds no sound while it redraws
        console.screen.before_long_redraw = console.speaker.await_refill
    with unloading(console):
        from pocket.device.voices import connect

        connect(console.speaker, handheld)
        _load_saves(console)
    console.load_settings()
    console.saves.claim_cache()
    return console


def _load_saves(console: Console) -> None:
    from pocket.saves.recover import recover

    recover(console.saves)


def _leave(console: Console) -> None:
    """However a game ends, all that it has put is kept, but for a change that it broke off."""
    console.saves.game = ""
    if console.saves.editing:
        with unloading(console):
            _load_saves(console)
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
