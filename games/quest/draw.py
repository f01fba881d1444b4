"""The pictures that the Quest's screens share."""

from __future__ import annotations

from micropython import const

from games.masters.cards import SMALL_HEIGHT, SMALL_WIDTH, draw_card
from games.quest.world import HEROES, PER_REGION, stars
from pocket.draw import colors
from pocket.draw.screen import CENTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from games.quest.world import Rival
    from pocket.draw.screen import Screen

# A portrait is a hero's number, or HEROES plus a rival's, or this.
STRANGER = const(-1)
PORTRAIT = const(38)  # each way, with its frame
HAND_Y = const(99)  # of the player's cards, at the foot of a screen

_HERO_FRAME = const(0)
_RIVAL_FRAME = const(1)
_BOSS_FRAME = const(2)
_STRANGER_FRAME = const(3)
_DIM_STARS = const(4)  # frames of quest/stars, after the gold ones
_CELLS = const(9)
# By tile: none, Fire, Water, Air, Earth, the rival's ground and the player's.
_TILE_COLORS = (
    colors.SLATE, colors.ORANGE, colors.SKY, colors.WHITE, colors.BROWN, colors.RED, colors.BLUE,
)  # fmt: skip


def backdrop(screen: Screen, region: int) -> None:
    """Start a screen under a region's picture, which is 44 pixels high."""
    screen.clear()
    screen.picture("quest/scenes", region, 0)


def header(screen: Screen, text: str, color: int = colors.GOLD) -> None:
    """A title, in the top 12 pixels."""
    screen.picture("quest/header", 0, 0)
    screen.text(text, 2, 1, 156, color, CENTER)


def caption(screen: Screen, text: str, y: int, color: int) -> None:
    """Replace a whole line with centred text."""
    screen.fill(0, y, 160, 9, colors.NIGHT)
    screen.text(text, 1, y, 158, color, CENTER)


def portrait_x(place: int) -> int:
    """In a row of three."""
    return 13 + place * 48


def draw_portrait(screen: Screen, index: int, x: int, y: int) -> None:
    if index == STRANGER:
        screen.sprite("quest/frames", _STRANGER_FRAME, x, y)
        return
    frame = _BOSS_FRAME if (index + 1 - HEROES) % PER_REGION == 0 else _RIVAL_FRAME
    screen.sprite("quest/frames", _HERO_FRAME if index < HEROES else frame, x, y)
    screen.sprite("cast/portraits", index, x + 3, y + 3)


def hand_x(slot: int) -> int:
    return 1 + slot * (SMALL_WIDTH + 2)


def draw_hand(screen: Screen, cards: Iterable[bytes], y: int, side: int = 0) -> None:
    for slot, card in enumerate(cards):
        draw_card(screen, card, hand_x(slot), y, side, True)


def draw_stars(screen: Screen, card: int, x: int, y: int, lit: bool = True) -> None:
    """Under a small card at this place."""
    screen.sprite("quest/stars", stars(card) - 1 + (0 if lit else _DIM_STARS), x, y + SMALL_HEIGHT)


def draw_rules(screen: Screen, rival: Rival, y: int) -> None:
    """One line: the rules, then the tiles, which are a little board if their places are fixed."""
    rules = rival.rules or "Higher number"
    label = "Rules: " if len(rules) < 20 else ""  # five leave no room for it
    x = 6 + screen.text(label + rules, 4, y, 152)
    for place, tile in enumerate(rival.tiles):
        if len(rival.tiles) == _CELLS:
            screen.fill(x + 2 + place % 3 * 4, y - 1 + place // 3 * 3, 3, 2, _TILE_COLORS[tile])
        else:
            screen.sprite("quest/tiles", tile - 1, x + place * 8, y - 1)
