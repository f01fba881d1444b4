"""The pictures that the Quest's screens share."""

from __future__ import annotations

import time

from micropython import const

from games.masters.cards import CARD_WIDTH, SMALL_WIDTH, draw_card
from games.masters.pieces import CARD_SIZE, SLOTS
from games.quest.cards import MOST_STARS, card_name, face, picture, stars
from games.quest.saved import HEROES, is_boss
from pocket.core.assets import entry
from pocket.device.buttons import NO_KEY
from pocket.draw import colors, font
from pocket.draw.screen import CENTER, WIDTH
from pocket.ui.messages import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from pocket.console import Console
    from pocket.draw.screen import Screen

MARGIN = const(4)  # of text, at either side of the screen
TEXT_WIDTH = const(WIDTH - 2 * MARGIN)
FRAME = const(38)  # round a portrait, each way
HAND_Y = const(99)  # of the player's cards, at the foot of a screen
CREATURE = const(20)  # each way
STAGE_CARD_Y = const(19)
STANDING_Y = const(17)  # on the stage
STANDING_HEIGHT = const(37)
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

_REST_S = 0.008  # as between the console's own polls
_BORDER = const(3)
_MARK_X = const(26)  # on a portrait
_MARK_Y = const(23)
_ROW_X = const(13)  # of three portraits
_ROW_PITCH = const(48)
_STAGE_Y = const(12)
_STAGE_GAP = const(6)
_STAR_WIDTH = const(4)
_SIGN_X = const(70)  # of the box round a spell's sign
_SIGN_Y = const(29)
_SIGN_SIZE = const(20)


def key_during(console: Console, pieces: Iterable[None]) -> int:
    """The next press, while more than a frame's worth is drawn in pieces. A press cuts it short."""
    for _ in pieces:
        console.show()
        time.sleep(_REST_S)
        if (key := console.buttons.poll()) != NO_KEY:
            return key
    return console.key()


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
    frame = _BOSS_FRAME if is_boss(index) else _RIVAL_FRAME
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


def token(screen: Screen, card: int, x: int, y: int, lit: bool = True) -> None:
    """A card's stars and creature. The sheet's dim stars follow its gold ones."""
    screen.sprite("quest/stars", stars(card) - 1 + (0 if lit else MOST_STARS), x, y)
    screen.sprite("masters/creatures", picture(card), x + _STAR_WIDTH, y)


def standing(screen: Screen, card: int, shown: bytes, slot: int, y: int, side: int) -> None:
    """A creature on its small card: five large cards would touch, and their numbers merge."""
    color = colors.WINE if side == THEIRS else colors.BLUE
    screen.fill(hand_x(slot) + 1, y + 1, SMALL_WIDTH - 2, CREATURE - 1, color)
    token(screen, card, hand_x(slot) + 2, y)
    draw_card(screen, shown, hand_x(slot), y + CREATURE - 1, side, True)


def power_text(card: bytes, awake: bool) -> str:
    """What its first power does, if it has any."""
    if len(card) == CARD_SIZE:
        return ""
    name, line = entry("masters/powers", card[CARD_SIZE])
    return name + ": " + (line if awake else "wakes at Kite Hill")


def starred_name(card: int) -> str:
    return card_name(card) + " " + "★" * stars(card)


def rule_names(keys: list[str]) -> str:
    return " ".join([key[0].upper() + key[1:] for key in keys])


def rules(keys: list[str]) -> str:
    return "Rules: " + (rule_names(keys) or "the higher number flips")


def set_stage(screen: Screen, title: str, side: int = MINE) -> None:
    """Start a screen with the stage on which cards change hands."""
    screen.clear()
    header(screen, title)
    screen.picture("quest/stage", side, _STAGE_Y)


def stage_x(slot: int, count: int) -> int:
    """Of a large card, among up to four."""
    pitch = CARD_WIDTH + _STAGE_GAP
    return (WIDTH + _STAGE_GAP - count * pitch) // 2 + slot * pitch


def on_stage(screen: Screen, cards: list[int], side: int = MINE) -> None:
    for slot, card in enumerate(cards):
        if len(cards) == SLOTS:
            standing(screen, card, face(card), slot, STANDING_Y, side)
        else:
            draw_card(screen, face(card), stage_x(slot, len(cards)), STAGE_CARD_Y, side)


def spell_sign(screen: Screen, spell: int) -> None:
    """On the stage."""
    screen.panel(_SIGN_X, _SIGN_Y, _SIGN_SIZE, _SIGN_SIZE)
    screen.sprite("masters/spells", spell, _SIGN_X + 4, _SIGN_Y + 4)


def announce(console: Console, cards: list[int], text: str) -> None:
    """Name those on the stage. Five names can take three lines, which leaves one for the text."""
    write(console.screen, ", ".join(map(card_name, cards)), BELOW_STAGE, colors.GOLD, 3, 2)
    say(console, text)


def present(console: Console, title: str, cards: list[int], text: str, side: int = MINE) -> None:
    set_stage(console.screen, title, side)
    on_stage(console.screen, cards, side)
    announce(console, cards, text)
