"""Achievements, and the tables that they unlock.

A line of assets/<game>/feats.txt is `key | title | how it is earned`. A game has at most 16, and
each is saved as the bit of its line, so new ones go at the end.
"""

from __future__ import annotations

import struct

from micropython import const

from pocket.console import ALL_LIGHTS
from pocket.core.assets import exists, fields, lines
from pocket.draw import colors
from pocket.draw.screen import CENTER
from pocket.ui.messages import acknowledge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

    from pocket.console import Console
    from pocket.saves.store import Saves

CLOTHS = (("Classic", 0), ("Tide", 5), ("Ember", 15), ("Starlight", 30))  # and the feats needed

_FORMAT = "<HH"  # those earned, and those announced
_SUFFIX = ".feats"

_MARGIN = const(4)
_INNER = const(152)
_HEADING_Y = const(3)
_STAGE_Y = const(15)
_PRIZE = (64, 24)
_PRIZE_SIZE = const(32)
_MEDAL = "ui/medal"
_MEDAL_FRAMES = const(18)
_TITLE_Y = const(71)
_TEXT_Y = const(83)
_FOOTNOTE_Y = const(106)


def _read(saves: Saves, section: str) -> tuple[int, ...]:
    return struct.unpack_from(_FORMAT, saves.get(section) + bytes(4))


def earned(saves: Saves, game: str) -> int:
    """A bit for each line of the game's file."""
    return _read(saves, game + _SUFFIX)[0]


def total(saves: Saves) -> int:
    """Over all games, of those that have been announced."""
    sections = saves.names(_SUFFIX.encode())
    return sum(bin(_read(saves, section)[1]).count("1") for section in sections)


def earn(saves: Saves, game: str, keys: Container[str]) -> None:
    """Note those of some feats that the game lists. The caller commits, and calls `announce`."""
    bits, announced = _read(saves, game + _SUFFIX)
    for place, line in enumerate(lines(game + "/feats")):
        if fields(line, 0)[0] in keys:
            bits |= 1 << place
    if bits:
        saves.put(game + _SUFFIX, struct.pack(_FORMAT, bits, announced))


def announce(console: Console, game: str) -> bool:
    """Show each of a game's new feats, and what it unlocks. True if the screen needs drawing."""
    saves = console.saves
    bits, announced = _read(saves, game + _SUFFIX)
    if bits == announced or not exists(game + "/feats.txt"):
        return False
    for place, line in enumerate(list(lines(game + "/feats"))):
        if (bits ^ announced) >> place & 1:
            key, title, how = fields(line)
            announced |= 1 << place
            saves.put(game + _SUFFIX, struct.pack(_FORMAT, bits, announced))
            saves.commit()
            heading = "Champion!" if key == "cup" else "Achievement!"
            sheet = game + "/trophy" if key == "cup" and exists(game + "/trophy.spr") else _MEDAL
            celebrate(console, heading, title, how, _next_cloth(total(saves)), sheet)
    return True


def _next_cloth(count: int) -> str:
    for name, needed in CLOTHS:
        if count == needed:
            return f"New table in Settings: {name}"
        if count < needed:
            return f"{needed - count} more for the {name} table"
    return f"{count} earned in all"


def celebrate(
    console: Console, heading: str, title: str, text: str, footnote: str, sheet: str = _MEDAL
) -> None:
    screen = console.screen
    screen.clear("ui/page")
    screen.text(heading, _MARGIN, _HEADING_Y, _INNER, colors.WHITE, CENTER)
    _lower(console, sheet)
    screen.text(title, _MARGIN, _TITLE_Y, _INNER, colors.GOLD, CENTER)
    screen.paragraph(text, _MARGIN + 1, _TEXT_Y, _INNER - 2, 2, colors.WHITE, CENTER)
    screen.text(footnote, _MARGIN, _FOOTNOTE_Y, _INNER, colors.SKY, CENTER)
    screen.bar("Ⓐ Next")
    console.glow(colors.GOLD, ALL_LIGHTS)
    console.present("win")
    acknowledge(console)
    console.glow()


def _lower(console: Console, sheet: str) -> None:
    """The prize comes down to its place while the lights fill: a trophy, rarer, twice as slowly."""
    screen, (x, y) = console.screen, _PRIZE
    screen.bar("Ⓐ Skip")
    screen.sprite(sheet, 0, x, y)  # on the bare page, whose colour the floater leaves out
    screen.lift(x, y, _PRIZE_SIZE, _PRIZE_SIZE)
    screen.picture("ui/award", 0, _STAGE_Y)
    frames = _MEDAL_FRAMES if sheet == _MEDAL else 2 * _MEDAL_FRAMES
    console.end_skip()
    for left in range(frames, -1, -1):
        screen.floater.y = y - (y + _PRIZE_SIZE) * left * left // (frames * frames)
        console.glow(colors.GOLD, ALL_LIGHTS >> 5 * left // frames)
        console.wait()
    screen.floater.hidden = True
    screen.sprite(sheet, 0, x, y)
