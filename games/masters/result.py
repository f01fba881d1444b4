"""The body of the result: the last board in small, between the two scores."""

from __future__ import annotations

from micropython import const

from games.masters.rules import CELLS, PICTURE
from pocket.draw import colors
from pocket.draw.screen import CENTER, LINE
from pocket.play.result import BODY_Y, leading, ranking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game
    from games.masters.table import MastersTable
    from pocket.core.match import Match

_CELL = const(20)  # each way
_BOARD_X = const(50)
_COLUMN = const(48)  # the width on either side of the board
_RIGHT_X = const(112)
_SCORE_X = const(6)  # within a column
_SCORE_Y = const(BODY_Y + 11)
_SCORE_WIDTH = const(36)
_SCORE_HEIGHT = const(26)
_FIGURE = const(12)  # from one large figure to the next
_FIGURE_Y = const(_SCORE_Y + 4)
_LINES_Y = const(_SCORE_Y + 29)
_NOTE_Y = const(109)
_NOTE_WIDTH = const(158)


def draw_scores(table: MastersTable, match: Match, seen: Game) -> None:
    screen = table.screen
    for cell in range(CELLS):
        x, y = _BOARD_X + cell % 3 * _CELL, BODY_Y + cell // 3 * _CELL
        red = seen.owners[cell] ^ table.left
        screen.fill(x, y, _CELL, _CELL, colors.WINE if red else colors.BLUE)
        screen.sprite("masters/creatures", seen.cards[seen.board[cell]][PICTURE], x, y)
        screen.outline(x, y, _CELL, _CELL, colors.RED if red else colors.SKY)
    first = table.home if table.home in leading(match) else ranking(match)[0]
    for seat in (0, 1):  # each under its portrait
        _draw_column(table, match, seen, seat, 0 if seat == first else _RIGHT_X)
    screen.text(_note(table, match, seen), 1, _NOTE_Y, _NOTE_WIDTH, colors.GOLD, CENTER)


def _draw_column(table: MastersTable, match: Match, seen: Game, seat: int, x: int) -> None:
    screen, red, score = table.screen, seat ^ table.left, seen.scores()[seat]
    lines = ["with one", "in hand"] if seen.options["count"] and seen.hand(seat) else []
    if seen.leg == 1 < match.options["legs"]:
        lines = [f"Leg 1: {table.totals[seat]}", f"Leg 2: {score}"]
        score += table.totals[seat]
    screen.text(table.names[seat], x, BODY_Y, _COLUMN, colors.ORANGE if red else colors.SKY, CENTER)
    left, ground = x + _SCORE_X, colors.WINE if red else colors.BLUE
    edge = colors.GOLD if leading(match) == [seat] else colors.INK
    screen.fill(left + 1, _SCORE_Y + 1, _SCORE_WIDTH - 2, _SCORE_HEIGHT - 2, ground)
    screen.outline(left, _SCORE_Y, _SCORE_WIDTH, _SCORE_HEIGHT, edge)
    figures = str(score)
    left = x + (_COLUMN - _FIGURE * len(figures)) // 2 - 1
    for at, figure in enumerate(figures):
        screen.sprite("masters/score", int(figure), left + at * _FIGURE, _FIGURE_Y)
    for row, line in enumerate(lines):
        screen.text(line, x, _LINES_Y + row * LINE, _COLUMN, colors.MIST, CENTER)


def _note(table: MastersTable, match: Match, seen: Game) -> str:
    if not seen.final:
        player = table.players[1]
        return f"Next: same cards, {'you' if player.is_you else player.name} first"
    if not match.is_over():
        return "Level, so sudden death!"
    if seen.leg >= match.options["legs"]:
        return "In sudden death"
    return "Over two legs" if seen.leg else ""
