"""The deck builder, between the rival's cards and the player's shelf."""

from __future__ import annotations

from micropython import const

from games.masters.cards import SMALL_HEIGHT, SMALL_WIDTH
from games.masters.pieces import SLOTS, UNKNOWN
from games.quest import draw
from games.quest.campaign import OWN_DECKS
from games.quest.cards import card_name, face, power, stars
from games.quest.shelf import CloseUp, Shelf
from games.quest.world import Hero
from pocket.core.assets import entry
from pocket.device.buttons import DOWN, SELECT, START, UP, A, B
from pocket.draw import colors
from pocket.draw.screen import LINE, WIDTH
from pocket.ui.cursor import COLUMN, Cursor
from pocket.ui.dialogs import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from games.quest.campaign import Campaign
    from pocket.console import Console

# Rows.
_TITLE = const(0)
_RIVAL = const(1)
_DECK = const(2)
_SHELF = const(3)

# Orders of the shelf. The others go by one of a card's sides, or its element.
_BY_POWER = const(5)
_BY_WEAKNESS = const(6)
_BY_STRENGTH = const(7)

_RIVAL_Y = const(12)
_DECK_Y = const(31)
_MARK_Y = const(68)  # of the line that marks the place to be filled


def run(console: Console, campaign: Campaign) -> None:
    DeckBuilder(console, campaign).run()


class DeckBuilder:
    """A card is swapped for a card, so a deck is always five. It may break the limit for now."""

    def __init__(self, console: Console, campaign: Campaign) -> None:
        self.console, self.screen, self.campaign = console, console.screen, campaign
        self.rival = campaign.opponent()
        self.limit = campaign.limit(self.rival)
        self.best = "Lowest" if self.rival.favours_low else "Strongest"
        self.face = Hero(campaign.hero).face if self.rival.powers else face
        self.shelf = Shelf(console, campaign.collection(), self._spare)
        self.close_up = CloseUp(self.screen, self.rival.powers)
        self.order = _BY_STRENGTH
        self.row = Cursor(console, _SHELF + 1, COLUMN, _DECK)
        self.slot = Cursor(console, SLOTS)
        self.deck = Cursor(console, OWN_DECKS, index=campaign.slot)

    def run(self) -> None:
        self._draw_page()
        note = ""
        while True:
            key, note = draw.key_during(self.console, self._point(note)), ""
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
            elif on_shelf and key != UP:
                self.shelf.move(key)
            else:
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
        elif self.row.index != _TITLE:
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
        cards = self.campaign.collection()
        if order == _BY_WEAKNESS:
            cards = bytes(reversed(cards))
        elif order != _BY_STRENGTH:
            keys = bytes(power(card) if order == _BY_POWER else face(card)[order] for card in cards)
            cards = bytes(
                cards[at]
                for key in range(max(keys), -1, -1)
                for at in range(len(cards))
                if keys[at] == key
            )
        self.shelf.cards, self.shelf.index = cards, 0
        self.shelf.draw()
        return "Sorted by " + entry("quest/words", "sort")[order]

    def _draw_page(self) -> None:
        self.screen.clear()
        self.screen.prompts = ""
        self._draw()

    def _theirs(self, slot: int) -> tuple[str, bytes]:
        """The name and face of a rival's card."""
        if "closed" in self.rival.rules:
            return "hidden card", UNKNOWN
        card = (self.campaign.deck if "copy" in self.rival.twist else self.rival.deck)[slot]
        return card_name(card), face(card)

    def _draw(self) -> None:
        screen, campaign, deck = self.screen, self.campaign, self.campaign.deck
        name = "For now" if campaign.stand_in else f"Deck {campaign.slot + 1}"
        text = f"◀ {name} ▶  ★{stars(*deck)} of {self.limit}"
        draw.header(screen, text + ": too many" if stars(*deck) > self.limit else text)
        draw.blank(screen, _RIVAL_Y, _MARK_Y - _RIVAL_Y)
        draw.hand(screen, [self._theirs(slot)[1] for slot in range(SLOTS)], _RIVAL_Y, draw.THEIRS)
        for slot, card in enumerate(deck):
            draw.standing(screen, card, self.face(card), slot, _DECK_Y, draw.MINE)
        self._mark()
        self.console.show()
        self.shelf.draw()

    def _mark(self) -> None:
        self.screen.fill(0, _MARK_Y, WIDTH, 1, colors.SLATE)
        x = draw.hand_x(self.slot.index)
        self.screen.fill(x, _MARK_Y, SMALL_WIDTH, 1, colors.WHITE)

    def _point(self, note: str) -> Iterator[None]:
        screen, rival, row, slot = self.screen, self.rival, self.row.index, self.slot.index
        card = self.shelf.card() if row == _SHELF else self.campaign.deck[slot]
        shown, title, side = self.face(card), note or card_name(card), draw.MINE
        if row == _TITLE:
            screen.cursor(2, 1, WIDTH - 4, LINE)
            prompts = "◀▶ Another deck   ▼ Cards   Ⓑ Done"
        elif row == _RIVAL:
            screen.cursor(draw.hand_x(slot), _RIVAL_Y, SMALL_WIDTH, SMALL_HEIGHT)
            (title, shown), side = self._theirs(slot), draw.THEIRS
            title, prompts = f"{rival.name}'s {title}", draw.rules(rival.rules)
        elif row == _DECK:
            screen.cursor(draw.hand_x(slot), _DECK_Y, SMALL_WIDTH, draw.STANDING_HEIGHT)
            prompts = f"Ⓐ Swap  ⓢ {self.best}  Ⓑ Done"
        else:
            yield from self.shelf.point()
            title = note or f"{title} · {self._spare(card)} unused"
            prompts = "Ⓐ Take  ▼ More  Ⓢ Sort  Ⓑ Back"
        yield from self.close_up.show(shown, title, side)
        if screen.prompts != prompts:
            yield
            screen.bar(prompts)
