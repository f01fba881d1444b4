"""The spells learned so far, and which of them to carry."""

from __future__ import annotations

from games.masters.quest import state
from games.masters.quest.world import Rival, holders
from pocket import colors
from pocket.assets import entry
from pocket.buttons import START, A, B, step
from pocket.dialog import page
from pocket.screen import CENTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.quest.campaign import Campaign
    from pocket.console import Console


def run(console: Console, quest: Campaign) -> str:
    screen, data = console.screen, quest.data
    lines = [entry("masters/spells", spell) for spell in range(8)]
    rival = Rival(data[state.RIVAL])
    rivals: dict[int, str] = {}
    page(screen, "Spells", "Ⓐ Make first choice   Ⓑ Done")
    text = f"Spells allowed at {rival.region}: {rival.count}"
    screen.text(text, 5, 107, 150, colors.MIST, CENTER)
    index, key = quest.spells(1)[0], A
    while True:
        if key == A:
            spells = quest.spells(2)
            for spell in range(8):
                x, y = 3 + spell % 2 * 78, 17 + spell // 2 * 16
                screen.fill(
                    x, y, 76, 14, colors.BLUE if spell in spells[: rival.count] else colors.INK
                )
                if data[state.KNOWN] >> spell & 1:
                    screen.sprite("masters/spells", spell, x + 2, y + 1)
                    screen.text(lines[spell][0], x + 17, y + 3, 40)
                else:
                    screen.text("· · ·", x + 17, y + 3, 40, colors.SLATE)
                if spell in spells:
                    screen.text(("1st", "2nd")[spells.index(spell)], x + 57, y + 3, 18, colors.GOLD)
        screen.cursor(3 + index % 2 * 78, 17 + index // 2 * 16, 76, 14)
        if not rivals:
            screen.show()  # since the holders take a moment to find
            rivals = holders(4)
        known, text = data[state.KNOWN] >> index & 1, lines[index][1]
        if not known:
            text = "Learn it by beating¶" + rivals[index]
        screen.fill(5, 84, 150, 20, colors.NIGHT)
        screen.paragraph(text, 5, 84, 150, 2, colors.WHITE if known else colors.MIST, CENTER)
        key = console.key()
        if key in (B, START):
            console.sound("back")
            return ""
        console.sound("move" if key != A else "spell" if known else "refuse")
        if key == A:
            quest.carry(index)
            quest.save(console.saves, False)
        x, y = step(key)
        index = ((index ^ abs(x)) + 2 * y) % 8
