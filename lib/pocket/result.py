"""The result of a deal: who won, each score and how it came about."""

from __future__ import annotations

from pocket import colors, scores
from pocket.buttons import SELECT, START, A, B, step
from pocket.headline import headline
from pocket.screen import CENTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.runner import Runner


def show(console: Console, runner: Runner, prompts: str) -> int:
    """Return A or B, whichever closes it."""
    match, screen = runner.match, console.screen
    winners = match.winners() if match.is_over() else match.game.winners()
    mood, title = headline(runner, winners)
    console.skipping = False
    console.sound(("win", "lose", "draw", "gain")[mood])
    console.glow((colors.GOLD, colors.RED, colors.SKY, colors.GREEN)[mood], 31)
    totals = match.standings() if match.deals else match.game.scores()
    seats = sorted(range(len(totals)), key=lambda seat: (seat not in winners, -totals[seat], seat))
    row = seats.index(runner.view.home)
    while True:
        screen.clear()
        screen.picture("ui/banner", mood, 0)
        screen.text(title, 4, 25, 152, colors.GOLD, CENTER)
        screen.text("▲▼" * (len(seats) > 2), 144, 25, 15, colors.MIST)
        height = scores.draw(runner, seats, winners)
        screen.bar(prompts + "  Select Table")
        console.hold()
        console.pause_wanted = False
        while True:
            if len(seats) > 2:  # there is room for one seat's arithmetic at a time
                screen.cursor(2, scores.TOP + row * height, 156, height)
                screen.fill(2, 90, 156, 9, colors.NIGHT)
                screen.text(runner.view.explain(seats[row]), 5, 90, 150, colors.SKY, CENTER)
            key = console.key()
            if key in (A, B, START):
                console.sound("back" if key == B else "confirm")
                console.glow()
                return B if key == B else A
            if key == SELECT:
                break
            row = (row + step(key)[1]) % len(seats)
        runner.view.draw()
        screen.bar("Ⓐ Back to the result")
        console.key()
