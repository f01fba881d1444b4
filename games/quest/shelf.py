"""Cards in pages: the cursor that goes through them, and the shelf of the deck and the shop."""

from __future__ import annotations

from micropython import const

from games.masters.cards import SMALL_HEIGHT, SMALL_WIDTH, draw_card
from games.quest import draw
from games.quest.cards import card_name, face
from pocket.device.buttons import step
from pocket.draw import colors
from pocket.draw.screen import END
from pocket.ui.cursor import Cursor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Container

    from pocket.console import Console

_ROWS = const(2)
_COLUMNS = const(5)
_TOP = const(59)
_ROW_HEIGHT = const(24)
_NOTE_X = const(2)
_NOTE_Y = const(108)
_NUMBER_X = const(140)
_NUMBER_WIDTH = const(18)


class Pages(Cursor):
    """A grid cut into pages of two rows. At a page's side, Left and Right turn it."""

    def page(self) -> range:
        """The places on the cursor's page."""
        size = _ROWS * self.columns
        first = self.index - self.index % size
        return range(first, min(first + size, self.count))

    def move(self, key: int, allowed: Container[int] | None = None) -> bool:
        dx, size = step(key)[0], _ROWS * self.columns
        column = self.index % self.columns
        if not dx or 0 <= column + dx < self.columns and self.index + dx < self.count:
            return super().move(key, allowed)
        places = (self.count + size - 1) // size * size  # were the last page full
        index = (self.index + dx * size) % places - column + (0 if dx > 0 else self.columns - 1)
        self.index = min(index, self.count - 1)
        self.console.sound("move")
        return True


class Shelf:
    def __init__(self, console: Console, cards: list[int], lit: Callable[[int], object]) -> None:
        """A card's stars are dim unless it is `lit`, which is to say that it can be chosen."""
        self.screen, self.cards, self.lit = console.screen, cards, lit
        self.cursor = Pages(console, len(cards), _COLUMNS)

    def card(self) -> int:
        return self.cards[self.cursor.index]

    def draw(self) -> None:
        draw.blank(self.screen, _TOP, _ROWS * _ROW_HEIGHT)
        for index in self.cursor.page():
            card, (x, y) = self.cards[index], _place(index)
            draw_card(self.screen, face(card), x, y, draw.MINE, True)
            draw.card_stars(self.screen, card, x, y, bool(self.lit(card)))

    def point(self) -> None:
        x, y = _place(self.cursor.index)
        self.screen.cursor(x, y, SMALL_WIDTH, SMALL_HEIGHT)

    def describe(self, card: int, text: str) -> None:
        self.note(card_name(card) + " · " + text, colors.GOLD)

    def note(self, text: str, color: int) -> None:
        """The line under the shelf, which ends in its page's number."""
        size = _ROWS * _COLUMNS
        draw.blank(self.screen, _NOTE_Y)
        self.screen.text(text, _NOTE_X, _NOTE_Y, _NUMBER_X - _NOTE_X, color)
        text = f"{self.cursor.index // size + 1}/{(len(self.cards) - 1) // size + 1}"
        self.screen.text(text, _NUMBER_X, _NOTE_Y, _NUMBER_WIDTH, colors.MIST, END)

    def move(self, key: int) -> bool:
        """Follow an arrow. False at the top or the bottom of the page."""
        cursor, page = self.cursor, self.cursor.page()
        row_start = cursor.index - cursor.index % _COLUMNS
        if row_start + step(key)[1] * _COLUMNS not in page:
            return False
        if cursor.move(key) and cursor.index not in page:
            self.draw()
        return True


def _place(index: int) -> tuple[int, int]:
    return draw.hand_x(index % _COLUMNS), _TOP + index // _COLUMNS % _ROWS * _ROW_HEIGHT
