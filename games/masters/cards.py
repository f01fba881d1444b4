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
_BACK = const(15)  # by side

NEUTRAL = const(2)  # the side of a card that nobody owns

CARD_WIDTH = const(32)
CARD_HEIGHT = const(36)
SMALL_WIDTH = const(30)
SMALL_HEIGHT = const(18)
_PICTURE_X = const(6)
_PICTURE_Y = const(8)
NUMBERS = ((13, 1), (24, 13), (13, 26), (1, 13))  # where each side's is, on a large card
_LARGE = "masters/cards", "masters/digits", NUMBERS
_SMALL = "masters/hand", "masters/figures", ((9, 2), (16, 6), (9, 10), (2, 6))


def draw_card(screen: Screen, card: bytes, x: int, y: int, side: int, small: bool = False) -> None:
    faces, digits, corners = _SMALL if small else _LARGE
    if card[0] == HIDDEN:
        screen.sprite(faces, _BACK + side, x, y)
        return
    screen.sprite(faces, side * _ELEMENTS + card[_ELEMENT], x, y)
    if not small:
        screen.sprite("masters/creatures", card[_PICTURE], x + _PICTURE_X, y + _PICTURE_Y)
    sheet = screen.sheet(digits)
    for value, (left, top) in zip(card, corners):
        sheet.stamp(screen.canvas, value, x + left, y + top)
