"""The last page."""

from __future__ import annotations

from games.masters.quest.story import backdrop
from pocket import colors
from pocket.buttons import START, A, B
from pocket.screen import CENTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.quest.campaign import Campaign
    from pocket.console import Console


def run(console: Console, quest: Campaign) -> str:
    screen = console.screen
    console.sound("ending")
    console.glow(colors.GOLD, 31)
    backdrop(screen, 16)
    text = f"Duels: {quest.duels()} · Cards: {len(quest.collection())} of 80"
    screen.text(text, 5, 54, 150, colors.GOLD, CENTER)
    text = "The river runs both ways, and everyone on it wants a rematch.¶¶Especially the goose."
    screen.paragraph(text, 5, 70, 150, 4, colors.SAND, CENTER)
    screen.bar("Ⓐ Play on")
    while console.key() not in (A, B, START):
        pass
    console.glow()
    return ""
