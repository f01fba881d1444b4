"""A page of the pause menu: the circle of the dice, and those bonuses that this match has."""

from __future__ import annotations

from micropython import const

from games.dice.arena import FIRST_BONUS, Arena
from games.dice.pools import BONUSES, SHIELD
from pocket.draw.screen import LINE
from pocket.ui.messages import PAGE_TOP, acknowledge, page

_CIRCLE = const(14)  # a frame of dice/strips
_BONUSES_Y = const(38)


def show(table: Arena, options: dict[str, int], title: str) -> None:
    screen, y = table.screen, _BONUSES_Y
    page(screen, title, "Ⓑ Back")
    screen.picture("dice/strips", _CIRCLE, PAGE_TOP)
    screen.bar("Each beats the next, 2 times in 3", PAGE_TOP + LINE - 1)
    for index, spell in enumerate(sorted(BONUSES)):
        if options["hp" if spell >> SHIELD else "blends"]:
            screen.picture("dice/strips", FIRST_BONUS + index, y)
            y += LINE
    acknowledge(table.console)
    table.console.sound("back")
