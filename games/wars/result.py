"""The result of Wars: a row a side, with its Fame in this deal and, apart from it, the set."""

from __future__ import annotations

from micropython import const

from games.wars.rules import ALL_FAME, GOAL
from pocket.draw import colors, font
from pocket.draw.screen import CENTER, END, WIDTH
from pocket.play.result import BODY_Y, CROWN, count_up, leading, ranking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.wars.rules import Game
    from games.wars.table import WarsTable
    from pocket.core.match import Match

    Rows = list[tuple[int, int]]  # each side, the best placed first, and the top of its row

_ROWS_Y = const(58)
_ROWS_HEIGHT = const(51)
_TEAM_ROW = const(23)  # the height of each of two
_FACE_STEP = const(16)
_NAME_X = const(37)
_NAME_WIDTH = const(88)
_TRACK = const(61)
_TRACK_Y = const(10)  # within a row
_TRACK_HEIGHT = const(5)
_FAME_X = const(_NAME_X + _TRACK + 2)
_SET_X = const(126)
_SET_WIDTH = const(32)
_SET_HEIGHT = const(16)
_MARK_Y = const(4)  # of the crown, within a row
_NOTE_Y = const(109)


def _rows(match: Match, seen: Game) -> Rows:
    sides = [seat for seat in ranking(match) if seat < seen.sides]
    height = min(_TEAM_ROW, _ROWS_HEIGHT // len(sides))
    return [(side, _ROWS_Y + row * height) for row, side in enumerate(sides)]


def draw_scores(table: WarsTable, match: Match, seen: Game) -> None:
    screen = table.screen
    best, totals, target = leading(match), match.standings(), seen.options["target"]
    screen.text("Fame in this deal", _NAME_X, BODY_Y, _NAME_WIDTH, colors.MIST)
    if target:
        screen.text("Set", _SET_X, BODY_Y, _SET_WIDTH, colors.MIST, CENTER)
    for side, y in _rows(match, seen):
        team = range(side, seen.players, seen.sides)
        seats = sorted(team, key=lambda seat: (seat != table.home, seat))
        color = colors.GOLD if side in best else colors.WHITE
        for place, seat in enumerate(seats, 2 - len(seats)):
            screen.sprite("cast/faces", table.players[seat].portrait, 2 + _FACE_STEP * place, y)
        screen.text(
            ", ".join([table.names[seat] for seat in seats]), _NAME_X, y, _NAME_WIDTH, color
        )
        if target:
            screen.fill(_SET_X, y, _SET_WIDTH, _SET_HEIGHT, colors.INK)
            screen.text(str(totals[side]), _SET_X, y + _MARK_Y + 1, _SET_WIDTH - 2, color, END)
        if side in best and len(best) < seen.players:
            screen.sprite("ui/marks", CROWN, _SET_X + 2, y + _MARK_Y)
    _draw_tracks(table, _rows(match, seen), seen, seen.scores())
    gain, share = max(seen.banked()), ALL_FAME // seen.sides
    text = f"{gain + share} - {share} = {gain} banked, towards {target}"
    if not (target and gain):
        text = "The most Fame wins the deal" if gain else "The Fame is split evenly"
    screen.text(text, 1, _NOTE_Y, WIDTH - 2, colors.SAND, CENTER)


def celebrate(table: WarsTable, match: Match, seen: Game) -> None:
    rows = _rows(match, seen)
    count_up(table.console, seen.scores(), lambda scores: _draw_tracks(table, rows, seen, scores))


def _draw_tracks(table: WarsTable, rows: Rows, seen: Game, scores: list[int]) -> None:
    """Two sides race to the goal. Three share all the Fame."""
    screen = table.screen
    for side, top in rows:
        y, score = top + _TRACK_Y, scores[side]
        run = min(score, _TRACK) if seen.sides == 2 else score * _TRACK // ALL_FAME
        color = colors.BLUE if table.is_friend(seen, side) else colors.RED
        screen.erase(_NAME_X, y - 1, _SET_X - _NAME_X, font.HEIGHT - 1)
        screen.fill(_NAME_X, y, _TRACK, _TRACK_HEIGHT, colors.SLATE)
        screen.fill(_NAME_X, y, run, _TRACK_HEIGHT, color)
        if seen.sides == 2:
            color = colors.GOLD if score >= GOAL else colors.MIST
            screen.fill(_NAME_X + _TRACK - 1, y - 1, 2, _TRACK_HEIGHT + 2, color)
        screen.text(f"★{score}", _FAME_X, y - 1, _SET_X - _FAME_X)
