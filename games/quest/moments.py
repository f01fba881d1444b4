"""A card's arrival, with a build-up in proportion to its stars. A skips any of it."""

from __future__ import annotations

from micropython import const

from games.masters.cards import CARD_HEIGHT, CARD_WIDTH, draw_card
from games.masters.pieces import UNKNOWN
from games.quest import draw
from games.quest.cards import MOST_STARS, face, stars
from pocket.console import ALL_LIGHTS
from pocket.draw import colors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console

# By stars: the frames that a card takes to turn edge on, and the colour of its lights and halo.
_TURNS = 0, 2, 3, 7, 16
_GLOWS = 0, colors.MIST, colors.GREEN, colors.SKY, colors.GOLD
_RARE = const(3)  # stars
_LOT = const(3)  # cards on the stage at once, if there are too many for it
_STAGE_ROOM = const(4)

_SPARKS = const(17)  # frames of masters/cards
_SPARK_FRAMES = const(3)
_STARS_Y = const(72)
_POWER_Y = const(81)

_PARCEL_X = const(62)
_PARCEL_Y = const(24)
_PARCEL_WIDTH = const(36)
_PARCEL_HEIGHT = const(28)
_RATTLE = 0, 2, 3, 2, 0, -2, -3, -2
_RATTLES = const(3)


def open_parcel(console: Console, title: str) -> None:
    """It drops on the stage, and rattles harder and higher until it bursts."""
    screen = console.screen
    draw.set_stage(screen, title)
    screen.bar("Ⓐ Skip")
    screen.sprite("quest/parcel", 0, _PARCEL_X, draw.BELOW_STAGE)
    screen.lift(_PARCEL_X, draw.BELOW_STAGE, _PARCEL_WIDTH, _PARCEL_HEIGHT)
    draw.blank(screen, draw.BELOW_STAGE, _PARCEL_HEIGHT)
    screen.floater.y = -_PARCEL_HEIGHT
    console.wait(2)
    console.glide(_PARCEL_X, _PARCEL_Y)
    screen.floater.hidden = False
    console.sound("place")
    for rattle in range(1, _RATTLES + 1):
        console.wait(5)
        console.sound("tick", 4 * rattle)
        console.glow(colors.SAND, ALL_LIGHTS >> _RATTLES - rattle)
        for offset in _RATTLE + (0,):
            screen.floater.x = _PARCEL_X + offset * rattle // 2
            console.wait()
    screen.floater.hidden = True
    console.sound("special")
    _sparkle(console, _PARCEL_X + 2)


def unveil(console: Console, title: str, cards: list[int], text: str, awake: bool) -> None:
    """Turn them over, the rarest last, and name them. A card alone has its power told."""
    cards = sorted(cards, key=lambda card: (stars(card), card))
    lots = [cards] if len(cards) <= _STAGE_ROOM else [cards[:_LOT], cards[_LOT:]]
    for lot in lots:
        draw.set_stage(console.screen, title)
        console.screen.bar("Ⓐ Skip")
        for slot in range(len(lot)):
            x = draw.stage_x(slot, len(lot))
            draw_card(console.screen, UNKNOWN, x, draw.STAGE_CARD_Y, draw.THEIRS)
        for slot, card in enumerate(lot):
            _turn_over(console, card, draw.stage_x(slot, len(lot)))
    if lots[1:]:
        draw.set_stage(console.screen, title)
        draw.on_stage(console.screen, cards)
    draw.blank(console.screen, _STARS_Y)
    if len(cards) == 1:
        line = draw.power_text(face(cards[0]), awake)
        draw.write(console.screen, line, _POWER_Y, colors.SKY, margin=1)
    draw.announce(console, cards, text)
    console.glow()


def _turn_over(console: Console, card: int, x: int) -> None:
    screen, count, y = console.screen, stars(card), draw.STAGE_CARD_Y
    frames, color = _TURNS[count], _GLOWS[count]
    console.wait(4)
    if count >= _RARE:
        for lit in range(1, count + 1):
            draw.caption(screen, "★" * lit, _STARS_Y, color)
            console.sound("tick", 3 * lit)
            console.glow(color, (1 << lit) - 1)
            console.wait(2 * count)
    console.sound("drumroll" if count == MOST_STARS else "flip")
    for frame in range(1 - frames, frames):
        half = 1 + (CARD_WIDTH // 2 - 2) * abs(frame) // frames
        left = x + CARD_WIDTH // 2 - half
        screen.fill(x, y, CARD_WIDTH, CARD_HEIGHT, colors.INK)
        screen.fill(left, y + 1, 2 * half, CARD_HEIGHT - 2, color)
        side = colors.WINE if frame < 0 else colors.BLUE
        screen.fill(left + 1, y + 2, 2 * half - 2, CARD_HEIGHT - 4, side)
        console.wait()
    console.sound("rare" if count == MOST_STARS else "reveal" if count == _RARE else "gain")
    console.glow(color, ALL_LIGHTS if count == MOST_STARS else (1 << count) - 1)
    draw_card(screen, face(card), x, y, draw.MINE)
    if count >= _RARE:
        screen.outline(x - 1, y - 1, CARD_WIDTH + 2, CARD_HEIGHT + 2, color)
        _sparkle(console, x)
        draw_card(screen, face(card), x, y, draw.MINE)
    console.wait(3 * count)


def _sparkle(console: Console, x: int) -> None:
    for frame in range(_SPARK_FRAMES):
        console.screen.sprite("masters/cards", _SPARKS + frame, x, draw.STAGE_CARD_Y)
        console.wait(3)
