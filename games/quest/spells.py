"""The choice of the spells to carry."""

from __future__ import annotations

from micropython import const

from games.quest.world import SPELLS, SPELLS_FIELD, address, holders
from pocket.core.assets import entry
from pocket.device.buttons import START, A, B
from pocket.draw import colors
from pocket.draw.screen import CENTER, END
from pocket.ui.cursor import Cursor
from pocket.ui.dialogs import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.campaign import Campaign
    from games.quest.world import Rival
    from pocket.console import Console
    from pocket.draw.screen import Screen

_SPELL_WIDTH = const(76)
_SPELL_HEIGHT = const(14)
_SPELL_TEXT_Y = const(84)


def run(console: Console, campaign: Campaign) -> None:
    screen, rival = console.screen, campaign.opponent()
    page(screen, "Spells", "Ⓐ Make first choice   Ⓑ Done")
    text = f"Spells allowed at {rival.home}: {rival.spells_allowed}"
    screen.text(text, 5, 107, 150, colors.MIST, CENTER)
    _draw_spells(screen, campaign, rival)
    screen.show()  # since the teachers take a moment to find
    teachers = holders(SPELLS_FIELD)

    def show(spell: int) -> None:
        x, y = _spell_place(spell)
        screen.cursor(x, y, _SPELL_WIDTH, _SPELL_HEIGHT)
        text, color = entry("masters/spells", spell)[1], colors.WHITE
        if not campaign.knows(spell):
            text, color = "Learn it by beating¶" + address(teachers[spell]), colors.MIST
        screen.fill(5, _SPELL_TEXT_Y, 150, 20, colors.NIGHT)
        screen.paragraph(text, 5, _SPELL_TEXT_Y, 150, 2, color, CENTER)

    cursor = Cursor(console, SPELLS, 2, campaign.spells[0])
    while cursor.ask(show, (A, B, START)) == A:
        console.sound("spell" if campaign.knows(cursor.index) else "refuse")
        campaign.prefer(cursor.index)
        campaign.save(console.saves, False)
        _draw_spells(screen, campaign, rival)
    console.sound("back")


def _draw_spells(screen: Screen, campaign: Campaign, rival: Rival) -> None:
    chosen, carried = campaign.spells, rival.carried(campaign.spells)
    for spell in range(SPELLS):
        x, y = _spell_place(spell)
        color = colors.BLUE if spell in carried else colors.INK
        screen.fill(x, y, _SPELL_WIDTH, _SPELL_HEIGHT, color)
        if campaign.knows(spell):
            screen.sprite("masters/spells", spell, x + 2, y + 1)
            screen.text(entry("masters/spells", spell)[0], x + 17, y + 3, 40)
        else:
            screen.text("· · ·", x + 17, y + 3, 40, colors.SLATE)
        if spell in rival.banned:
            screen.text("Banned", x + 43, y + 3, 32, colors.ORANGE, END)
        elif spell in chosen:
            screen.text(("1st", "2nd")[chosen.index(spell)], x + 57, y + 3, 18, colors.GOLD)


def _spell_place(spell: int) -> tuple[int, int]:
    return 3 + spell % 2 * (_SPELL_WIDTH + 2), 17 + spell // 2 * (_SPELL_HEIGHT + 2)
