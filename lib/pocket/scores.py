"""The table of scores on the result screen, best first."""

from __future__ import annotations

from micropython import const

from pocket import colors
from pocket.screen import CENTER, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.runner import Runner

TOP = const(35)


def draw(runner: Runner, seats: list[int], winners: list[int]) -> int:
    """Draw a row a seat, and return a row's height."""
    match, view = runner.match, runner.view
    screen, count = view.screen, len(seats)
    height = 29 if count == 2 else min(17, 54 // count)
    scores, totals = match.game.scores(), match.standings()
    several = match.deals or not match.is_over()
    for row, seat in enumerate(seats):
        y = TOP + row * height
        color = colors.GOLD if seat in winners else colors.WHITE
        if count == 2:
            screen.panel(2, y + 2, 156, 28, colors.GOLD if seat in winners else colors.SLATE)
            screen.text(view.explain(seat), 5, y + 18, 150, colors.SKY, CENTER)
            y += 7
        else:
            screen.fill(2, y, 156, height, colors.NIGHT if row & 1 else colors.INK)
            y += (height - 7) // 2
        mark = 0 if seat in winners else 1 if seat in runner.people else 2
        screen.sprite("ui/marks", mark, 8, y - 1)
        screen.text(view.names[seat], 20, y, 56, color)
        screen.text(str(scores[seat]), 76 if several else 127, y, 24, color, RIGHT)
        if several:
            screen.text(f"total {totals[seat]}", 101, y, 50, colors.MIST, RIGHT)
    screen.paragraph(view.verdict(), 5, 97 if count == 2 else 99, 150, 2, colors.WHITE, CENTER)
    return height
