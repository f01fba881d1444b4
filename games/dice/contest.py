"""Shows a contest of Dice: the throws, the blow, and what it earned."""

from __future__ import annotations

from micropython import const

from games.dice.arena import Arena
from games.dice.rules import EARNED
from games.dice.throws import throw
from pocket import colors
from pocket.assets import entry
from pocket.contract import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.contract import Event

_BURST = const(20)  # a frame of dice/mages


def _outcome(view: Arena, event: Event) -> None:
    _, winner, total, other = event
    high, low = max(total, other), min(total, other)
    if winner == NOBODY:
        view.say(f"{high} against {low}.¶A tie scores nothing.")
    else:
        text = f"{view.names[winner]} won the contest!¶{high} - {low} = {high - low} VP"
        view.say(text, colors.GOLD)


def show_contest(view: Arena, events: list[Event]) -> None:
    """Both throws, each with its spell; the blow; and what it earned."""
    console, screen = view.console, view.screen
    screen.erase(30, 28, 100, 9)
    console.wait()
    for role in (0, 1):
        event = events[role]
        side = view.sides.index(event[1])
        mask = 0
        for index in range(2, len(event), 3):
            mask |= 1 << event[index]
        view.say(view.names[event[1]] + " " + entry("dice/spells", mask)[role])
        console.wait()
        view.draw_mage(side, True)
        console.wait()
        throw(view, event, 6)
        console.wait(18)
    winner = events[2][1]
    if winner != NOBODY:
        side = view.sides.index(winner)
        # The floater is filled from the canvas, so the spell is drawn and at once drawn over.
        screen.fill(0, 96, 26, 17, colors.NIGHT)
        element = events[winner != events[0][1]][-3]  # of the winner's last die
        screen.sprite("dice/bolts", element + 4 * side, 0, 96)
        screen.lift(0, 96, 26, 17)
        screen.floater.hidden = True
    _outcome(view, events[2])
    console.wait()
    if winner != NOBODY:
        screen.floater.x, screen.floater.y = 24 + 86 * side, 32
        screen.floater.hidden = False
        console.sound("spell")
        console.glide(122 - 110 * side, 34)
        screen.sprite("dice/mages", _BURST, 130 - 126 * side, 29)
        console.sound("hit")
        console.wait(5)
        view.draw_mage(1 - side)
        console.wait()
        view.draw_plate(winner)
    console.wait(40)
    for event in events[3:]:
        name = view.names[event[1]]
        if event[0] == EARNED:
            name = "Everyone" if view.seen.options["level"] else name
            view.say(f"{name} earned a die,¶and will now roll {event[2]}!", colors.GOLD)
        else:
            view.draw_plate(event[1])
            view.say(name + " fell two dice behind:¶knocked out!", colors.ORANGE)
        console.sound("gain" if event[0] == EARNED else "special")
        console.wait(45)


def draw_last(view: Arena, erase: bool = True) -> None:
    """The last contest as it ended."""
    events = view.seen.last
    view.face(events[0][1], events[1][1])
    if erase:
        view.screen.erase(0, 27, 160, 30)
    for side in (0, 1):
        view.draw_mage(side, erase=False)
        throw(view, events[side], 0)
    _outcome(view, events[2])
