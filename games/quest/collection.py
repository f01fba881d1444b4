"""The book of every card, and each card's own page."""

from __future__ import annotations

from bitmaptools import blit
from displayio import Bitmap
from micropython import const

from games.masters.cards import CARD_HEIGHT, CARD_WIDTH, PICTURE_X, PICTURE_Y, draw_card
from games.quest import draw
from games.quest.cards import card_count, element, face, picture, power, strength
from games.quest.world import address, holders
from pocket.core.assets import entry
from pocket.device.buttons import LEFT, RIGHT, START, A, B, step
from pocket.draw import colors
from pocket.draw.screen import END, LINE
from pocket.ui.cursor import ROW, Cursor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Iterator

    from games.quest.campaign import Campaign
    from pocket.console import Console
    from pocket.draw.screen import Screen

# The book.
_COLUMNS = const(4)
_PAGE = const(8)
_BOOK_Y = const(12)
_GRID_X = const(10)
_GRID_Y = const(17)
_NAME_Y = const(98)
_NAME_WIDTH = const(100)
_COPIES_WIDTH = const(52)

# A card's page.
_PLATE_X = const(1)
_PLATE_Y = const(13)
_ZOOM = const(3)
_ART = const(9)  # from the plate's edge to the picture
_NUMBERS = ((35, 1), (69, 34), (35, 68), (1, 34))  # on the plate
_ICON_X = const(63)  # of its power, on the plate
_ICON_Y = const(6)
_FACTS_X = const(83)
_FACTS_Y = const(14)
_FACTS_WIDTH = const(76)
_LORE_Y = const(96)


def run(console: Console, campaign: Campaign) -> None:
    Book(console, campaign).run()


class Pages(Cursor):
    """A grid cut into pages of two rows. At a page's side, Left and Right turn it."""

    def page(self) -> range:
        """The places on the cursor's page."""
        first = self.index - self.index % _PAGE
        return range(first, min(first + _PAGE, self.count))

    def move(self, key: int, allowed: Container[int] | None = None) -> bool:
        dx, column = step(key)[0], self.index % self.columns
        if not dx or 0 <= column + dx < self.columns and self.index + dx < self.count:
            return super().move(key, allowed)
        places = (self.count + _PAGE - 1) // _PAGE * _PAGE  # were the last page full
        index = (self.index + dx * _PAGE) % places - column + (0 if dx > 0 else self.columns - 1)
        self.index = min(index, self.count - 1)
        self.console.sound("move")
        return True


