"""Draws one card: 32x36 as on the board, or 30x21 as in a hand. Side 0 is blue and side 1 red."""

from __future__ import annotations

from micropython import const

from pocket.contract import HIDDEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.screen import Screen

# Both sheets start with a face for each side and element. These frames follow.
_BACK = const(10)  # by side
HALO = const(12)
SPARKS = const(13)  # three
SLOT = const(16)  # the place with no card; on the board, one for each tile


def draw_card(screen: Screen, card: bytes, x: int, y: int, side: int) -> None:
    hidden = card[0] == HIDDEN
    screen.sprite("masters/cards", _BACK + side if hidden else side * 5 + card[4], x, y)
    if not hidden:
        screen.sprite("masters/creatures", card[5], x + 6, y + 8)
        for index in range(4):
            draw_number(screen, "masters/digits", card, x, y, index)


def draw_number(screen: Screen, name: str, card: bytes, x: int, y: int, index: int) -> None:
    """One of the four numbers of a large card, from the sheet `name`."""
    screen.sprite(name, card[index], x + (13, 25, 13, 0)[index], y + (0, 13, 27, 13)[index])


def draw_small(screen: Screen, card: bytes, x: int, y: int, side: int) -> None:
    hidden = card[0] == HIDDEN
    screen.sprite("masters/hand", _BACK + side if hidden else side * 5 + card[4], x, y)
    if not hidden:
        for index in range(4):
            left, top = (8, 14, 8, 2)[index], (2, 6, 10, 6)[index]
            screen.sprite("masters/digits", card[index], x + left, y + top)
