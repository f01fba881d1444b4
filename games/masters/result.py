"""The body of the result: the last board in small, between the two scores."""

from __future__ import annotations

from micropython import const

from games.masters.pieces import CARD_SIZE, CELLS, PICTURE
from games.masters.powers import CROWN
from pocket.draw import colors
from pocket.draw.screen import CENTER, LINE
from pocket.play.result import BODY_Y, count_up, leading, ranking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game
    from games.masters.table import MastersTable
    from pocket.core.match import Match

_CELL = const(20)  # each way
_ICON_X = const(11)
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
        card = seen.cards[seen.board[cell]]
        screen.sprite("masters/creatures", card[PICTURE], x, y)
        screen.outline(x, y, _CELL, _CELL, colors.RED if red else colors.SKY)
        for power in card[CARD_SIZE:]:
            if power >= CROWN:  # these explain the score
                screen.sprite("masters/powers", power, x + _ICON_X, y)
    for seat in (0, 1):
        _draw_column(table, match, seen, seat)
    screen.text(_note(table, match, seen), 1, _NOTE_Y, _NOTE_WIDTH, colors.GOLD, CENTER)


def celebrate(table: MastersTable, match: Match, seen: Game) -> None:
    def draw(scores: list[int]) -> None:
        for seat, score in enumerate(scores):
            _draw_score(table, match, seat, score)

    count_up(table.console, [_total(table, seen, seat) for seat in (0, 1)], draw)


def _total(table: MastersTable, seen: Game, seat: int) -> int:
    return seen.scores()[seat] + table.totals[seat] * (seen.leg < seen.options["legs"])


def _column(table: MastersTable, match: Match, seat: int) -> int:
    """Each is under its portrait."""
    first = table.home if table.home in leading(match) else ranking(match)[0]
    return 0 if seat == first else _RIGHT_X


def _draw_column(table: MastersTable, match: Match, seen: Game, seat: int) -> None:
    screen, red, x = table.screen, seat ^ table.left, _column(table, match, seat)
    lines = ["with one", "in hand"] if seen.options["count"] and seen.hand(seat) else []
    if seen.leg == 1 < match.options["legs"]:
        lines = [f"Leg 1: {table.totals[seat]}", f"Leg 2: {seen.scores()[seat]}"]
    elif seen.points[seat]:
        lines = [f"with {seen.points[seat]}", "to start"]
    screen.text(table.names[seat], x, BODY_Y, _COLUMN, colors.ORANGE if red else colors.SKY, CENTER)
    edge = colors.GOLD if leading(match) == [seat] else colors.INK
    screen.outline(x + _SCORE_X, _SCORE_Y, _SCORE_WIDTH, _SCORE_HEIGHT, edge)
    _draw_score(table, match, seat, _total(table, seen, seat))
    for row, line in enumerate(lines):
        screen.text(line, x, _LINES_Y + row * LINE, _COLUMN, colors.MIST, CENTER)


def _draw_score(table: MastersTable, match: Match, seat: int, score: int) -> None:
    screen, x, figures = table.screen, _column(table, match, seat), str(score)
    ground = colors.WINE if seat ^ table.left else colors.BLUE
    screen.fill(x + _SCORE_X + 1, _SCORE_Y + 1, _SCORE_WIDTH - 2, _SCORE_HEIGHT - 2, ground)
    x += (_COLUMN - _FIGURE * len(figures)) // 2 - 1
    for at, figure in enumerate(figures):
        screen.sprite("masters/score", int(figure), x + at * _FIGURE, _FIGURE_Y)


def _note(table: MastersTable, match: Match, seen: Game) -> str:
    if not seen.final:
        player = table.players[1]
        return f"Next: same cards, {'you' if player.is_you else player.name} first"
    if not match.is_over():
        return "Level, so sudden death!"
    if seen.leg >= match.options["legs"]:
        return "In sudden death" if len(leading(match)) == 1 else "Still level: the draw stands"
    return "Over two legs" if seen.leg else ""
