"""The result of Wars: a row a side, with its Fame in this deal and, apart from it, the set."""

from __future__ import annotations

from micropython import const

from games.wars.rules import ALL_FAME, FAME, GOAL
from pocket.draw import colors
from pocket.draw.screen import CENTER, END
from pocket.play.result import BODY_Y, CROWN, leading, ranking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.wars.rules import Game
    from games.wars.table import WarsTable
    from pocket.core.match import Match

_ROWS_Y = const(57)
_ROWS_HEIGHT = const(51)
_TEAM_ROW = const(20)  # the height of each of two
_NAME_X = const(37)
_TRACK = const(61)
_SET_X = const(126)
_NOTE_Y = const(98)
_SUM_Y = const(109)


def _rows(match: Match, seen: Game) -> list[tuple[int, int]]:
    """Each side, the best placed first, and the top of its row."""
    sides = [seat for seat in ranking(match) if seat < seen.sides]
    height = min(_TEAM_ROW, _ROWS_HEIGHT // len(sides))
    return [(side, _ROWS_Y + row * height) for row, side in enumerate(sides)]


def draw_scores(table: WarsTable, match: Match, seen: Game) -> None:
    screen, scores, banked = table.screen, seen.scores(), seen.banked()
    best, totals, target = leading(match), match.standings(), seen.options["target"]
    screen.text("Fame in this deal", _NAME_X, BODY_Y, 84, colors.MIST)
    if target:
        screen.text("Set", _SET_X, BODY_Y, 32, colors.MIST, CENTER)
    for side, y in _rows(match, seen):
        team = range(side, seen.players, seen.sides)
        seats = sorted(team, key=lambda seat: (seat != table.home, seat))
        color = colors.GOLD if side in best else colors.WHITE
        for place, seat in enumerate(seats, 2 - len(seats)):
            screen.sprite("cast/faces", table.players[seat].portrait, 2 + 16 * place, y)
        screen.text(", ".join([table.names[seat] for seat in seats]), _NAME_X, y, 88, color)
        # Two sides race to the goal. Three share all the Fame.
        run = min(scores[side], _TRACK) if seen.sides == 2 else scores[side] * _TRACK // ALL_FAME
        screen.fill(_NAME_X, y + 10, _TRACK, 5, colors.SLATE)
        screen.fill(_NAME_X, y + 10, run, 5, colors.BLUE if table.home in seats else colors.RED)
        if seen.sides == 2:
            end = colors.GOLD if scores[side] >= GOAL else colors.MIST
            screen.fill(_NAME_X + _TRACK - 1, y + 9, 2, 7, end)
        screen.text(f"★{scores[side]}", _NAME_X + _TRACK + 2, y + 9, 25, colors.WHITE)
        if target:
            screen.fill(_SET_X, y, 32, 16, colors.INK)
            screen.text(str(totals[side]), _SET_X + 13, y + 5, 17, color, END)
        if side in best and len(best) < seen.players:
            screen.sprite("ui/marks", CROWN, _SET_X + 2, y + 4)
    if seen.sides == 2:
        gain = max(banked)
        text = f"{gain + GOAL - 1} - 60 = {gain} banked, towards {target}" if target else ""
        text = (text or "61 Fame wins the deal") if gain else "The Fame is split evenly"
        screen.text(text, 1, _NOTE_Y, 158, colors.SAND, CENTER)


def draw_choice(table: WarsTable, match: Match, seen: Game, seat: int) -> None:
    """The Fame cards that a side took."""
    screen = table.screen
    if seen.sides == 3:
        for side, y in _rows(match, seen):
            screen.fill(8, y + 4, 7, 9, colors.NIGHT)
            screen.text("▶" * (side == seat), 8, y + 4, 7, colors.SKY)
        screen.show()
    values = [FAME[card] for card in seen.taken(seat)]
    parts = [f"{values.count(value)}×{value}" for value in (11, 10, 4, 3, 2) if value in values]
    text = f"{sum(values)} = " + ("+" if parts[4:] else " + ").join(parts)
    screen.fill(0, _SUM_Y, 160, 9, colors.NIGHT)
    screen.text(text if parts else "No Fame taken", 1, _SUM_Y, 158, colors.SKY, CENTER)
