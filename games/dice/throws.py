"""Rolls dice in a tray."""

from __future__ import annotations

from games.dice.arena import DROPPED, TRAY_Y, Arena, place
from games.dice.pools import FACES
from pocket import colors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.contract import Event


def tumble(view: Arena, side: int, numbers: list[int], y: int, frames: int) -> None:
    """Roll a row of dice to these numbers; 0 is a gap. It shows faces in turn, not by chance."""
    screen = view.screen
    if frames:
        view.console.sound("roll")
    for left in range(frames, -1, -1):
        if left and view.console.skipping:
            continue
        screen.fill(2 + 80 * side, y - 1, 77, 16, colors.PINE)
        for index, number in enumerate(numbers):
            if number:
                face = list(FACES).index(number)
                face += (face + left * (index % 2 * 4 + 1)) % 6 - face % 6
                hop = (left + index) % 2 if left else 0
                screen.sprite("dice/dice", FACES[face], place(side, index, len(numbers)), y - hop)
        if frames:
            view.console.wait(2 if left else 10)


def throw(view: Arena, event: Event, frames: int) -> None:
    """Show a seat's dice, their second rolls and the total. With no frames, all at once."""
    side = view.sides.index(event[1])
    firsts, seconds = list(event)[3::3], list(event)[4::3]
    view.draw_name(side)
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
