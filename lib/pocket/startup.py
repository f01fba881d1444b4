"""Builds the console at power-on. None of this stays in memory."""

from __future__ import annotations

import sys

import board

from pocket.console import Console
from pocket.device.board import Battery, Board, NeoPixels
from pocket.device.buttons import SELECT, Buttons
from pocket.device.speaker import Speaker
from pocket.device.track import Track
from pocket.device.voices import connect
from pocket.draw.font import Font
from pocket.draw.screen import HEIGHT, WIDTH, Screen
from pocket.loading import forget, import_named, unloading
from pocket.saves.record import Record
from pocket.saves.store import Saves


def power_on() -> Console:
    """This board's console, with its saves and settings loaded."""
    kept = tuple(sys.modules)
    handheld = import_named("pocket.device.boards." + board.board_id).build()
    for name in [name for name in sys.modules if name not in kept]:
        forget(name)
    size = handheld.display.width, handheld.display.height
    if size == (WIDTH, HEIGHT) and SELECT in handheld.layout and not handheld.names:
        console = Console(handheld, Screen(handheld.display))
    else:
        from pocket.adapt import build

        console = build(handheld)
    if sys.implementation.version[0] < 10:  # it feeds no sound while it redraws
        console.screen.before_long_redraw = console.speaker.await_refill
    connect(console.speaker, handheld)
    with unloading(console):
        from pocket.saves.recover import recover

        recover(console.saves)
    console.load_settings()
    console.saves.claim_cache()
    return console


def drop_constructors() -> None:
    """Free the code that built the console's parts, as there will never be others."""
    parts = Board, Battery, NeoPixels, Buttons, Speaker, Track, Font, Screen, Record, Saves, Console
    for part in parts:
        part.__init__ = None  # type: ignore[method-assign, assignment] # `del` leaves it in its slot
