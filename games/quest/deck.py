"""The deck builder, under the rules of the coming duel."""

from __future__ import annotations

from micropython import const

from games.masters.cards import SMALL_HEIGHT, SMALL_WIDTH
from games.masters.pieces import SLOTS
from games.quest import draw
from games.quest.campaign import OWN_DECKS
from games.quest.cards import MOST_CARDS, face, ranked, stars, strength
from games.quest.shelf import Shelf
from pocket.core.assets import entry
from pocket.device.buttons import DOWN, SELECT, START, UP, A, B
from pocket.draw import colors
from pocket.draw.screen import LINE, WIDTH
from pocket.ui.cursor import COLUMN, Cursor
from pocket.ui.dialogs import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.campaign import Campaign
    from pocket.console import Console

# Rows.
_TITLE = const(0)
_DECK = const(1)
_SHELF = const(2)

# Orders of the shelf. The others go by one of a card's sides, or its element.
_BY_WEAKNESS = const(5)
_BY_STRENGTH = const(6)

_RULES_Y = const(13)
_TWIST_Y = const(22)
_DECK_Y = const(32)
_MARK_Y = const(56)  # of the line that marks the place to be filled
_MARK_HEIGHT = const(2)


def run(console: Console, campaign: Campaign) -> None:
    DeckBuilder(console, campaign).run()


class DeckBuilder:
    """A card is swapped for a card, so a deck is always five. It may break the limit for now."""

    def __init__(self, console: Console, campaign: Campaign) -> None:
        self.console, self.screen, self.campaign = console, console.screen, campaign
        self.rival = campaign.opponent()
        self.limit = campaign.limit(self.rival)
        self.best = "Lowest" if "reverse" in self.rival.rules else "Strongest"
        self.shelf = Shelf(console, ranked(campaign.collection()), self._spare)
        self.order = _BY_STRENGTH
        self.row = Cursor(console, _SHELF + 1, COLUMN, _DECK)
        self.slot = Cursor(console, SLOTS)
        self.deck = Cursor(console, OWN_DECKS, index=campaign.slot)

    def run(self) -> None:
        self._draw_page()
        note = ""
        while True:
            self._point(note)
            key, note = self.console.key(), ""
            on_shelf = self.row.index == _SHELF
            if key == B:
                self.console.sound("back")
                if not on_shelf:
                    return
                self.row.index = _DECK
            elif key == START:
                note = self._sort()
            elif key == SELECT:
                self._suggest()
            elif key == A and on_shelf:
                self._put(self.shelf.card())
            elif not (on_shelf and self.shelf.move(key)):
                self._move(DOWN if key == A else key)

    def _spare(self, card: int) -> int:
        return self.campaign.owned[card] - self.campaign.deck.count(card)

    def _put(self, card: int) -> None:
        """A card with no copy to spare changes places instead, which matters under Order."""
        deck, slot = self.campaign.deck, self.slot.index
        if not self._spare(card):
            deck[deck.index(card)] = deck[slot]
        deck[slot] = card
        self._keep()
        self._draw()

    def _suggest(self) -> None:
        campaign = self.campaign
        items = ("For this rival only", f"In place of deck {campaign.slot + 1}")
        choice = choose(self.console, f"The {self.best.lower()} five", items)
        if choice == 0:
            campaign.stand_in = campaign.suggest(self.rival)
        elif choice == 1:
            campaign.decks[campaign.slot], campaign.stand_in = campaign.suggest(self.rival), []
        if choice is not None:
            self._keep()
        self._draw_page()

    def _keep(self) -> None:
        self.console.sound("place")
        self.campaign.save(self.console.saves, False)
        self.row.index = _DECK

    def _move(self, key: int) -> None:
        campaign = self.campaign
        if key in (UP, DOWN):
            self.row.move(key)
        elif self.row.index == _DECK:
            self.slot.move(key)
            self._mark()
        elif self.deck.move(key):
            if campaign.stand_in:  # the first press only puts it away
                campaign.stand_in, self.deck.index = [], campaign.slot
            campaign.slot = self.deck.index
            self._draw()

    def _sort(self) -> str:
        self.console.sound("move")
        order = self.order = (self.order + 1) % (_BY_STRENGTH + 1)
        cards = ranked(self.shelf.cards)
        if order == _BY_WEAKNESS:
            cards.reverse()
        elif order != _BY_STRENGTH:  # the board's sort is not stable, so the place breaks ties
            ranks = sorted(at - face(card)[order] * MOST_CARDS for at, card in enumerate(cards))
            cards = [cards[rank % MOST_CARDS] for rank in ranks]
        self.shelf.cards, self.shelf.cursor.index = cards, 0
        self.shelf.draw()
        return "Sorted by " + entry("quest/words", "sort")[order]

    def _draw_page(self) -> None:
        screen, rival = self.screen, self.rival
        screen.clear()
        screen.prompts = ""
        draw.rules(screen, rival, _RULES_Y)
        text, color = "Against " + rival.name, colors.MIST
        if rival.is_boss:
            text, color = text + ": " + rival.title, colors.ORANGE
        screen.text(text, draw.MARGIN, _TWIST_Y, WIDTH - draw.MARGIN, color)
        self._draw()

    def _draw(self) -> None:
        screen, campaign, deck = self.screen, self.campaign, self.campaign.deck
        name = "For now" if campaign.stand_in else f"Deck {campaign.slot + 1}"
        text = f"◀ {name} ▶  ★{stars(*deck)} of {self.limit}"
        draw.header(screen, text + ": too many" if stars(*deck) > self.limit else text)
        draw.blank(screen, _DECK_Y, _MARK_Y - _DECK_Y)
        draw.hand(screen, map(face, deck), _DECK_Y)
        for slot, card in enumerate(deck):
            draw.card_stars(screen, card, draw.hand_x(slot), _DECK_Y)
        self._mark()
        self.shelf.draw()

    def _mark(self) -> None:
        self.screen.fill(0, _MARK_Y, WIDTH, _MARK_HEIGHT, colors.SLATE)
        x = draw.hand_x(self.slot.index)
        self.screen.fill(x, _MARK_Y, SMALL_WIDTH, _MARK_HEIGHT, colors.WHITE)

    def _point(self, note: str) -> None:
        screen, shelf, card = self.screen, self.shelf, self.campaign.deck[self.slot.index]
        if self.row.index == _TITLE:
            screen.cursor(2, 1, WIDTH - 4, LINE)
            prompts = "◀▶ Another deck   ▼ Cards   Ⓑ Done"
        elif self.row.index == _DECK:
            screen.cursor(draw.hand_x(self.slot.index), _DECK_Y, SMALL_WIDTH, SMALL_HEIGHT)
            prompts = f"Ⓐ Swap  ⓢ {self.best}  Ⓑ Done"
        else:
            shelf.point()
            card, prompts = shelf.card(), "Ⓐ Put in deck   Ⓢ Sort   Ⓑ Back"
        if note:
            shelf.note(note, colors.SKY)
        else:
            shelf.describe(card, f"{strength(card)} · {self._spare(card)} unused")
        if screen.prompts != prompts:
            screen.bar(prompts)
