"""The pause menu's page on this match: how it is scored, and each rule in force with its badge."""

from __future__ import annotations

from micropython import const

from games.masters.rules import RULES
from pocket.core.assets import entry
from pocket.draw import colors
from pocket.draw.screen import CENTER, LINE
from pocket.ui.dialogs import acknowledge, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game
    from games.masters.table import MastersTable

_TOP = const(18)
_RULES_Y = const(41)


def show(table: MastersTable, seen: Game) -> None:
    screen, options = table.screen, seen.options
    title = "One leg" if options["legs"] == 1 else f"Leg {seen.leg + 1} of 2"
    page(screen, title if seen.leg < options["legs"] else "Sudden death", "Ⓑ Back")
    counted = "The unplayed card scores too." if options["count"] else "Cards on the board score."
    screen.text(counted, 2, _TOP, 156, colors.SKY, CENTER)
    legs = f"{table.names[0]} went first."
    if seen.leg == 1 < options["legs"]:
        legs = f"Leg 1: {table.totals[table.left]} to {table.totals[1 - table.left]}, carried over."
    screen.text(legs, 2, _TOP + LINE, 156, colors.SKY, CENTER)
    names = seen.in_force()
    for row, name in enumerate(names):
        y = _RULES_Y + row * (LINE + 1)
        screen.sprite("masters/badges", RULES.index(name), 2, y)
        x = 15 + screen.text(name, 12, y, 40, colors.GOLD)
        screen.text(entry("masters/rules", name)[0], x + 1, y, 158 - x)
    if not names:
        screen.text("The higher number wins.", 2, _RULES_Y, 156, colors.WHITE, CENTER)
    acknowledge(table.console)
