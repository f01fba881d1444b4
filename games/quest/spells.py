"""The choice of the spells to carry."""

from __future__ import annotations

from micropython import const

from games.masters.cards import spell_name
from games.masters.pieces import SPELLS
from games.quest import draw
from games.quest.world import MOST_SPELLS, address, teachers
from pocket.core.assets import entry
from pocket.device.buttons import START, A, B
from pocket.draw import colors
from pocket.draw.screen import LINE
from pocket.ui.cursor import Cursor
from pocket.ui.messages import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.quest.campaign import Campaign
    from games.quest.world import Rival
    from pocket.console import Console
    from pocket.draw.screen import Screen

_COLUMNS = const(2)
_GRID_X = const(3)
_GRID_Y = const(17)
_SPELL_WIDTH = const(76)
_SPELL_HEIGHT = const(14)
_NAME_X = const(17)  # in a spell's box
_NAME_WIDTH = const(40)
_TEXT_Y = const(3)
_MARGIN = const(5)
_ABOUT_Y = const(84)
_ALLOWED_Y = const(107)


def run(console: Console, campaign: Campaign) -> None:
    screen, rival = console.screen, campaign.opponent()
    page(screen, "Spells", "Ⓐ Make first choice   Ⓑ Done")
    text = f"Spells allowed at {rival.home}: {rival.spells_allowed}"
    draw.write(screen, text, _ALLOWED_Y, colors.MIST)
    _draw_spells(screen, campaign, rival)
    console.show()
    taught_by = teachers()

    def show(spell: int) -> None:
        x, y = _place(spell)
        screen.cursor(x, y, _SPELL_WIDTH, _SPELL_HEIGHT)
        if spell in campaign.spells:
            text, color = entry("masters/spells", spell)[1], colors.WHITE
        else:
            text, color = "Learn it by beating¶" + address(taught_by[spell]), colors.MIST
        draw.blank(screen, _ABOUT_Y, 2 * LINE)
        draw.write(screen, text, _ABOUT_Y, color, 2, _MARGIN)

    cursor = Cursor(console, SPELLS, _COLUMNS, campaign.spells[0])
    while cursor.ask(show, (A, B, START)) == A:
        console.sound("spell" if cursor.index in campaign.spells else "refuse")
        campaign.prefer(cursor.index)
        campaign.save(console.saves, False)
        _draw_spells(screen, campaign, rival)
    console.sound("back")


def _draw_spells(screen: Screen, campaign: Campaign, rival: Rival) -> None:
    chosen, carried = campaign.spells[:MOST_SPELLS], rival.carried(campaign.spells)
    for spell in range(SPELLS):
        x, y = _place(spell)
        color = colors.BLUE if spell in carried else colors.INK
        screen.fill(x, y, _SPELL_WIDTH, _SPELL_HEIGHT, color)
        name, color = "· · ·", colors.SLATE
        if spell in campaign.spells:
            screen.sprite("masters/spells", spell, x + 2, y + 1)
            name, color = spell_name(spell), colors.WHITE
        left, right, y = x + _NAME_X, x + _SPELL_WIDTH - 1, y + _TEXT_Y
        screen.text(name, left, y, _NAME_WIDTH, color)
        if spell in chosen:
            left += _NAME_WIDTH
            screen.text(("1st", "2nd")[chosen.index(spell)], left, y, right - left, colors.GOLD)


def _place(spell: int) -> tuple[int, int]:
    row, column = divmod(spell, _COLUMNS)
    return _GRID_X + column * (_SPELL_WIDTH + 2), _GRID_Y + row * (_SPELL_HEIGHT + 2)
