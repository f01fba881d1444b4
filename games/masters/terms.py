"""The pause menu's page on this match: how it is scored, and each rule in force with its badge."""

from __future__ import annotations

from micropython import const

from games.masters.cards import amends
from games.masters.rules import RULE_OPTIONS, RULES
from pocket.core.assets import entry
from pocket.draw import colors
from pocket.draw.screen import CENTER, LINE
from pocket.ui.messages import acknowledge, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game
    from games.masters.table import MastersTable

_LEFT = const(2)
_WIDTH = const(156)
_TOP = const(18)
_RULES_Y = const(41)
_NAME_X = const(12)  # after a rule's badge
_NAME_WIDTH = const(40)
_GAP = const(4)


def show(table: MastersTable, seen: Game) -> None:
    screen, options = table.screen, seen.options
    title = "One leg" if options["legs"] == 1 else f"Leg {seen.leg + 1} of 2"
    page(screen, title if seen.leg < options["legs"] else "Sudden death", "Ⓑ Back")
    counted = "The unplayed card scores too." if options["count"] else "Cards on the board score."
    screen.text(counted, _LEFT, _TOP, _WIDTH, colors.SKY, CENTER)
    legs = amends(seen) if options["fair"] else f"{table.names[0]} went first."
    if seen.leg == 1 < options["legs"]:
        legs = f"Leg 1: {table.totals[table.left]} to {table.totals[1 - table.left]}, carried over."
    screen.text(legs, _LEFT, _TOP + LINE, _WIDTH, colors.SKY, CENTER)
    own, theirs = seen.in_force(table.left), seen.in_force(1 - table.left)
    in_force = sorted(set(own + theirs))
    for row, rule in enumerate(in_force):
        y = _RULES_Y + row * (LINE + 1)
        screen.sprite("masters/badges", rule, _LEFT, y)
        x = _NAME_X + screen.text(RULES[rule], _NAME_X, y, _NAME_WIDTH, colors.GOLD) + _GAP
        [effect] = entry("masters/rules", RULE_OPTIONS[rule])
        if (rule in own) != (rule in theirs):
            effect = "only for " + table.names[table.left ^ (rule in theirs)]
        screen.text(effect, x, y, _LEFT + _WIDTH - x)
    if not in_force:
        screen.text("The higher number wins.", _LEFT, _RULES_Y, _WIDTH, colors.WHITE, CENTER)
    acknowledge(table.console)
