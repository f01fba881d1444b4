"""The deck builder. A card is swapped for a card, so the deck is always a playable five."""

from __future__ import annotations

from games.masters.cards import draw_card
from pocket import colors
from pocket.assets import entry
from pocket.buttons import SELECT, START, A, B, step
from pocket.screen import CENTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.quest.campaign import Campaign
    from pocket.console import Console


class Table:
    """The cursor's rows are the deck, the collection and the order in which it is sorted."""

    def __init__(self, console: Console, quest: Campaign) -> None:
        self.console, self.screen, self.quest = console, console.screen, quest
        self.row = self.slot = self.index = 0
        self.order = 5  # the byte of a card to sort by, or 5 for its strength
        self.cards = quest.ranked(quest.collection())

    def draw_deck(self) -> None:
        quest, screen = self.quest, self.screen
        total = sum(quest.value(card) >> 8 for card in quest.deck())
        screen.bar(f"Your deck · strength {total}", 0, colors.GOLD)
        for slot, card in enumerate(quest.deck()):
            draw_card(screen, quest.card(card), slot * 32, 11, 0)
        self.draw_cards()

    def draw_cards(self) -> None:
        quest, screen, first = self.quest, self.screen, self.index // 5 * 5
        screen.erase(0, 53, 160, 65)
        for slot, card in enumerate(self.cards[first : first + 5]):
            draw_card(screen, quest.card(card), slot * 32, 53, 0)
            count = quest.owned(card) - quest.deck().count(card)
            text, color = (f"×{count}", colors.WHITE) if count else ("in use", colors.MIST)
            screen.text(text, slot * 32, 90, 32, color, CENTER)
        text = "Sort ◀ " + entry("quest/words", "sort")[self.order] + " ▶"
        screen.text(text, 4, 108, 100, colors.SKY)
        screen.text(f"{first // 5 + 1}/{(len(self.cards) + 4) // 5}", 120, 108, 36, colors.MIST, 2)

    def point_at(self) -> None:
        screen, row = self.screen, self.row
        screen.fill(0, 49, 160, 2, colors.SLATE)
        screen.fill(self.slot * 32 + 2, 49, 28, 2, colors.GOLD)  # the card that a swap replaces
        if row == 2:
            screen.cursor(2, 107, 100, 10)
        else:
            screen.cursor((self.index % 5 if row else self.slot) * 32, 11 + 42 * row, 32, 36)
        screen.show()
        card = self.cards[self.index] if row else self.quest.deck()[self.slot]
        text = f"{entry('quest/cards', card)[0]} · strength {self.quest.value(card) >> 8}"
        screen.erase(10, 99, 140, 9)
        screen.text(text, 10, 99, 140, colors.GOLD, CENTER)

    def move(self, x: int) -> None:
        if self.row == 0:
            self.slot = (self.slot + x) % 5
        elif self.row == 1:
            first, self.index = self.index // 5, (self.index + x) % len(self.cards)
            if first != self.index // 5:
                self.draw_cards()
        else:
            self.order, self.index = (self.order + x) % 6, 0
            self.cards.sort(key=self.value, reverse=True)
            self.draw_cards()

    def value(self, card: int) -> int:
        first = self.quest.card(card)[self.order] if self.order < 5 else 0
        return first << 16 | self.quest.value(card)

    def press(self, key: int) -> None:
        quest, console = self.quest, self.console
        x, y = step(key)
        if key == SELECT:
            console.sound("hint")
            quest.use(quest.best([]))
            self.draw_deck()
        elif key == A and self.row == 1:
            deck = quest.deck()
            deck[self.slot] = self.cards[self.index]
            if quest.use(deck):
                console.sound("place")
                self.row = 0
                self.draw_deck()
            else:
                console.sound("refuse")
        else:
            console.sound("move")
            if x or key == A and self.row == 2:
                self.move(x or 1)
            else:
                self.row = (self.row + (y or 1)) % 3


def run(console: Console, quest: Campaign) -> str:
    console.screen.clear()
    table = Table(console, quest)
    table.draw_deck()
    row = -1
    while True:
        table.point_at()
        if row != table.row:
            row = table.row
            console.screen.bar(entry("quest/words", "deck")[row])
        key = console.key()
        if key in (B, START):
            console.sound("back")
            return ""
        table.press(key)
        if key in (A, SELECT):
            quest.save(console.saves, False)
