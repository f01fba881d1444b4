"""The animations of Dice: the roll for the primaries, and each kind of move."""

from __future__ import annotations

from games.dice.arena import DROPPED, ELEMENTS, TRAY_Y, Arena, place
from games.dice.contest import show_contest
from games.dice.throws import tumble
from games.dice.turns import AIM, PRIMARY
from pocket import colors
from pocket.contract import NOBODY
from pocket.screen import CENTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.contract import Event


def opening(view: Arena) -> None:
    """Each mage rolls all four dice, and the highest names the primary."""
    screen, seen = view.screen, view.seen
    primaries = seen.primaries
    seen.primaries = bytearray(b"\4" * seen.players)  # this copy learns them as they are rolled
    screen.clear("dice/arena")
    screen.bar("Ⓐ Skip   Start Pause")
    screen.text("Roll for a primary", 30, 28, 100, colors.GOLD, CENTER)
    for seat in range(seen.players):
        view.draw_plate(seat)
    for seat, name in enumerate(view.names):
        side = view.rank(seat) % 2
        view.sides = (seat, seat)
        view.say(name + " rolled all four dice…")
        view.console.wait()
        view.draw_mage(side, True)
        view.clear_tray(side)
        numbers = list(seen.opening[4 * seat : 4 * seat + 4])
        tumble(view, side, numbers, TRAY_Y, 7)
        seen.primaries[seat] = best = primaries[seat]
        for index, number in enumerate(numbers):
            if index != best:
                screen.sprite("dice/dice", DROPPED + number, place(side, index, 4), TRAY_Y)
        view.draw_mage(side)
        view.console.wait()
        view.draw_plate(seat)
        view.console.wait()
        element = ELEMENTS[best]
        view.say(f"{name} became a mage of {element}.¶{element} dice roll twice.", colors.GOLD)
        view.console.sound("special")
        view.console.wait(45)


def show_move(view: Arena, events: list[Event]) -> None:
    console, event = view.console, events[0]
    name = view.names[event[1]]
    view.screen.bar("Ⓐ Skip   Start Pause")
    console.sound("confirm")
    console.wait()
    if event[0] == PRIMARY:
        view.draw_plate(event[1])
        view.draw_mage(0, True)
        view.say(f"{name} chose {ELEMENTS[event[2]]}.", colors.GOLD)
        console.wait(24)
    elif event[0] == AIM:
        view.draw_turn()
        other = view.names[event[2]].replace("You", "you")
        view.say(f"{name} challenged {other}!", colors.GOLD)
        console.wait(30)
    elif len(events) > 1:
        show_contest(view, events[1:])
    else:
        view.draw_tray(view.sides.index(event[1]))
        console.wait()
        view.say_turn()
        return
    if view.seen.turn == NOBODY:
        view.draw()
    else:
        view.draw_turn()
