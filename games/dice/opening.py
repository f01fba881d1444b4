"""The roll for the primaries, which is in memory only while it is shown."""

from __future__ import annotations

from micropython import const

from games.dice.scenes import tumble
from pocket.core.assets import entry
from pocket.core.rules import HIDDEN
from pocket.draw import colors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.dice.rules import Game
    from games.dice.table import DiceTable

_DIMMED = const(44)  # added to a frame of dice/dice


def show(table: DiceTable, seen: Game) -> None:
    """Each mage rolls all four dice, and the highest names the primary."""
    console = table.console
    table.screen.clear("dice/arena", table.cloth)
    table.screen.bar("Ⓐ Skip   Ⓢ Pause")
    table.heading("Roll for a primary")
    for seat in range(seen.players):
        table.draw_plate(seen, seat, known=False)
    for seat, name in enumerate(table.names):
        side, primary = table.place(seat) % 2, seen.primaries[seat]
        numbers = list(seen.opening[4 * seat : 4 * seat + 4])
        table.say(name + " rolled all four dice…")
        console.wait()
        table.figure(side, seat, HIDDEN, casting=True)
        table.fill(side)
        tumble(table, side, numbers, 0, 7)
        for element, number in enumerate(numbers):
            if element != primary:
                table.draw_die(side, element, len(numbers), _DIMMED + number)
        table.figure(side, seat, primary)
        console.wait()
        table.draw_plate(seen, seat)
        console.wait()
        word = entry("dice/spells", 1 << primary)[0]
        table.say(f"{name} became a mage of {word}.¶{word} dice roll twice.", colors.GOLD)
        console.sound("special")
        console.wait(45)
