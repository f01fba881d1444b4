"""A list of options and actions to move through and change, as in set-up and settings."""

from __future__ import annotations

from micropython import const

from pocket.core.assets import choice, choices
from pocket.device.buttons import LEFT, RIGHT, START, A, B
from pocket.draw import colors
from pocket.draw.screen import CENTER, END, LINE, WIDTH
from pocket.ui.cursor import COLUMN, Cursor
from pocket.ui.messages import MARGIN, PAGE_WIDTH, TITLE_Y, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.core.rules import Options

OPENED = "|"  # in place of a row's key, which can never be this

_PAGE = const(7)  # rows
_TOP = const(17)
_ROW_HEIGHT = const(11)
_ROW_X = const(3)
_LABEL_X = const(9)
_ACTION_WIDTH = const(140)
_VALUE_X = const(86)
_VALUE_WIDTH = const(66)
_HELP_Y = const(98)
_HELP_ROWS = const(2)
_MORE_X = const(128)
_MORE_WIDTH = const(30)


class Row:
    """A line of a form's asset file. One without choices is an action."""

    opens = False  # whether A opens a page of choices, for the caller to show
    note = ""  # shown to the right of an action

    def __init__(self, key: str, label: str, options: str, help: str) -> None:
        self.key = key
        self.label = label
        self.options = options  # as text, which takes a tenth of the room of its list
        self.help = help
        self.color = colors.WHITE if options else colors.GOLD


class Form:
    def __init__(self, console: Console, title: str, values: Options) -> None:
        self.console = console
        self.screen = console.screen
        self.title = title
        self.values = values  # by each row's key
        self.rows: list[Row] = []
        self.prompts = "Ⓐ OK   ◀▶ Change   Ⓑ Back"
        self.cursor = Cursor(console, 0, COLUMN)

    def draw(self) -> None:
        screen, count, index = self.screen, len(self.rows), self.cursor.index
        self.cursor.count, self.cursor.previous = count, index
        page(screen, self.title, self.prompts)
        screen.fill(MARGIN - 1, _HELP_Y - 3, PAGE_WIDTH + 2, 1, colors.SLATE)
        first = index - index % _PAGE
        if count > _PAGE:
            more = "▼ More" if first + _PAGE < count else "▲"
            screen.text(more, _MORE_X, TITLE_Y, _MORE_WIDTH, align=END)
        for place in range(first, min(count, first + _PAGE)):
            row = self.rows[place]
            width = _VALUE_X - 1 - _LABEL_X if row.options else _ACTION_WIDTH
            screen.text(row.label, _LABEL_X, _y(place) + 1, width, row.color)
            if row.note:
                screen.text(row.note, _VALUE_X, _y(place) + 1, _VALUE_WIDTH, colors.SKY, END)
            self._draw_value(place)
        self._draw_help()

    def ask(self) -> str:
        """Return the key of the action chosen or the option changed; "start", OPENED or ""."""
        console, cursor = self.console, self.cursor
        while True:
            key = console.key()
            row = self.rows[cursor.index]
            if key == B:
                console.sound("back")
                return ""
            if key == A and row.opens:
                console.sound("confirm")
                return OPENED
            if key == START or key == A and not row.options:
                console.sound("confirm")
                return "start" if row.options else row.key
            if row.options and key in (LEFT, RIGHT, A):
                self._change(row, -1 if key == LEFT else 1)
                return row.key
            if cursor.move(key):
                self._follow(cursor.previous, cursor.index)

    def _change(self, row: Row, change: int) -> None:
        self.console.sound("move")
        values = [value for _, value in choices(row.options)]
        place = values.index(self.values[row.key]) if self.values[row.key] in values else 0
        self.values[row.key] = values[(place + change) % len(values)]
        self._draw_value(self.cursor.index)

    def _follow(self, previous: int, index: int) -> None:
        if previous // _PAGE != index // _PAGE:
            self.draw()
        else:
            self._draw_value(previous)
            self._draw_value(index)
            self.screen.fill(MARGIN, _HELP_Y, PAGE_WIDTH, _HELP_ROWS * LINE - 1, colors.NIGHT)
            self._draw_help()

    def _draw_value(self, index: int) -> None:
        row, y = self.rows[index], _y(index)
        color = colors.BLUE if index == self.cursor.index else colors.SLATE
        if row.options and (name := choice(row.options, self.values[row.key])):
            self.screen.fill(_VALUE_X, y, _VALUE_WIDTH, LINE, color)
            self.screen.text(name, _VALUE_X + 1, y + 1, _VALUE_WIDTH - 2, align=CENTER)

    def _draw_help(self) -> None:
        screen, row = self.screen, self.rows[self.cursor.index]
        screen.cursor(_ROW_X, _y(self.cursor.index) - 1, WIDTH - 2 * _ROW_X, _ROW_HEIGHT + 1)
        screen.paragraph(row.help, MARGIN, _HELP_Y, PAGE_WIDTH, _HELP_ROWS, colors.MIST)


def _y(index: int) -> int:
    return _TOP + index % _PAGE * _ROW_HEIGHT
