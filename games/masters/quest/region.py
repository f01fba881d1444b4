"""A region and its three rivals."""

from __future__ import annotations

from games.masters.quest import state
from games.masters.quest.story import backdrop, portrait, tell
from games.masters.quest.world import Rival
from pocket import colors
from pocket.buttons import START, A, B, step
from pocket.contract import LEVELS
from pocket.screen import CENTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.quest.campaign import Campaign
    from pocket.console import Console


def run(console: Console, quest: Campaign) -> str:
    screen, data = console.screen, quest.data
    region, slot = divmod(data[state.RIVAL], 3)
    last = data[state.BEATEN]
    rivals = [Rival(index) for index in range(region * 3, min(region * 3 + 3, last + 1))]
    backdrop(screen, region)
    text = "Rules: " + (rivals[0].rules or "the higher number flips")
    screen.text(text, 1, 46, 158, colors.MIST, CENTER)
    for index in range(region * 3, region * 3 + 3):
        x = 13 + index % 3 * 48
        portrait(screen, index + 3 if index <= last else -1, x, 57)
        if index < last:
            screen.sprite("quest/marks", 3, x + 26, 80)
    screen.bar("Ⓐ Challenge   Start Menu   Ⓑ Map")
    while True:
        rival = rivals[slot]
        data[state.RIVAL] = rival.index
        screen.cursor(13 + slot * 48, 57, 38, 38)
        screen.erase(0, 98, 160, 19)
        text = rival.name + (" · Boss · " if slot == 2 else " · ") + LEVELS[rival.level]
        screen.text(text, 1, 98, 158, colors.GOLD, CENTER)
        if count := len(quest.held(rival.index)):
            screen.text(f"Holds {count} of your cards", 1, 108, 158, colors.ORANGE, CENTER)
        else:
            count = sum(not quest.owned(card) for card in set(rival.deck))
            text = f"New cards to win: {count}" if count else "You have all their cards"
            screen.text(text, 1, 108, 158, colors.WHITE if count else colors.MIST, CENTER)
        key = console.key()
        if key in (B, START):
            console.sound("back" if key == B else "confirm")
            return "map" if key == B else "menu"
        if key == A:
            console.sound("boss" if slot == 2 else "confirm")
            if not quest.held(rival.index):  # else you have met, and are back for your cards
                text = "again " if rival.index < last else "meet "
                tell(console, quest, region, text + rival.name)
            return "terms"
        if step(key)[0]:
            console.sound("move" if len(rivals) > 1 else "refuse")
            slot = (slot + step(key)[0]) % len(rivals)
