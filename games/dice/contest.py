"""Shows a contest of Dice: the throws, the blow, and what it earned."""

from __future__ import annotations

from micropython import const

from games.dice.arena import DROPPED, TRAY_Y, Arena, place
from games.dice.rules import EARNED, FACES
from pocket import colors
from pocket.assets import entry
from pocket.contract import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.contract import Event

_BURST = const(20)  # a frame of dice/mages


def tumble(view: Arena, side: int, numbers: list[int], y: int, frames: int) -> None:
    """Roll a row of dice to these numbers; 0 is a gap. It shows faces in turn, not by chance."""
    screen = view.screen
    if frames:
        view.console.sound("roll")
    for left in range(frames, -1, -1):
        if left and view.console.skipping:
            continue
        screen.fill(2 + 80 * side, y - 1, 77, 16, colors.NIGHT)
        for index, number in enumerate(numbers):
            if number:
                face = list(FACES).index(number)
                face += (face + left * (index % 2 * 4 + 1)) % 6 - face % 6
                hop = (left + index) % 2 if left else 0
                screen.sprite("dice/dice", FACES[face], place(side, index, len(numbers)), y - hop)
        if frames:
            view.console.wait(2 if left else 10)


def _throw(view: Arena, event: Event, frames: int) -> None:
    """Show a seat's dice, their second rolls and the total. With no frames, all at once."""
    side = view.sides.index(event[1])
    firsts, seconds = list(event)[3::3], list(event)[4::3]
    view.clear_tray(side)
    tumble(view, side, firsts, TRAY_Y, frames)
    if any(seconds):
        tumble(view, side, seconds, TRAY_Y + 16, frames * 2 // 3)
    total = 0
    for index, first in enumerate(firsts):
        second = seconds[index]
        total += max(first, second)
        if second:
            x, y = place(side, index, len(firsts)), TRAY_Y + 16 * (second <= first)
            view.screen.sprite("dice/dice", DROPPED + min(first, second), x, y)
    if frames:
        view.console.wait(4)
    view.draw_total(side, total)


def _outcome(view: Arena, event: Event) -> None:
    _, winner, total, other = event
    high, low = max(total, other), min(total, other)
    if winner == NOBODY:
        view.say(f"{high} against {low}.¶A tie scores nothing.")
    else:
        view.say(
            f"{view.names[winner]} won the contest!¶{high} - {low} = {high - low} VP", colors.GOLD
        )


def show_contest(view: Arena, events: list[Event]) -> None:
    """Both throws, each with its spell; the blow; and what it earned."""
    console, screen = view.console, view.screen
    screen.erase(30, 27, 100, 9)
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
        _throw(view, event, 6)
        console.wait(18)
    winner = events[2][1]
    if winner != NOBODY:
        side = view.sides.index(winner)
        # The floater is filled from the canvas, so the spell is drawn and at once drawn over.
        screen.fill(0, 96, 26, 17, colors.NIGHT)
        screen.sprite("dice/bolts", events[winner != events[0][1]][-3] + 4 * side, 0, 96)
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
        _throw(view, events[side], 0)
    _outcome(view, events[2])
