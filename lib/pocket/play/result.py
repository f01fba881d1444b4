"""The result of a deal: who won, each score and how it came about."""

from __future__ import annotations

from micropython import const

from pocket.console import ALL_LIGHTS
from pocket.device.buttons import SELECT, START, A, B
from pocket.draw import colors
from pocket.draw.screen import CENTER, END
from pocket.ui.cursor import COLUMN, Cursor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.core.match import Match
    from pocket.core.rules import Rules
    from pocket.play.table import Table

# Moods, from the people's point of view. They are also the frames of ui/banner.
_WON = const(0)
_LOST = const(1)
_DRAWN = const(2)
_GOING_ON = const(3)
_SOUNDS = ("win", "lose", "draw", "gain")
_GLOWS = (colors.GOLD, colors.RED, colors.SKY, colors.GREEN)

# Frames of ui/marks.
_CROWN = const(0)
_PERSON = const(1)
_COMPUTER = const(2)

_TITLE_Y = const(25)
_TOP = const(35)  # of the scores
_ARITHMETIC_Y = const(90)


def show(table: Table, match: Match, seen: Rules, rematch: bool) -> int:
    """Return A or B, whichever closes it."""
    console, screen = table.console, table.screen
    over = match.is_over()
    winners = match.winners() if over else match.game.winners()
    mood, title = _headline(table.names, match, winners)
    prompts = ("Ⓐ Rematch" if over else "Ⓐ Next deal") + "  Ⓑ Menu" if rematch else "Ⓐ Next"
    totals = match.standings() if match.deals else match.game.scores()
    seats = sorted(range(len(totals)), key=lambda seat: (seat not in winners, -totals[seat], seat))
    height = 29 if len(seats) == 2 else min(17, 54 // len(seats))
    cursor = Cursor(console, len(seats) if len(seats) > 2 else 1, COLUMN)
    cursor.index = seats.index(table.home) % cursor.count

    def explain(row: int) -> None:
        if len(seats) > 2:  # there is room for one seat's arithmetic at a time
            screen.cursor(2, _TOP + row * height, 156, height)
            screen.fill(2, _ARITHMETIC_Y, 156, 9, colors.NIGHT)
            screen.text(table.explain(seen, seats[row]), 5, _ARITHMETIC_Y, 150, colors.SKY, CENTER)

    console.skipping = False
    console.sound(_SOUNDS[mood])
    console.glow(_GLOWS[mood], ALL_LIGHTS)
    while True:
        screen.clear()
        screen.picture("ui/banner", mood, 0)
        screen.text(title, 4, _TITLE_Y, 152, colors.GOLD, CENTER)
        screen.text("▲▼" * (len(seats) > 2), 144, _TITLE_Y, 15, colors.MIST)
        _draw_scores(table, match, seen, seats, winners, height)
        screen.bar(prompts + "  Select Table")
        console.hold()
        console.pause_wanted = False
        key = cursor.ask(explain, (A, B, START, SELECT))
        if key != SELECT:
            console.sound("back" if key == B else "confirm")
            console.glow()
            return B if key == B else A
        table.draw(seen)
        screen.bar("Ⓐ Back to the result")
        console.key()


def _headline(names: list[str], match: Match, winners: list[int]) -> tuple[int, str]:
    people = match.people()
    if not match.is_over():
        return _GOING_ON, f"After deal {match.deals + 1}"
    if len(winners) == len(names):
        return _DRAWN, "A draw"
    won = any(seat in winners for seat in people)
    if won and len(people) == 1:
        title = "Your team wins!" if match.game.sides < len(names) else "You share the win!"
        title = "You win!" if len(winners) == 1 else title
    elif len(winners) == 1:
        title = names[winners[0]] + " wins!"
    elif len(winners) == 2:
        title = f"{names[winners[0]]} and {names[winners[1]]} win!"
    else:
        title = f"{len(winners)} share the win!"
    return _LOST if people and not won else _WON, title


def _draw_scores(
    table: Table, match: Match, seen: Rules, seats: list[int], winners: list[int], height: int
) -> None:
    screen, roomy = table.screen, len(seats) == 2
    scores, totals, people = match.game.scores(), match.standings(), match.people()
    several = match.deals or not match.is_over()
    for row, seat in enumerate(seats):
        y = _TOP + row * height
        color = colors.GOLD if seat in winners else colors.WHITE
        if roomy:
            screen.panel(2, y + 2, 156, 28, colors.GOLD if seat in winners else colors.SLATE)
            screen.text(table.explain(seen, seat), 5, y + 18, 150, colors.SKY, CENTER)
            y += 7
        else:
            screen.fill(2, y, 156, height, colors.NIGHT if row & 1 else colors.INK)
            y += (height - 7) // 2
        mark = _CROWN if seat in winners else _PERSON if seat in people else _COMPUTER
        screen.sprite("ui/marks", mark, 8, y - 1)
        screen.text(table.names[seat], 20, y, 56, color)
        screen.text(str(scores[seat]), 76 if several else 127, y, 24, color, END)
        if several:
            screen.text(f"total {totals[seat]}", 101, y, 50, colors.MIST, END)
    screen.paragraph(table.verdict(seen), 5, 97 if roomy else 99, 150, 2, colors.WHITE, CENTER)
