"""What the player has: the deck builder, the spells and the book of every card."""

from __future__ import annotations

from micropython import const

from games.masters.cards import CARD_HEIGHT, CARD_WIDTH, SMALL_HEIGHT, SMALL_WIDTH, draw_card
from games.quest import story, world
from games.quest.campaign import HAND
from games.quest.story import caption, hand_x, header
from games.quest.world import CARDS, PER_ELEMENT, PER_TIER, SPELLS, Rival, card_name, face, strength
from pocket.core.assets import entry
from pocket.device.buttons import SELECT, START, A, B, step
from pocket.draw import colors
from pocket.draw.screen import CENTER, END
from pocket.ui.cursor import Cursor
from pocket.ui.dialogs import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.campaign import Campaign
    from pocket.console import Console
    from pocket.draw.screen import Screen

# The deck builder's rows.
_DECK = const(0)
_SHELF = const(1)
_ORDER = const(2)

_BY_STRENGTH = const(5)  # the other orders go by one of a card's first five bytes
_SHELF_SIZE = const(4)
_DECK_Y = const(14)
_SHELF_Y = const(50)
_SHELF_STEP = const(40)
_COPIES_Y = const(88)
_NAME_Y = const(98)
_LAST_LINE_Y = const(108)
_SPELL_WIDTH = const(76)
_SPELL_HEIGHT = const(14)
_SPELL_TEXT_Y = const(84)
_BOOK_PAGE = const(8)  # two tiers of one element, a row each


class DeckBuilder:
    """A card is swapped for a card, so the deck is always a playable five."""

    def __init__(self, console: Console, campaign: Campaign) -> None:
        self.console, self.screen, self.campaign = console, console.screen, campaign
        self.cards = world.ranked(campaign.collection())
        self.row = _DECK
        self.slot = Cursor(console, HAND)
        self.shelf = Cursor(console, len(self.cards))
        self.order = _BY_STRENGTH

    def run(self) -> None:
        self.screen.clear()
        self._draw()
        warning = ""
        while True:
            self._point(warning)
            key, warning = self.console.key(), ""
            if key in (B, START):
                self.console.sound("back")
                if key == START or self.row != _SHELF:
                    return
                self.row = _DECK
            elif key == SELECT:
                self._use(self.campaign.best_deck())
            elif key == A and self.row == _SHELF:
                deck = self.campaign.deck[:]
                deck[self.slot.index] = self.cards[self.shelf.index]
                warning = self._use(deck)
            else:
                self._move(key)

    def _use(self, deck: list[int]) -> str:
        if not self.campaign.owns(deck):
            self.console.sound("refuse")
            return "You have no spare copy"
        self.console.sound("place")
        self.campaign.deck, self.row = deck, _DECK
        self.campaign.save(self.console.saves, False)
        self._draw()
        return ""

    def _move(self, key: int) -> None:
        self.console.sound("move")
        dx, dy = step(key)
        if dy or key == A and self.row == _DECK:
            self.row = (self.row + (dy or 1)) % (_ORDER + 1)
        elif self.row == _DECK:
            self.slot.move(key)
        elif self.row == _SHELF:
            shelf = self.shelf
            if shelf.move(key) and shelf.previous // _SHELF_SIZE != shelf.index // _SHELF_SIZE:
                self._draw_shelf()
        else:
            self.order = (self.order + (dx or 1)) % (_BY_STRENGTH + 1)
            self.cards.sort(key=self._rank, reverse=True)
            self.shelf.index = 0
            self._draw_shelf()

    def _draw(self) -> None:
        header(self.screen, f"Your deck · strength {sum(map(strength, self.campaign.deck))}")
        story.draw_hand(self.screen, self.campaign.deck, _DECK_Y)
        self._draw_shelf()

    def _draw_shelf(self) -> None:
        screen, campaign, number = self.screen, self.campaign, self.shelf.index // _SHELF_SIZE
        screen.erase(0, _SHELF_Y - 10, 160, 57)
        screen.text("Your cards", 4, _SHELF_Y - 10, 60, colors.MIST)
        text = f"{number + 1}/{(len(self.cards) - 1) // _SHELF_SIZE + 1}"
        screen.text(text, 120, _SHELF_Y - 10, 36, colors.MIST, END)
        for place, card in enumerate(self.cards[number * _SHELF_SIZE :][:_SHELF_SIZE]):
            draw_card(screen, face(card), 4 + place * _SHELF_STEP, _SHELF_Y, 0)
            spare = campaign.owned[card] - campaign.deck.count(card)
            text, color = (f"{spare} spare", colors.GREEN) if spare else ("in deck", colors.MIST)
            screen.text(text, place * _SHELF_STEP, _COPIES_Y, _SHELF_STEP, color, CENTER)
        order = entry("quest/words", "sort")[self.order]
        caption(screen, f"◀ Sorted by {order} ▶", _LAST_LINE_Y, colors.SKY)

    def _point(self, warning: str) -> None:
        screen, card = self.screen, self.cards[self.shelf.index]
        if self.row == _DECK:
            card, x = self.campaign.deck[self.slot.index], hand_x(self.slot.index)
            screen.cursor(x, _DECK_Y, SMALL_WIDTH, SMALL_HEIGHT)
            screen.fill(0, _DECK_Y + 22, 160, 2, colors.SLATE)
            screen.fill(x, _DECK_Y + 22, SMALL_WIDTH, 2, colors.GOLD)
            screen.show()
        elif self.row == _SHELF:
            x = 4 + self.shelf.index % _SHELF_SIZE * _SHELF_STEP
            screen.cursor(x, _SHELF_Y, CARD_WIDTH, CARD_HEIGHT)
        else:
            screen.cursor(18, _LAST_LINE_Y - 1, 124, 10)
        text = warning or f"{card_name(card)} · strength {strength(card)}"
        caption(screen, text, _NAME_Y, colors.ORANGE if warning else colors.GOLD)
        screen.bar(entry("quest/words", "deck")[self.row])

    def _rank(self, card: int) -> tuple[int, int, int]:
        return 0 if self.order == _BY_STRENGTH else face(card)[self.order], strength(card), card