class Book:
    """Every card, whether it is owned, and who holds it."""

    def __init__(self, console: Console, campaign: Campaign) -> None:
        self.console, self.screen, self.campaign = console, console.screen, campaign
        self.cursor = Pages(console, card_count(), _COLUMNS)
        self.holders, self.tally = bytearray(holders()), campaign.tally()
        self.lost = bytearray(card_count())  # 1 for each that a rival took
        for rival in sorted(campaign.held):
            for card in campaign.held[rival]:
                self.lost[card], self.holders[card] = 1, rival
        self.shown = range(0)  # the page that is open
        self.undrawn: list[int] = []  # of its places

    def run(self) -> None:
        self._draw_book()
        while (key := draw.key_during(self.console, self._point())) not in (B, START):
            if key != A:
                self.cursor.move(key)
            elif self._look_closer() == START:
                break
            else:
                self._draw_book()
        self.console.sound("back")

    def _look_closer(self) -> int:
        """Left and Right go card by card here. Return the key that closed it."""
        console, card = self.console, self.cursor.index
        console.sound("move")
        self._draw_card(card)
        while (key := console.key()) not in (A, B, START):
            cursor = Cursor(console, card_count(), ROW if key in (LEFT, RIGHT) else _COLUMNS, card)
            if cursor.move(key):
                card = self.cursor.index = cursor.index
                self._draw_card(card)
        console.sound("move" if key == A else "back")
        return key

    def _copies(self, card: int) -> tuple[str, int]:
        copies = self.campaign.owned[card]
        return (f"Owned: {copies}", colors.GREEN) if copies else ("Missing", colors.MIST)

    def _point(self) -> Iterator[None]:
        """The cursor moves at once, and a new page's cards are then dealt one by one."""
        card = self.cursor.index
        screen, (x, y) = self.screen, _place(card)
        screen.cursor(x, y, CARD_WIDTH, CARD_HEIGHT)
        draw.blank(screen, _NAME_Y, LINE)
        screen.text(draw.starred_name(card), draw.MARGIN, _NAME_Y, _NAME_WIDTH)
        text, color = self._copies(card)
        screen.text(text, draw.MARGIN + _NAME_WIDTH, _NAME_Y, _COPIES_WIDTH, color, END)
        yield
        text, color = ("Lost to ", colors.ORANGE) if self.lost[card] else ("Held by ", colors.SKY)
        draw.caption(screen, text + address(self.holders[card]), _NAME_Y + LINE, color)
        if card not in self.shown:
            self.shown = self.cursor.page()
            self.undrawn = list(range(self.shown[0], self.shown[0] + _PAGE))
        while self.undrawn:
            yield
            self._draw_place(self.undrawn.pop(0))
            if not self.undrawn:
                draw.header(screen, f"{_title(self.shown)} · {self.tally} owned")

    def _draw_book(self) -> None:
        self.shown = range(0)
        self.screen.clear()
        self.screen.picture("quest/book", 0, _BOOK_Y)
        draw.header(self.screen, "")
        self.screen.bar("✚ Browse   Ⓐ Look closer   Ⓑ Back")

    def _draw_place(self, card: int) -> None:
        screen, (x, y) = self.screen, _place(card)
        if card in self.shown and self.campaign.owned[card]:
            draw_card(screen, face(card), x, y, draw.MINE)
            return
        screen.sprite("quest/slot", 0, x, y)
        if card in self.shown:
            shadow = _creature(screen, card, False)
            screen.blit(shadow, x + PICTURE_X, y + PICTURE_Y, 0, 0, shadow.width, shadow.height)

    def _draw_card(self, card: int) -> None:
        screen, lost = self.screen, self.lost[card]
        screen.clear()
        draw.header(screen, draw.starred_name(card))
        screen.bar("◀▶ Next card   Ⓑ Back")
        screen.sprite("quest/plates", element(card), _PLATE_X, _PLATE_Y)
        creature = _creature(screen, card, bool(self.campaign.owned[card] or lost))
        _enlarge(screen, creature, _PLATE_X + _ART, _PLATE_Y + _ART)
        for value, (x, y) in zip(face(card), _NUMBERS):
            screen.sprite("masters/digits", value, _PLATE_X + x, _PLATE_Y + y)
        if power(card):
            screen.sprite("masters/powers", power(card), _PLATE_X + _ICON_X, _PLATE_Y + _ICON_Y)
        y = _FACTS_Y
        for text, color in (
            (f"{_element_name(card)}, total {strength(card)}", colors.WHITE),
            (draw.power_text(face(card), True), colors.SKY),
            self._copies(card),
            ("Win it back from", colors.ORANGE) if lost else ("Win it from", colors.MIST),
            (address(self.holders[card], "¶"), colors.WHITE),
        ):
            y += LINE * screen.paragraph(text, _FACTS_X, y, _FACTS_WIDTH, 3, color)
        draw.write(screen, entry("quest/lore", card)[0], _LORE_Y, colors.SAND, 2, 2)


def _element_name(card: int) -> str:
    return entry("quest/words", "element")[element(card)]


def _title(page: range) -> str:
    """Its element, and which of that element's pages it is."""
    first = page[0]
    if any(element(card) != element(first) for card in page):
        return "Others"
    starts = [card for card in range(0, card_count(), _PAGE) if element(card) == element(first)]
    return f"{_element_name(first)} {starts.index(first) + 1}/{len(starts)}"


def _place(card: int) -> tuple[int, int]:
    row, column = divmod(card % _PAGE, _COLUMNS)
    return _GRID_X + column * (CARD_WIDTH + 4), _GRID_Y + row * (CARD_HEIGHT + 3)


def _creature(screen: Screen, card: int, known: bool) -> Bitmap:
    """A card's picture, or only its silhouette."""
    creature = Bitmap(draw.CREATURE, draw.CREATURE, 16)
    screen.sheet("masters/creatures").read(creature, picture(card))
    if not known:
        paint = Bitmap(draw.CREATURE, draw.CREATURE, 16)
        paint.fill(colors.BROWN)
        blit(creature, paint, 0, 0, skip_dest_index=colors.NIGHT)
    return creature


def _enlarge(screen: Screen, picture: Bitmap, x: int, y: int) -> None:
    """Draw it at three times its size: stretch its columns, and then its rows."""
    wide = Bitmap(picture.width * _ZOOM, picture.height, 16)
    for column in range(wide.width):
        blit(wide, picture, column, 0, x1=column // _ZOOM, x2=column // _ZOOM + 1)
    for row in range(picture.height * _ZOOM):
        top = row // _ZOOM
        screen.blit(wide, x, y + row, 0, top, wide.width, top + 1)
