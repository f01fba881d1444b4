"""The result of a deal: who won, each score and how it came about."""

from __future__ import annotations

from micropython import const

from pocket import colors
from pocket.buttons import SELECT, START, A, B, step
from pocket.screen import CENTER, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.runner import Runner

# Frames of ui/banner, and places in the tuples below.
_WON = const(0)
_LOST = const(1)
_DRAWN = const(2)
_GOING_ON = const(3)


def show(console: Console, runner: Runner, prompts: str) -> int:
    """Return A or B, whichever closes it."""
    match, screen = runner.match, console.screen
    winners = match.winners() if match.is_over() else match.game.winners()
    mood, title = _headline(runner, winners)
    console.skipping = False
    console.sound(("win", "lose", "draw", "gain")[mood])
    console.glow((colors.GOLD, colors.RED, colors.SKY, colors.GREEN)[mood], 31)
    seat, players = runner.view.home, len(match.levels)
    while True:
        screen.clear("ui/page")
        screen.picture("ui/banner", mood, 0)
        screen.text(title, 4, 25, 152, colors.GOLD, CENTER)
        height = _draw_scores(runner, winners)
        screen.bar(prompts + "  Select Table")
        for _ in range(8):  # presses meant for the last animation must not close the result
            console.skipping = False
            console.wait()
        console.pause_wanted = False
        while True:
            if players > 2:  # there is room for one seat's arithmetic at a time
                screen.cursor(2, 36 + seat * height, 156, height)
                screen.fill(2, 90, 156, 9, colors.NIGHT)
                screen.text(runner.view.explain(seat), 5, 90, 150, colors.SKY, CENTER)
            key = console.key()
            if key in (A, B, START):
                console.sound("back" if key == B else "confirm")
                console.glow()
                return B if key == B else A
            if key == SELECT:
                break
            seat = (seat + step(key)[1]) % players
        runner.view.draw()
        screen.bar("Ⓐ Back to the result")
        console.key()


def _headline(runner: Runner, winners: list[int]) -> tuple[int, str]:
    match, names, people = runner.match, runner.view.names, runner.people
    if not match.is_over():
        return _GOING_ON, f"After deal {match.deals + 1}"
    if len(winners) == len(names):
        return _DRAWN, "A draw"
    won = any(seat in winners for seat in people)
    if won and len(people) == 1:
        title = "You win!" if len(winners) == 1 else "You share the win!"
    elif len(winners) == 1:
        title = names[winners[0]] + " wins!"
    elif len(winners) == 2:
        title = f"{names[winners[0]]} and {names[winners[1]]} win!"
    else:
        title = f"{len(winners)} share the win!"
    return _LOST if people and not won else _WON, title


def _draw_scores(runner: Runner, winners: list[int]) -> int:
    """Draw a row a seat, and return a row's height."""
    match, view = runner.match, runner.view
    screen, players = view.screen, len(match.levels)
    height = 28 if players == 2 else min(16, 54 // players)
    scores, totals = match.game.scores(), match.standings()
    several = match.deals or not match.is_over()
    screen.fill(0, 36, 160, 82, colors.NIGHT)
    for seat in range(players):
        y = 36 + seat * height
        color = colors.GOLD if seat in winners else colors.WHITE
        if players == 2:
            screen.panel(2, y + 2, 156, 27, colors.GOLD if seat in winners else colors.SLATE)
            screen.text(view.explain(seat), 5, y + 17, 150, colors.SKY, CENTER)
            y += 6
        else:
            screen.fill(2, y, 156, height, colors.NIGHT if seat & 1 else colors.INK)
            y += (height - 7) // 2
        mark = 0 if seat in winners else 1 if seat in runner.people else 2
        screen.sprite("ui/marks", mark, 6, y - 1)
        screen.text(view.names[seat], 18, y, 60, color)
        screen.text(str(scores[seat]), 78 if several else 129, y, 24, color, RIGHT)
        if several:
            screen.text(f"total {totals[seat]}", 103, y, 51, colors.MIST, RIGHT)
    screen.paragraph(view.verdict(), 5, 97 if players == 2 else 99, 150, 2, colors.WHITE, CENTER)
    return height
