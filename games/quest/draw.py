"""The pictures that the Quest's screens share."""

from __future__ import annotations

from micropython import const

from games.masters.cards import CARD_WIDTH, SMALL_HEIGHT, SMALL_WIDTH, draw_card
from games.masters.pieces import CELLS, SLOTS
from games.quest.cards import MOST_STARS, card_name, face, stars
from games.quest.saved import HEROES
from games.quest.world import PER_REGION
from pocket.draw import colors, font
from pocket.draw.screen import CENTER, WIDTH
from pocket.ui.dialogs import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from games.quest.world import Rival
    from pocket.console import Console
    from pocket.draw.screen import Screen

MARGIN = const(4)  # of text, at either side of the screen
TEXT_WIDTH = const(WIDTH - 2 * MARGIN)
FRAME = const(38)  # round a portrait, each way
HAND_Y = const(99)  # of the player's cards, at the foot of a screen
BELOW_STAGE = const(69)

# Whose a card is; also the frames of quest/stage.
MINE = const(0)
THEIRS = const(1)

# Frames of quest/marks, after the heroes'.
FLAG = const(3)
CROWN = const(4)

# Frames of quest/frames.
_HERO_FRAME = const(0)
_RIVAL_FRAME = const(1)
_BOSS_FRAME = const(2)
_STRANGER_FRAME = const(3)

_BORDER = const(3)
_MARK_X = const(26)  # on a portrait
_MARK_Y = const(23)
_ROW_X = const(13)  # of three portraits
_ROW_PITCH = const(48)
_STAGE_Y = const(12)
_STAGE_CARD_Y = const(21)
_STAGE_GAP = const(6)
_STAGGER = const(5)
_TILE_PITCH = const(8)
_LONG_RULES = const(20)  # letters, which leave no room for a label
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
    write(screen, text, 1, color, margin=2)


def write(
    screen: Screen, text: str, y: int, color: int, rows: int = 1, margin: int = MARGIN,
    align: int = CENTER,
) -> None:  # fmt: skip
    """Text that runs across the screen."""
    if rows == 1:
        screen.text(text, margin, y, WIDTH - 2 * margin, color, align)
    else:
        screen.paragraph(text, margin, y, WIDTH - 2 * margin, rows, color, align)


def blank(screen: Screen, y: int, height: int = font.HEIGHT) -> None:
    screen.fill(0, y, WIDTH, height, colors.NIGHT)


def caption(screen: Screen, text: str, y: int, color: int) -> None:
    """Replace a whole line with centred text."""
    blank(screen, y)
    write(screen, text, y, color, margin=1)


def portrait_x(place: int) -> int:
    """In a row of three."""
    return _ROW_X + place * _ROW_PITCH


def portrait(screen: Screen, index: int | None, x: int, y: int) -> None:
    """A hero's or a rival's; None is someone not yet met."""
    if index is None:
        screen.sprite("quest/frames", _STRANGER_FRAME, x, y)
        return
    frame = _BOSS_FRAME if (index - HEROES) % PER_REGION == PER_REGION - 1 else _RIVAL_FRAME
    screen.sprite("quest/frames", _HERO_FRAME if index < HEROES else frame, x, y)
    screen.sprite("cast/portraits", index, x + _BORDER, y + _BORDER)


def mark(screen: Screen, frame: int, x: int, y: int) -> None:
    """A flag or a crown, on the portrait at this place."""
    screen.sprite("quest/marks", frame, x + _MARK_X, y + _MARK_Y)


def hand_x(slot: int) -> int:
    return 1 + slot * (SMALL_WIDTH + 2)


def hand(screen: Screen, cards: Iterable[bytes], y: int, side: int = MINE) -> None:
    for slot, card in enumerate(cards):
        draw_card(screen, card, hand_x(slot), y, side, True)


def card_stars(screen: Screen, card: int, x: int, y: int, lit: bool = True) -> None:
    """Under a small card at this place. The sheet's dim frames follow its gold ones."""
    screen.sprite("quest/stars", stars(card) - 1 + (0 if lit else MOST_STARS), x, y + SMALL_HEIGHT)


def starred_name(card: int) -> str:
    return card_name(card) + " " + "★" * stars(card)


def rule_names(keys: list[str]) -> str:
    return " ".join([key[0].upper() + key[1:] for key in keys])


def rules(screen: Screen, rival: Rival, y: int) -> None:
    """One line: the rules, then the tiles, which are a little board if their places are fixed."""
    text = rule_names(rival.rules) or "Higher number"
    if len(text) < _LONG_RULES:
        text = "Rules: " + text
    x = MARGIN + 2 + screen.text(text, MARGIN, y, TEXT_WIDTH)
    for place, tile in enumerate(rival.tiles):
        if len(rival.tiles) == CELLS:
            row, column = divmod(place, 3)
            screen.fill(x + 2 + 4 * column, y - 1 + 3 * row, 3, 2, _TILE_COLORS[tile])
        else:
            screen.sprite("quest/tiles", tile - 1, x + place * _TILE_PITCH, y - 1)


def set_stage(screen: Screen, title: str, side: int = MINE) -> None:
    """Start a screen with the stage on which cards change hands."""
    screen.clear()
    header(screen, title)
    screen.picture("quest/stage", side, _STAGE_Y)


def stage_place(slot: int, count: int) -> tuple[int, int]:
    """Five cards touch, so they are staggered, or their numbers would run together."""
    if count == SLOTS:
        return slot * CARD_WIDTH, _STAGE_CARD_Y + (-_STAGGER if slot % 2 else _STAGGER)
    pitch = CARD_WIDTH + _STAGE_GAP
    return (WIDTH + _STAGE_GAP - count * pitch) // 2 + slot * pitch, _STAGE_CARD_Y


def on_stage(screen: Screen, cards: list[int], slot: int, side: int) -> None:
    x, y = stage_place(slot, len(cards))
    draw_card(screen, face(cards[slot]), x, y, side)


def present(console: Console, title: str, cards: list[int], text: str, side: int = MINE) -> None:
    """Show cards on the stage. Five names can take three lines, which leaves one for the text."""
    set_stage(console.screen, title, side)
    for slot in range(len(cards)):
        on_stage(console.screen, cards, slot, side)
        console.wait(4)
    write(console.screen, ", ".join(map(card_name, cards)), BELOW_STAGE, colors.GOLD, 3, 2)
    say(console, text)
