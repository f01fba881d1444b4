"""The collection book: every card, whether it is owned, and who holds it."""

from __future__ import annotations

from games.masters.cards import draw_card
from games.masters.quest import state
from games.masters.quest.story import header
from games.masters.quest.world import Rival, holders
from pocket import colors
from pocket.assets import entry
from pocket.buttons import START, B, step
from pocket.screen import CENTER, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.quest.campaign import Campaign
    from pocket.console import Console


def run(console: Console, quest: Campaign) -> str:
    """A page has two tiers of one element, a row each."""
    screen, data = console.screen, quest.data
    _draw(console, quest, 0)
    screen.show()  # since the holders take a moment to find
    rivals = holders(3)
    taken = {data[index + 1]: data[index] for index in range(state.HELD, len(data), 2)}
    card = first = 0
    while True:
        if first != card // 8 * 8:
            first = card // 8 * 8
            _draw(console, quest, first)
        screen.cursor(10 + card % 4 * 36, 17 + card % 8 // 4 * 39, 32, 36)
        count = quest.owned(card)
        screen.fill(0, 98, 160, 19, colors.NIGHT)
        screen.text(entry("quest/cards", card)[0] + " " + "★" * (card % 16 // 4 + 1), 4, 98, 100)
        text, color = (f"Owned: {count}", colors.GREEN) if count else ("Missing", colors.MIST)
        screen.text(text, 104, 98, 52, color, RIGHT)
        text, color = "Held by " + rivals[card], colors.SKY
        if card in taken:
            rival = Rival(taken[card])
            text, color = f"Lost to {rival.name}, {rival.region}", colors.ORANGE
        screen.text(text, 1, 108, 158, color, CENTER)
        key = console.key()
        if key in (B, START):
            console.sound("back")
            return ""
        console.sound("move")
        x, y = step(key)
        if not 0 <= card % 4 + x < 4:  # over the edge, on to the next page
            x *= 5
        card = (card + x + 4 * y) % 80


def _draw(console: Console, quest: Campaign, first: int) -> None:
    screen = console.screen
    screen.clear("quest/book")
    name = entry("quest/words", "element")[first // 16]
    text = f"{name} {first // 8 % 2 + 1}/2 · {len(quest.collection())} of 80 owned"
    header(screen, text)
    screen.bar("✚ Browse   Ⓑ Back")
    for slot in range(8):
        x, y = 10 + slot % 4 * 36, 17 + slot // 4 * 39
        if quest.owned(first + slot):
            draw_card(screen, quest.card(first + slot), x, y, 0)
        else:
            screen.sprite("quest/missing", first + slot, x + 6, y + 8)