def choose_spells(console: Console, campaign: Campaign) -> None:
    screen, rival = console.screen, Rival(campaign.rival)
    page(screen, "Spells", "Ⓐ Make first choice   Ⓑ Done")
    text = f"Spells allowed at {rival.home}: {rival.spells_allowed}"
    screen.text(text, 5, 107, 150, colors.MIST, CENTER)
    _draw_spells(screen, campaign, rival)
    screen.show()  # since the teachers take a moment to find
    teachers = world.holders(world.SPELLS_FIELD)

    def show(spell: int) -> None:
        x, y = _spell_place(spell)
        screen.cursor(x, y, _SPELL_WIDTH, _SPELL_HEIGHT)
        text, color = "Learn it by beating¶" + teachers[spell], colors.MIST
        if campaign.knows(spell):
            text, color = entry("masters/spells", spell)[1], colors.WHITE
        screen.fill(5, _SPELL_TEXT_Y, 150, 20, colors.NIGHT)
        screen.paragraph(text, 5, _SPELL_TEXT_Y, 150, 2, color, CENTER)

    cursor = Cursor(console, SPELLS, 2, campaign.spells[0])
    while cursor.ask(show, (A, B, START)) == A:
        console.sound("spell" if campaign.knows(cursor.index) else "refuse")
        campaign.prefer(cursor.index)
        campaign.save(console.saves, False)
        _draw_spells(screen, campaign, rival)
    console.sound("back")


def _draw_spells(screen: Screen, campaign: Campaign, rival: Rival) -> None:
    chosen, carried = campaign.carried(2), campaign.carried(rival.spells_allowed)
    for spell in range(SPELLS):
        x, y = _spell_place(spell)
        color = colors.BLUE if spell in carried else colors.INK
        screen.fill(x, y, _SPELL_WIDTH, _SPELL_HEIGHT, color)
        if campaign.knows(spell):
            screen.sprite("masters/spells", spell, x + 2, y + 1)
            screen.text(entry("masters/spells", spell)[0], x + 17, y + 3, 40)
        else:
            screen.text("· · ·", x + 17, y + 3, 40, colors.SLATE)
        if spell in chosen:
            screen.text(("1st", "2nd")[chosen.index(spell)], x + 57, y + 3, 18, colors.GOLD)


def _spell_place(spell: int) -> tuple[int, int]:
    return 3 + spell % 2 * (_SPELL_WIDTH + 2), 17 + spell // 2 * (_SPELL_HEIGHT + 2)


def browse(console: Console, campaign: Campaign) -> None:
    """Every card, whether it is owned, and who holds it."""
    screen = console.screen
    _draw_book(screen, campaign, 0)
    screen.show()  # since the holders take a moment to find
    holders = world.holders(world.DECK_FIELD)
    lost = {card: rival for rival, card in campaign.held}
    card = 0
    while True:
        x, y = _book_place(card)
        screen.cursor(x, y, CARD_WIDTH, CARD_HEIGHT)
        screen.fill(0, _NAME_Y, 160, 10, colors.NIGHT)
        stars = card % PER_ELEMENT // PER_TIER + 1
        screen.text(card_name(card) + " " + "★" * stars, 4, _NAME_Y, 100)
        copies = campaign.owned[card]
        text, color = (f"Owned: {copies}", colors.GREEN) if copies else ("Missing", colors.MIST)
        screen.text(text, 104, _NAME_Y, 52, color, END)
        text, color = "Held by " + holders[card], colors.SKY
        if card in lost:
            rival = Rival(lost[card])
            text, color = f"Lost to {rival.name}, {rival.home}", colors.ORANGE
        caption(screen, text, _LAST_LINE_Y, color)
        key = console.key()
        console.sound("back" if key in (B, START) else "move")
        if key in (B, START):
            return
        dx, dy = step(key)
        if not 0 <= card % PER_TIER + dx < PER_TIER:  # to the same row of the next page
            dx *= PER_TIER + 1
        previous, card = card, (card + dx + PER_TIER * dy) % CARDS
        if previous // _BOOK_PAGE != card // _BOOK_PAGE:
            _draw_book(screen, campaign, card // _BOOK_PAGE)


def _draw_book(screen: Screen, campaign: Campaign, number: int) -> None:
    screen.clear("quest/book")
    element = entry("quest/words", "element")[number // 2]
    header(screen, f"{element} {number % 2 + 1}/2 · {len(campaign.collection())} of {CARDS} owned")
    screen.bar("✚ Browse   Ⓑ Back")
    for card in range(number * _BOOK_PAGE, (number + 1) * _BOOK_PAGE):
        x, y = _book_place(card)
        if campaign.owned[card]:
            draw_card(screen, face(card), x, y, 0)
        else:
            screen.sprite("quest/missing", card, x + 6, y + 8)


def _book_place(card: int) -> tuple[int, int]:
    row, column = divmod(card % _BOOK_PAGE, PER_TIER)
    return 10 + column * (CARD_WIDTH + 4), 17 + row * (CARD_HEIGHT + 3)


def build_deck(console: Console, campaign: Campaign) -> None:
    DeckBuilder(console, campaign).run()


PAGES = (build_deck, choose_spells, browse)  # the first rows of the Quest's menu
