"""The foot of a screen on which cards are chosen: the one under the cursor, and a shelf of more."""

from __future__ import annotations

from micropython import const

from games.masters.cards import draw_card
from games.masters.pieces import SIDES, UNKNOWN
from games.quest import draw
from games.quest.cards import power
from pocket.device.buttons import step
from pocket.draw import colors, font
from pocket.draw.screen import WIDTH
from pocket.ui.cursor import ROW, Cursor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from pocket.console import Console
    from pocket.draw.screen import Screen

BESIDE_X = const(35)  # the room beside a close-up
BESIDE_WIDTH = const(WIDTH - BESIDE_X)

_CARD_Y = const(70)
_TITLE_Y = const(97)
_LINE_Y = const(108)

_COLUMNS = const(5)
_PITCH = const(25)
_TOP = const(71)
_BAR_Y = const(94)  # which shows how far along the page is
_POWER_X = const(15)  # on a creature
_POWER_Y = const(13)


class Label:
    """A line of text that changes. Wiping only what it last covered keeps the cursor quick."""

    def __init__(self, screen: Screen, x: int, y: int) -> None:
        self.screen, self.x, self.y, self.width = screen, x, y, 0

    def say(self, text: str, color: int) -> None:
        self.screen.fill(self.x, self.y, self.width, font.HEIGHT, colors.NIGHT)
        self.width = self.screen.text(text, self.x, self.y, WIDTH - self.x, color)


class CloseUp:
    """A card at its full size, with its power in words."""

    def __init__(self, screen: Screen, awake: bool) -> None:
        self.screen, self.awake = screen, awake
        self.title, self.line = Label(screen, BESIDE_X, _TITLE_Y), Label(screen, 2, _LINE_Y)

    def show(self, card: bytes, title: str, side: int = draw.MINE) -> Iterator[None]:
        """Its power is a frame of its own, which a quick browser need not wait for."""
        draw_card(self.screen, card, 1, _CARD_Y, side)
        self.title.say(title, colors.GOLD)
        yield
        if text := draw.power_text(card, self.awake):
            self.line.say(text, colors.SKY if self.awake else colors.MIST)
        else:
            self.line.say("" if card == UNKNOWN else f"Strength {sum(card[:SIDES])}", colors.MIST)


class Shelf:
    """A row of creatures beside a close-up. Left and Right go card by card, and Down by pages."""

    def __init__(self, console: Console, cards: bytes, lit: Callable[[int], object]) -> None:
        """A card's stars are dim unless it is `lit`, which is to say that it can be chosen."""
        self.console, self.screen, self.cards, self.lit = console, console.screen, cards, lit
        self.index, self.turned = 0, False

    def card(self) -> int:
        return self.cards[self.index]

    def draw(self) -> None:
        screen, count, first = self.screen, len(self.cards), self.index - self.index % _COLUMNS
        screen.fill(BESIDE_X, _TOP, BESIDE_WIDTH, _BAR_Y + 1 - _TOP, colors.NIGHT)
        page = self.cards[first : first + _COLUMNS]
        for column, card in enumerate(page):
            x = BESIDE_X + column * _PITCH
            draw.token(screen, card, x, _TOP, bool(self.lit(card)))
            if power(card):
                screen.sprite("masters/powers", power(card), x + _POWER_X, _TOP + _POWER_Y)
        x = BESIDE_X + BESIDE_WIDTH * first // count
        screen.fill(BESIDE_X, _BAR_Y, BESIDE_WIDTH, 1, colors.SLATE)
        screen.fill(x, _BAR_Y, BESIDE_WIDTH * len(page) // count, 1, colors.WHITE)

    def point(self) -> Iterator[None]:
        """A turned page is a frame of its own."""
        x = BESIDE_X + self.index % _COLUMNS * _PITCH
        self.screen.cursor(x - 1, _TOP - 1, _PITCH, draw.CREATURE + 3)
        if self.turned:
            self.turned = False
            yield

    def move(self, key: int) -> None:
        """Follow an arrow."""
        columns = _COLUMNS if step(key)[1] else ROW
        cursor = Cursor(self.console, len(self.cards), columns, self.index)
        if cursor.move(key):
            self.index = cursor.index
            if cursor.previous // _COLUMNS != self.index // _COLUMNS:
                self.turned = True
                self.draw()
