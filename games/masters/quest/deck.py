"""The deck builder. A card is swapped for a card, so the deck is always a playable five."""

from __future__ import annotations

from games.masters.quest.shelf import Shelf
from pocket.assets import entry
from pocket.buttons import SELECT, START, A, B, step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.quest.campaign import Campaign
    from pocket.console import Console


def run(console: Console, quest: Campaign) -> str:
    console.screen.clear()
    view = Shelf(console.screen, quest)
    view.draw()
    row, shown, text = 0, -1, ""
    while True:
        view.point_at(row, text)
        if row != shown:
            console.screen.show()
            console.screen.bar(entry("quest/words", "deck")[row])
        key, shown, text = console.key(), row, ""
        if key == B and row == 1:
            console.sound("back")
            row = 0
            continue
        if key in (B, START):
            console.sound("back")
            return ""
        if key == SELECT or key == A and row == 1:
            deck = quest.deck()
            deck[view.slot] = view.cards[view.index]
            if quest.use(quest.best([]) if key == SELECT else deck):
                console.sound("place")
                quest.save(console.saves, False)
                view.draw()
                row = 0
            else:
                console.sound("refuse")
                text = "You have no spare copy"
            continue
        console.sound("move")
        x, y = step(key)
        if y or key == A and row == 0:
            row = (row + (y or 1)) % 3
        elif row == 0:
            view.slot = (view.slot + x) % 5
        elif row == 1:
            first, view.index = view.index // 4, (view.index + x) % len(view.cards)
            if first != view.index // 4:
                view.draw_cards()
        else:
            view.sort((view.order + (x or 1)) % 6)
            view.draw_cards()
