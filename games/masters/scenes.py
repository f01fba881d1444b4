"""The table's rarer animations, loaded when one is due: a spell, a pick and a replay."""

from __future__ import annotations

from micropython import const

from games.masters.rules import SLOTS, SPELL, SPELLS, TAKE
from games.masters.table import HAND
from pocket.core.assets import entry
from pocket.core.rules import NOBODY
from pocket.draw import colors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game
    from games.masters.table import MastersTable
    from pocket.core.rules import Event

_SPARKS = const(17)  # three frames, in both masters/cards and masters/hand


def show(table: MastersTable, before: Game, event: Event, after: Game) -> None:
    console = table.console
    if event[0] == TAKE:
        _, cell, card, _ = event
        x, y, _, _ = table.box(HAND + card)
        table.screen.lift(*table.box(cell))
        table.put(cell, table.look(after, cell))
        console.sound("take")
        console.wait(2)
        console.glide(x - 1, y)
        return
    _, _, spell, seat = event
    console.sound("spell")
    name = entry("masters/spells", spell)[0]
    table.status(after, f"{table.names[seat]}: {name}!")
    places = [
        place
        for place in range(HAND + 2 * SLOTS)
        if table.look(before, place) != table.look(after, place)
    ] or [HAND + card for card in before.hand(seat)]
    for step in range(6):
        for place in places:
            face, side, frames, edge = table.look(after if step > 2 else before, place)
            table.put(place, (face, side, frames + (_SPARKS + step % 3,), edge))
        console.wait(3)
    table.paint(after)
    console.wait(12)
    if seat != before.viewer:  # whoever cast it has just read about it
        page = spell if before.viewer == NOBODY else SPELLS + spell
        table.say(after, entry("masters/book", page)[0], colors.WHITE)
        console.wait(60)


def replay(table: MastersTable, seen: Game) -> None:
    """Show the latest turn again: its spell, and what its card did."""
    events = seen.last
    table.screen.cursor()
    table.prompt("Ⓐ Skip")
    if events[0][0] == SPELL:
        _, _, spell, seat = events[0]
        page = spell + SPELLS * (seat != seen.turn)
        table.say(seen, entry("masters/book", page)[0], colors.WHITE)
        table.console.wait(50)
        events = events[1:]
    if events:
        table.screen.cursor(*table.box(seen.latest))
        from games.masters import motion

        motion.replay(table, events, seen)
    if len(events) == 1:
        table.say(seen, "This card flipped nothing", colors.MIST)
        table.console.wait(30)
