"""How a card looks, large on the board or small in a hand, and the words for a spell or a power."""

from __future__ import annotations

from micropython import const

from games.masters.pieces import CARD_SIZE, ELEMENT, ELEMENTS, PICTURE, SLOTS
from pocket.core.assets import entry
from pocket.core.rules import HIDDEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game
    from pocket.draw.screen import Screen

# Both sheets start with a face for each side and element. A back for each side follows.
_BACK = const(15)

NEUTRAL = const(2)  # the side of a card that nobody owns; 0 is blue, and 1 red

CARD_WIDTH = const(32)
CARD_HEIGHT = const(36)
SMALL_WIDTH = const(30)
SMALL_HEIGHT = const(18)
PICTURE_X = const(6)
PICTURE_Y = const(8)
NUMBERS = ((13, 1), (24, 13), (13, 26), (1, 13))  # where each side's is, on a large card
# The sheets, then where the numbers go, and the icons of two powers.
_LARGE = "masters/cards", "masters/digits", NUMBERS, ((22, 1), (22, 26))
_SMALL = "masters/hand", "masters/figures", ((9, 2), (16, 6), (9, 10), (2, 6)), ((21, 9), (21, 0))


def draw_card(screen: Screen, card: bytes, x: int, y: int, side: int, small: bool = False) -> None:
    faces, digits, corners, spots = _SMALL if small else _LARGE
    if card[0] == HIDDEN:
        screen.sprite(faces, _BACK + side, x, y)
        return
    screen.sprite(faces, side * ELEMENTS + card[ELEMENT], x, y)
    if not small:
        screen.sprite("masters/creatures", card[PICTURE], x + PICTURE_X, y + PICTURE_Y)
    for value, (left, top) in zip(card, corners):
        screen.sprite(digits, value, x + left, y + top)
    if len(card) > CARD_SIZE:
        for power, (left, top) in zip(card[CARD_SIZE:], spots):
            screen.sprite("masters/powers", power, x + left, y + top)


def amends(game: Game) -> str:
    """The line that explains the option `fair`."""
    count, gain = game.options["fair"], "-1" if game.options["reverse"] else "+1"
    cards = "every card" if count == SLOTS else f"{count} weakest cards"
    return f"Going second: {gain} to " + ("weakest card" if count == 1 else cards)


def power_line(power: int) -> str:
    return ": ".join(entry("masters/powers", power))


def spell_name(spell: int) -> str:
    name, _ = entry("masters/spells", spell)
    return name


def spell_line(spell: int, rivals: bool = False) -> str:
    """What a spell does, told to its owner, or if it is the rival's, to its victim."""
    own, theirs = entry("masters/book", spell)
    return theirs if rivals else own
