"""Where people choose their names and faces."""

from __future__ import annotations

from micropython import const

from pocket.device.buttons import SELECT, START, A, B
from pocket.draw import colors
from pocket.draw.screen import CENTER, PORTRAIT
from pocket.play.casting import FIRST_PERSON, PEOPLE, read_people, write_people
from pocket.ui.cursor import Cursor
from pocket.ui.messages import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console

_FACES = tuple(range(FIRST_PERSON, FIRST_PERSON + PEOPLE)) + (0, 1, 2)  # the last are the heroes'
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-' "
_NAME_WIDTH = const(40)  # on the smallest plate of any table
_LONGEST = const(9)

# The page of people.
_IN_A_ROW = const(3)
_PEOPLE_X = const(11)
_PEOPLE_Y = const(19)
_PITCH_X = const(52)
_PITCH_Y = const(49)
_OVERHANG = const(8)  # of a name, to each side of its portrait

# The page of one person.
_FACE = (8, 18)
_PLATE = (48, 20, 70, 17)
_NAME_BOX = (54, 25, 60)
_TIP_BOX = (50, 41, 106)
_KEYBOARD_X = const(2)
_KEYBOARD_Y = const(55)
_COLUMNS = const(13)
_KEY = const(12)  # its size on the keyboard


def show(console: Console) -> None:
    screen, people = console.screen, read_people(console.saves)
    cursor = Cursor(console, PEOPLE, _IN_A_ROW)

    def corner(index: int) -> tuple[int, int]:
        row, column = divmod(index, _IN_A_ROW)
        return _PEOPLE_X + column * _PITCH_X, _PEOPLE_Y + row * _PITCH_Y

    def point(index: int) -> None:
        screen.cursor(*corner(index), PORTRAIT, PORTRAIT)

    while True:
        page(screen, "Names", "✚ Choose   Ⓐ Change   Ⓑ Back")
        for index, (portrait, name) in enumerate(people):
            x, y = corner(index)
            screen.portrait(portrait, x, y, colors.SLATE)
            box = x - _OVERHANG, y + PORTRAIT + 3, PORTRAIT + 2 * _OVERHANG
            screen.text(
                name or f"P{index + 1}", *box, colors.WHITE if name else colors.MIST, CENTER
            )
        if cursor.ask(point, (A, B, START)) == B:
            console.sound("back")
            return
        console.sound("confirm")
        people[cursor.index] = _edit(console, cursor.index, *people[cursor.index])
        write_people(console.saves, people)
        console.saves.commit()


def _edit(console: Console, number: int, portrait: int, name: str) -> tuple[int, str]:
    screen, cursor = console.screen, Cursor(console, len(_LETTERS), _COLUMNS)

    def corner(index: int) -> tuple[int, int]:
        return _KEYBOARD_X + index % _COLUMNS * _KEY, _KEYBOARD_Y + index // _COLUMNS * _KEY

    page(screen, f"Player {number + 1}", "Ⓐ Type  Ⓑ Delete  Ⓢ Done")
    screen.text("ⓢ: another face", *_TIP_BOX, colors.MIST)
    for index, letter in enumerate(_LETTERS):
        x, y = corner(index)
        screen.fill(x + 1, y + 1, _KEY - 1, _KEY - 1, colors.SLATE)
        screen.text(letter, x + 1, y + 3, _KEY - 1, align=CENTER)
    while True:
        screen.portrait(portrait, *_FACE)
        screen.panel(*_PLATE, colors.SKY)
        screen.text(name + "_", *_NAME_BOX, colors.GOLD)
        key = cursor.ask(
            lambda index: screen.cursor(*corner(index), _KEY + 1, _KEY + 1), (A, B, START, SELECT)
        )
        longer = (name + _LETTERS[cursor.index]).lstrip()
        if key == START or key == B and not name:
            console.sound("confirm")
            return portrait, name.strip()
        if key == A and (screen.font.measure(longer) > _NAME_WIDTH + 1 or len(longer) > _LONGEST):
            console.sound("refuse")
            continue
        console.sound("move")
        if key == SELECT:
            portrait = _FACES[(_FACES.index(portrait) + 1) % len(_FACES)]
        else:
            name = longer if key == A else name[:-1]
