"""The book of every card, and each card's own page."""

from __future__ import annotations

from bitmaptools import blit
from displayio import Bitmap
from micropython import const

from games.masters.cards import CARD_HEIGHT, CARD_WIDTH, draw_card
from games.quest.draw import caption, header
from games.quest.world import (
    CARDS,
    DECK_FIELD,
    PER_ELEMENT,
    PER_TIER,
    address,
    card_name,
    face,
    holders,
    stars,
    strength,
)
from pocket.core.assets import entry
from pocket.device.buttons import START, A, B, step
from pocket.draw import colors
from pocket.draw.screen import CENTER, END

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.campaign import Campaign
    from pocket.console import Console
    from pocket.draw.screen import Screen

_BOOK_PAGE = const(8)  # two tiers of one element, a row each
_NAME_Y = const(98)
_LAST_LINE_Y = const(108)

# A card's page.
_PLATE_X = const(1)
_PLATE_Y = const(13)
_ZOOM = const(3)
_ART = const(9)  # from the plate's edge to the picture
_NUMBERS = ((35, 1), (69, 34), (35, 68), (1, 34))  # on the plate
_FACTS_X = const(83)
_FACTS_WIDTH = const(76)
_STORY_Y = const(96)


def run(console: Console, campaign: Campaign) -> None:
    """Every card, whether it is owned, and who holds it."""
    screen = console.screen
    _draw_book(screen, campaign, 0)
    screen.show()  # since the holders take a moment to find
    first = holders(DECK_FIELD)
    lost = {card: rival for rival, card in campaign.held}
    card, opened = 0, False
    while True:
        where = address(lost.get(card, first[card]))
        if opened:
            _draw_page(screen, card, campaign.owned[card], where, card in lost)
        else:
            _point(screen, card, campaign.owned[card], where, card in lost)
        key = console.key()
        console.sound("back" if key in (B, START) else "move")
        if key == START or key == B and not opened:
            return
        dx, dy = step(key)
        if not opened and not 0 <= card % PER_TIER + dx < PER_TIER:
            dx *= PER_TIER + 1  # to the same row of the next page
        previous, card = card, (card + dx + PER_TIER * dy) % CARDS
        turned = key in (A, B)
        opened ^= turned
        if not opened and (turned or previous // _BOOK_PAGE != card // _BOOK_PAGE):
            _draw_book(screen, campaign, card // _BOOK_PAGE)


def _point(screen: Screen, card: int, copies: int, where: str, lost: bool) -> None:
    x, y = _book_place(card)
    screen.cursor(x, y, CARD_WIDTH, CARD_HEIGHT)
    screen.fill(0, _NAME_Y, 160, 10, colors.NIGHT)
    screen.text(card_name(card) + " " + "★" * stars(card), 4, _NAME_Y, 100)
    text, color = (f"Owned: {copies}", colors.GREEN) if copies else ("Missing", colors.MIST)
    screen.text(text, 104, _NAME_Y, 52, color, END)
    text, color = ("Lost to ", colors.ORANGE) if lost else ("Held by ", colors.SKY)
    caption(screen, text + where, _LAST_LINE_Y, color)


def _draw_page(screen: Screen, card: int, copies: int, where: str, lost: bool) -> None:
    screen.clear()
    header(screen, card_name(card) + " " + "★" * stars(card))
    screen.bar("◀▶ Next card   Ⓑ Back")
    screen.sprite("quest/plates", card // PER_ELEMENT, _PLATE_X, _PLATE_Y)
    name = "masters/creatures" if copies or lost else "quest/missing"
    _enlarge(screen, name, card, _PLATE_X + _ART, _PLATE_Y + _ART)
    for value, (x, y) in zip(face(card), _NUMBERS):
        screen.sprite("masters/digits", value, _PLATE_X + x, _PLATE_Y + y)
    element = entry("quest/words", "element")[card // PER_ELEMENT]
    text = f"{element}¶Strength {strength(card)}"
    screen.paragraph(text, _FACTS_X, _PLATE_Y + 4, _FACTS_WIDTH, 2)
    text, color = (f"Owned: {copies}", colors.GREEN) if copies else ("Missing", colors.MIST)
    screen.text(text, _FACTS_X, _PLATE_Y + 24, _FACTS_WIDTH, color)
    text, color = ("Win it back from", colors.ORANGE) if lost else ("Win it from", colors.MIST)
    screen.text(text, _FACTS_X, _PLATE_Y + 44, _FACTS_WIDTH, color)
    screen.paragraph(
        where.replace(", ", ",¶"), _FACTS_X, _PLATE_Y + 54, _FACTS_WIDTH, 2, colors.SKY
    )
    screen.paragraph(entry("quest/lore", card)[0], 2, _STORY_Y, 156, 2, colors.SAND, CENTER)


def _enlarge(screen: Screen, name: str, index: int, x: int, y: int) -> None:
    """Draw a sprite at three times its size: stretch its columns, and then its rows."""
    sheet = screen.sheet(name)
    picture = Bitmap(sheet.width, sheet.height, 16)
    wide = Bitmap(sheet.width * _ZOOM, sheet.height, 16)
    sheet.read(picture, index)
    for column in range(wide.width):
        blit(wide, picture, column, 0, x1=column // _ZOOM, x2=column // _ZOOM + 1)
    for row in range(sheet.height * _ZOOM):
        top = row // _ZOOM
        blit(screen.canvas, wide, x, y + row, y1=top, y2=top + 1, skip_source_index=0)


def _draw_book(screen: Screen, campaign: Campaign, number: int) -> None:
    screen.clear("quest/book")
    element = entry("quest/words", "element")[number // 2]
    header(screen, f"{element} {number % 2 + 1}/2 · {len(campaign.collection())} of {CARDS} owned")
    screen.bar("✚ Browse   Ⓐ Look closer   Ⓑ Back")
    for card in range(number * _BOOK_PAGE, (number + 1) * _BOOK_PAGE):
        x, y = _book_place(card)
        if campaign.owned[card]:
            draw_card(screen, face(card), x, y, 0)
        else:
            screen.sprite("quest/missing", card, x + 6, y + 8)


def _book_place(card: int) -> tuple[int, int]:
    row, column = divmod(card % _BOOK_PAGE, PER_TIER)
    return 10 + column * (CARD_WIDTH + 4), 17 + row * (CARD_HEIGHT + 3)
