"""The deck builder, under the rules of the coming duel."""

from __future__ import annotations

from micropython import const

from games.masters.cards import SMALL_HEIGHT, SMALL_WIDTH
from games.quest.draw import draw_hand, draw_rules, draw_stars, hand_x, header
from games.quest.shelf import Shelf
from games.quest.world import CARDS, HAND, face, ranked, stars, strength
from pocket.core.assets import entry
from pocket.device.buttons import SELECT, START, A, B, step
from pocket.draw import colors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.campaign import Campaign
    from pocket.console import Console

# Rows.
_TITLE = const(0)
_DECK = const(1)
_SHELF = const(2)

# Orders of the shelf. The others go by one of a card's first five bytes.
_BY_WEAKNESS = const(5)
_BY_STRENGTH = const(6)

_RULES_Y = const(13)
_TWIST_Y = const(22)
_DECK_Y = const(32)
_MARK_Y = const(56)  # of the line that marks the place to be filled


class DeckBuilder:
    """A card is swapped for a card, so a deck is always five. It may break the limit for now."""

    def __init__(self, console: Console, campaign: Campaign) -> None:
        self.console, self.screen, self.campaign = console, console.screen, campaign
        self.rival = campaign.opponent()
        self.limit = campaign.limit(self.rival)
        self.shelf = Shelf(console, ranked(campaign.collection()), self._spare)
        self.row, self.slot, self.order = _DECK, 0, _BY_STRENGTH
        self.prompts = entry("quest/words", "deck")
        if self.rival.options()["reverse"]:
            self.prompts[_DECK] = self.prompts[_DECK].replace("Strongest", "Lowest")

    def run(self) -> None:
        screen, campaign, rival = self.screen, self.campaign, self.rival
        screen.clear()
        draw_rules(screen, rival, _RULES_Y)
        text = "Against " + rival.name + (": " + rival.title if rival.is_boss else "")
        screen.text(text, 4, _TWIST_Y, 154, colors.ORANGE if rival.is_boss else colors.MIST)
        self._draw()
        text = ""
        while True:
            self._point(text)
            key, text = self.console.key(), ""
            if key == B:
                self.console.sound("back")
                if self.row != _SHELF:
                    return
                self.row = _DECK
            elif key == START:
                text = self._sort()
            elif key == SELECT:
                self._use(campaign.suggest(rival))
            elif key == A and self.row == _SHELF:
                self._put(self.shelf.card())
            else:
                self._move(key)

    def _spare(self, card: int) -> int:
        return self.campaign.owned[card] - self.campaign.deck.count(card)

    def _put(self, card: int) -> None:
        """A card with no copy to spare changes places instead, which matters under Order."""
        deck = self.campaign.deck[:]
        if not self._spare(card):
            deck[deck.index(card)] = deck[self.slot]
        deck[self.slot] = card
        self._use(deck)

    def _use(self, deck: list[int]) -> None:
        self.console.sound("place")
        self.campaign.deck, self.row = deck, _DECK
        self.campaign.save(self.console.saves, False)
        self._draw()

    def _move(self, key: int) -> None:
        self.console.sound("move")
        campaign, (dx, dy) = self.campaign, step(key)
        if self.row == _SHELF and self.shelf.move(key):
            return
        if not dx:
            self.row = (self.row + (dy or 1)) % (_SHELF + 1)
        elif self.row == _DECK:
            self.slot = (self.slot + dx) % HAND
            self._mark()
        else:
            campaign.slot = (campaign.slot + dx) % len(campaign.decks)
            self._draw()

    def _sort(self) -> str:
        self.console.sound("move")
        order = self.order = (self.order + 1) % (_BY_STRENGTH + 1)
        cards = ranked(self.shelf.cards)
        if order == _BY_WEAKNESS:
            cards.reverse()
        elif order != _BY_STRENGTH:  # the board's sort is not stable, so the place breaks ties
            ranks = sorted(place - face(card)[order] * CARDS for place, card in enumerate(cards))
            cards = [cards[rank % CARDS] for rank in ranks]
        self.shelf.cards, self.shelf.index = cards, 0
        self.shelf.draw()
        return "Sorted by " + entry("quest/words", "sort")[order]

    def _draw(self) -> None:
        screen, deck = self.screen, self.campaign.deck
        count = stars(*deck)
        text = f"◀ Deck {self.campaign.slot + 1} ▶  ★{count} of {self.limit}"
        header(screen, text + (": too many" if count > self.limit else ""))
        screen.fill(0, _DECK_Y, 160, _MARK_Y - _DECK_Y, colors.NIGHT)
        draw_hand(screen, map(face, deck), _DECK_Y)
        for slot, card in enumerate(deck):
            draw_stars(screen, card, hand_x(slot), _DECK_Y)
        self._mark()
        self.shelf.draw()

    def _mark(self) -> None:
        self.screen.fill(0, _MARK_Y, 160, 2, colors.SLATE)
        self.screen.fill(hand_x(self.slot), _MARK_Y, SMALL_WIDTH, 2, colors.WHITE)

    def _point(self, text: str) -> None:
        screen, shelf, card = self.screen, self.shelf, self.campaign.deck[self.slot]
        if self.row == _TITLE:
            screen.cursor(2, 1, 156, 10)
        elif self.row == _DECK:
            screen.cursor(hand_x(self.slot), _DECK_Y, SMALL_WIDTH, SMALL_HEIGHT)
        else:
            shelf.point()
            card = shelf.card()
        screen.show()
        if text:
            shelf.note(text, colors.SKY)
        else:
            shelf.describe(card, f"{strength(card)} · {self._spare(card)} unused")
        if screen.prompts != self.prompts[self.row]:
            screen.bar(self.prompts[self.row])
