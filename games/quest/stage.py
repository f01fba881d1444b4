"""The stage on which cards change hands."""

from __future__ import annotations

from micropython import const

from games.masters.cards import CARD_WIDTH, draw_card
from games.quest.draw import header
from games.quest.world import HAND, card_name, face
from pocket.draw import colors
from pocket.draw.screen import CENTER
from pocket.ui.dialogs import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.draw.screen import Screen

_STAGE_Y = const(12)
_BELOW_STAGE = const(69)


def show(console: Console, title: str, cards: list[int], text: str, side: int = 0) -> None:
    """Five names can take three lines, which leaves one for the text."""
    clear(console.screen, title, side)
    for slot in range(len(cards)):
        draw(console.screen, cards, slot, side)
        console.wait(4)
    names = ", ".join(map(card_name, cards))
    console.screen.paragraph(names, 2, _BELOW_STAGE, 156, 3, colors.GOLD, CENTER)
    say(console, text)


def clear(screen: Screen, title: str, side: int = 0) -> None:
    """Side 0 is the player's, and 1 the rival's."""
    screen.clear()
    header(screen, title)
    screen.picture("quest/stage", side, _STAGE_Y)


def draw(screen: Screen, cards: list[int], slot: int, side: int) -> None:
    x, y = place(slot, len(cards))
    draw_card(screen, face(cards[slot]), x, y, side)


def place(slot: int, count: int) -> tuple[int, int]:
    """Five cards touch, so they are staggered, or their numbers would run together."""
    if count == HAND:
        return slot * CARD_WIDTH, 26 - slot % 2 * 10
    return 83 - 19 * count + 38 * slot, 21
