"""Some cards to choose from, ten to a page, for the deck builder and for trade."""

from __future__ import annotations

from micropython import const

from games.masters.cards import SMALL_HEIGHT, SMALL_WIDTH, draw_card
from games.quest.draw import draw_stars, hand_x
from games.quest.world import card_name, face
from pocket.device.buttons import step
from pocket.draw import colors
from pocket.draw.screen import END

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocket.console import Console

_COLUMNS = const(5)
_PAGE = const(10)
_TOP = const(59)
_ROW_HEIGHT = const(24)
_NAME_Y = const(108)


class Shelf:
    def __init__(self, console: Console, cards: list[int], lit: Callable[[int], object]) -> None:
        """A card's stars are dim unless it is `lit`, which is to say that it can be chosen."""
        self.screen, self.cards, self.lit = console.screen, cards, lit
        self.index = 0

    def card(self) -> int:
        return self.cards[self.index]

    def draw(self) -> None:
        screen, first = self.screen, self.index - self.index % _PAGE
        screen.fill(0, _TOP, 160, 2 * _ROW_HEIGHT, colors.NIGHT)
        for place, card in enumerate(self.cards[first : first + _PAGE]):
            x, y = _place(place)
            draw_card(screen, face(card), x, y, 0, True)
            draw_stars(screen, card, x, y, bool(self.lit(card)))

    def point(self) -> None:
        x, y = _place(self.index % _PAGE)
        self.screen.cursor(x, y, SMALL_WIDTH, SMALL_HEIGHT)

    def describe(self, card: int, text: str) -> None:
        self.note(card_name(card) + " · " + text, colors.GOLD)

    def note(self, text: str, color: int = colors.ORANGE) -> None:
        """The line under the shelf, which ends in its page's number."""
        screen = self.screen
        screen.fill(0, _NAME_Y, 160, 9, colors.NIGHT)
        screen.text(text, 2, _NAME_Y, 138, color)
        text = f"{self.index // _PAGE + 1}/{(len(self.cards) - 1) // _PAGE + 1}"
        screen.text(text, 140, _NAME_Y, 18, colors.MIST, END)

    def move(self, key: int) -> bool:
        """Follow an arrow, which turns the page at either side. False at the top or bottom."""
        dx, dy = step(key)
        count, before = len(self.cards), self.index // _PAGE
        row, column = divmod(self.index % _PAGE, _COLUMNS)
        if dy and not (0 <= row + dy < 2 and before * _PAGE + (row + dy) * _COLUMNS < count):
            return False
        turn, column = divmod(column + dx, _COLUMNS)
        if dx > 0 and self.index == count - 1:
            turn, column = 1, 0
        page = (before + turn) % ((count - 1) // _PAGE + 1)
        self.index = min(count - 1, page * _PAGE + (row + dy) * _COLUMNS + column)
        if page != before:
            self.draw()
        return True


def _place(place: int) -> tuple[int, int]:
    return hand_x(place % _COLUMNS), _TOP + place // _COLUMNS * _ROW_HEIGHT
