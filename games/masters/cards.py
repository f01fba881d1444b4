"""Draws one card: large as on the board, or small as in a hand. Side 0 is blue and side 1 red."""

from __future__ import annotations

from micropython import const

from pocket.core.rules import HIDDEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.draw.screen import Screen

_ELEMENT = const(4)  # places in a card
_PICTURE = const(5)

# Both sheets start with a face for each side and element. These frames follow.
_ELEMENTS = const(5)
_BACK = const(10)  # by side
HALO = const(12)
SPARKS = const(13)  # three
SLOT = const(16)  # the place with no card; on the board, one for each tile

CARD_WIDTH = const(32)
CARD_HEIGHT = const(36)
SMALL_WIDTH = const(30)
SMALL_HEIGHT = const(21)
_PICTURE_X = const(6)
_PICTURE_Y = const(8)
NUMBERS = ((13, 1), (24, 13), (13, 26), (1, 13))  # where each side's is, on a large card
_FIGURES = ((9, 2), (16, 7), (9, 11), (2, 7))  # and on a small one


def draw_card(screen: Screen, card: bytes, x: int, y: int, side: int) -> None:
    if _draw_face(screen, "masters/cards", card, x, y, side):
        screen.sprite("masters/creatures", card[_PICTURE], x + _PICTURE_X, y + _PICTURE_Y)
        sheet = screen.sheet("masters/digits")
        for value, (left, top) in zip(card, NUMBERS):
            sheet.stamp(screen.canvas, value, x + left, y + top)


def draw_small(screen: Screen, card: bytes, x: int, y: int, side: int) -> None:
    if _draw_face(screen, "masters/hand", card, x, y, side):
        sheet = screen.sheet("masters/figures")
        for value, (left, top) in zip(card, _FIGURES):
            sheet.stamp(screen.canvas, value, x + left, y + top)


def _draw_face(screen: Screen, name: str, card: bytes, x: int, y: int, side: int) -> bool:
    """False if the card is face down."""
    shown = card[0] != HIDDEN
    screen.sprite(name, side * _ELEMENTS + card[_ELEMENT] if shown else _BACK + side, x, y)
    return shown
