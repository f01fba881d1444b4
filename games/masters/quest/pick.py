"""Choosing a prize, and the stage on which prizes are shown."""

from __future__ import annotations

from games.masters.cards import draw_card
from games.masters.quest.story import header
from pocket import colors
from pocket.assets import entry
from pocket.buttons import SELECT, A, B, step
from pocket.screen import CENTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.quest.campaign import Campaign
    from pocket.console import Console
    from pocket.screen import Screen


def stage(screen: Screen, title: str, side: int) -> None:
    """Start a screen for the player's gains (side 0) or the rival's. It is clear from y = 67."""
    screen.clear()
    header(screen, title)
    screen.picture("quest/stage", side, 12)


def place(slot: int, count: int) -> tuple[int, int]:
    """Five cards touch, so they are staggered, or their numbers would run together."""
    if count == 5:
        return slot * 32, 26 - slot % 2 * 10
    return 83 - 19 * count + 38 * slot, 21


def pick(console: Console, quest: Campaign, cards: list[int], count: int) -> list[int]:
    """The player's choice from five cards, which are listed strongest first."""
    screen = console.screen
    stage(screen, f"Choose {count} of their cards", 0)
    screen.bar(
        "Ⓐ Take   Ⓑ Put back   Select Hint" if count > 1 else "◀▶ Choose   Ⓐ Take   Select Hint"
    )
    for slot, card in enumerate(cards):
        x, y = place(slot, 5)
        draw_card(screen, quest.card(card), x, y, 1)
        text = f"×{quest.owned(card)}" if quest.owned(card) else "New!"
        screen.text(text, x, 70, 32, colors.MIST if quest.owned(card) else colors.GREEN, CENTER)
    text = f"The weakest in your deck: {min(map(quest.value, quest.deck())) >> 8}"
    screen.text(text, 5, 100, 150, colors.MIST, CENTER)
    taken: list[int] = []
    slot = 0
    while len(taken) < count:
        x, y = place(slot, 5)
        screen.cursor(x, y, 32, 36)
        screen.erase(5, 87, 150, 9)
        text = f"{entry('quest/cards', cards[slot])[0]} · strength {quest.value(cards[slot]) >> 8}"
        screen.text(text, 5, 87, 150, colors.GOLD, CENTER)
        key = console.key()
        if key == A and slot not in taken:
            taken.append(slot)
            console.sound("take")
            draw_card(screen, quest.card(cards[slot]), x, y, 0)
        elif key == B and taken:
            slot = taken.pop()
            console.sound("back")
            x, y = place(slot, 5)
            draw_card(screen, quest.card(cards[slot]), x, y, 1)
        else:
            console.sound("refuse" if key in (A, B) else "move")
            slot = (slot + step(key)[0]) % 5
        if key in (A, SELECT):  # on to the strongest that is left
            slot = min(index for index in range(5) if index not in taken)
    return [cards[slot] for slot in taken]
