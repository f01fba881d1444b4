"""Before the first contest, every mage rolls all four dice, and the highest names the primary."""

from __future__ import annotations

from games.dice.arena import DIMMED, WATCHING, Arena
from games.dice.pools import spell_name
from pocket.core.rules import HIDDEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.dice.rules import Game


def show(table: Arena, seen: Game) -> None:
    table.clear()
    table.screen.bar(WATCHING)
    table.heading("Roll for a primary")
    seats = sorted(range(seen.players), key=lambda seat: (table.place(seat), seat))
    for seat in seats:
        table.draw_plate(seen, seat, HIDDEN)
    for first in range(0, seen.players, 2):
        _roll(table, seen, seats[first : first + 2])


def _roll(table: Arena, seen: Game, seats: list[int]) -> None:
    """One mage on each side."""
    console = table.console
    table.say("The highest of the four dice¶is a mage's primary…")
    for side, seat in enumerate(seats):
        console.wait()
        table.pose(side, seat, HIDDEN, casting=True)
    table.tumble([seen.opening[seat] for seat in seats], 0, turns=6)
    console.wait(8)
    table.say("")
    for side, seat in enumerate(seats):
        primary, numbers = seen.primaries[seat], seen.opening[seat]
        table.draw_dice(side, [n if n == max(numbers) else DIMMED + n for n in numbers])
        table.pose(side, seat, primary)
        console.wait()
        table.draw_plate(seen, seat, primary)
        console.wait()
        word = spell_name(1 << primary)
        table.say_side(side, seat, f"{table.names[seat]} will roll {word} twice")
        console.wait()
    console.sound("special")
    console.wait(30)
