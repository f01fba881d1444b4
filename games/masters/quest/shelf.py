"""What the deck builder shows: the deck, and under it the collection, four cards at a time."""

from __future__ import annotations

from games.masters.cards import draw_card, draw_small
from games.masters.quest.story import header
from pocket import colors
from pocket.assets import entry
from pocket.screen import CENTER, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.quest.campaign import Campaign
    from pocket.screen import Screen


class Shelf:
    def __init__(self, screen: Screen, quest: Campaign) -> None:
        self.screen, self.quest = screen, quest
        self.cards = quest.collection()
        self.slot = 0  # the card of the deck that a swap replaces
        self.sort(5)

    def sort(self, order: int) -> None:
        """Highest first by one of a card's first five bytes, or with 5, by strength alone."""
        self.order, self.index = order, 0
        self.cards.sort(key=self.value, reverse=True)

    def value(self, card: int) -> int:
        first = self.quest.card(card)[self.order] if self.order < 5 else 0
        return first << 16 | self.quest.value(card)

    def draw(self) -> None:
        quest, screen = self.quest, self.screen
        total = sum(quest.value(card) >> 8 for card in quest.deck())
        header(screen, f"Your deck · strength {total}")
        for slot, card in enumerate(quest.deck()):
            draw_small(screen, quest.card(card), 1 + slot * 32, 14, 0)
        self.draw_cards()

    def draw_cards(self) -> None:
        quest, screen, first = self.quest, self.screen, self.index // 4 * 4
        screen.erase(0, 40, 160, 57)
        screen.text("Your cards", 4, 40, 60, colors.MIST)
        text = f"{first // 4 + 1}/{(len(self.cards) + 3) // 4}"
        screen.text(text, 120, 40, 36, colors.MIST, RIGHT)
        for slot, card in enumerate(self.cards[first : first + 4]):
            draw_card(screen, quest.card(card), 4 + slot * 40, 50, 0)
            count = quest.owned(card) - quest.deck().count(card)
            text, color = (f"{count} spare", colors.GREEN) if count else ("in deck", colors.MIST)
            screen.text(text, slot * 40, 88, 40, color, CENTER)
        screen.erase(20, 108, 120, 9)
        text = "◀ Sorted by " + entry("quest/words", "sort")[self.order] + " ▶"
        screen.text(text, 20, 108, 120, colors.SKY, CENTER)

    def point_at(self, row: int, text: str) -> None:
        """Rows are the deck, the collection and its order. A text replaces the card's name."""
        screen = self.screen
        if row == 0:
            screen.cursor(1 + self.slot * 32, 14, 30, 21)
            screen.fill(0, 36, 160, 2, colors.SLATE)
            screen.fill(1 + self.slot * 32, 36, 30, 2, colors.GOLD)
            screen.show()
        elif row == 1:
            screen.cursor(4 + self.index % 4 * 40, 50, 32, 36)
        else:
            screen.cursor(18, 107, 124, 10)
        card = self.cards[self.index] if row else self.quest.deck()[self.slot]
        name = f"{entry('quest/cards', card)[0]} · strength {self.quest.value(card) >> 8}"
        screen.erase(15, 98, 130, 9)
        screen.text(text or name, 15, 98, 130, colors.ORANGE if text else colors.GOLD, CENTER)
