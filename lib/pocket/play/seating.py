"""Who is to sit in a seat: anyone of a level, one of the saved people, or one of the cast.

Each has a number, which a set-up remembers: first the levels, then the people, then the cast by
their portraits.
"""

from __future__ import annotations

from micropython import const

from pocket.core.assets import entry, fields, lines
from pocket.core.match import Player
from pocket.core.rules import LEVELS, PERSON
from pocket.device.buttons import A
from pocket.draw import colors
from pocket.draw.screen import END, LINE, WIDTH
from pocket.play.cast import FACE, HELLO
from pocket.play.casting import FIRST_PERSON, PEOPLE, read_people
from pocket.ui.cursor import Cursor
from pocket.ui.messages import TITLE_Y, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

    from pocket.console import Console
    from pocket.saves.store import Saves

FIRST_FRIEND = const(4)
_FIRST_CAST = const(FIRST_FRIEND + 6)

_COLUMNS = const(8)
_PAGE = const(3 * _COLUMNS)
_LEFT = const(5)
_TOP = const(18)
_PITCH = const(19)
_CHOSEN_Y = const(80)
_WORDS_X = const(42)
_WORDS_WIDTH = const(116)


def is_known(who: int) -> bool:
    return 0 <= who < _FIRST_CAST + FIRST_PERSON


def player(who: int) -> Player:
    if who < FIRST_FRIEND:
        return Player(who)
    if who < _FIRST_CAST:
        return Player(PERSON, person=who - FIRST_FRIEND)
    portrait = who - _FIRST_CAST
    return Player(LEVELS.index(entry("cast/names", portrait)[1]), portrait)


def name(saves: Saves, who: int) -> str:
    if who < FIRST_FRIEND:
        return LEVELS[who]
    if who < _FIRST_CAST:
        return read_people(saves)[who - FIRST_FRIEND][1] or f"P{who - FIRST_FRIEND + 1}"
    return entry("cast/names", who - _FIRST_CAST)[0]


def choose(
    console: Console, title: str, who: int, taken: Container[int], with_cast: bool = True
) -> int | None:
    """From pages of faces, starting at `who`. Those `taken` sit elsewhere. None for back."""
    screen, people = console.screen, read_people(console.saves)
    everyone = [(PERSON, FIRST_FRIEND + number) for number in range(PEOPLE)]
    for line in lines("cast/names") if with_cast else ():
        portrait, level = fields(line, 0, 2)
        if level != LEVELS[PERSON]:  # the Quest's heroes
            everyone.append((LEVELS.index(level), _FIRST_CAST + int(portrait)))
    everyone = sorted(pair for pair in everyone if pair[1] not in taken)
    faces = [
        people[other - FIRST_FRIEND][0] if rank == PERSON else other - _FIRST_CAST
        for rank, other in everyone
    ]
    shown = None  # the first place on the page

    def show(place: int) -> None:
        nonlocal shown
        if shown != place - place % _PAGE:
            shown = place - place % _PAGE
            page(screen, title, "✚ Who   Ⓐ OK   Ⓑ Back")
            if len(faces) > _PAGE:
                count = f"{shown // _PAGE + 1}/{(len(faces) - 1) // _PAGE + 1}"
                screen.text(count, 0, TITLE_Y, WIDTH - 1, align=END)
            for other in range(shown, min(shown + _PAGE, len(faces))):
                screen.sprite("cast/faces", faces[other], *_corner(other))
        x, y = _corner(place)
        screen.cursor(x - 1, y - 1, FACE + 2, FACE + 2)
        _introduce(console, *everyone[place], faces[place])

    like = [place for place, pair in enumerate(everyone) if who in pair]  # by level, or by name
    cursor = Cursor(console, len(everyone), _COLUMNS, like[0] if like else 0)
    key = cursor.ask(show)
    console.sound("confirm" if key == A else "back")
    return everyone[cursor.index][1] if key == A else None


def _introduce(console: Console, level: int, who: int, portrait: int) -> None:
    screen, about = console.screen, "Names and faces are in Settings."
    screen.fill(_WORDS_X, _CHOSEN_Y, _WORDS_WIDTH, 3 * LINE, colors.NIGHT)
    screen.portrait(portrait, _LEFT, _CHOSEN_Y)
    screen.text(name(console.saves, who), _WORDS_X, _CHOSEN_Y, _WORDS_WIDTH, colors.GOLD)
    if level != PERSON:
        _, rank, style = entry("cast/names", portrait)
        screen.text(f"{rank} · {style}", _WORDS_X, _CHOSEN_Y, _WORDS_WIDTH, colors.MIST, END)
        about = entry("cast/lines", portrait)[HELLO]
    screen.paragraph(about, _WORDS_X, _CHOSEN_Y + LINE + 1, _WORDS_WIDTH, 2, colors.SAND)


def _corner(place: int) -> tuple[int, int]:
    row, column = divmod(place % _PAGE, _COLUMNS)
    return _LEFT + column * _PITCH, _TOP + row * _PITCH
