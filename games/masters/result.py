"""The body of the result: the last board in small, between the two scores."""

from __future__ import annotations

from micropython import const

from games.masters.rules import CELLS
from pocket.draw import colors
from pocket.draw.screen import CENTER, LINE
from pocket.play.result import BODY_Y, leading, ranking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game
    from games.masters.table import MastersTable
    from pocket.core.match import Match

_PICTURE = const(5)  # its place in a card
_CELL = const(20)  # each way
_BOARD_X = const(50)
_COLUMN = const(48)  # the width on either side of the board
_FIGURE = const(12)  # from one large figure to the next
_NOTE_Y = const(109)


def draw_scores(table: MastersTable, match: Match, seen: Game) -> None:
    screen, scores, totals = table.screen, seen.scores(), match.standings()
    for cell in range(CELLS):
        x, y = _BOARD_X + cell % 3 * _CELL, BODY_Y + cell // 3 * _CELL
        red = seen.owners[cell] ^ table.left
        screen.fill(x, y, _CELL, _CELL, colors.WINE if red else colors.BLUE)
        screen.sprite("masters/creatures", seen.cards[seen.board[cell]][_PICTURE], x, y)
        screen.outline(x, y, _CELL, _CELL, colors.RED if red else colors.SKY)
    best = leading(match)
    first = table.home if table.home in best else ranking(match)[0]  # as the portraits stand
    added = seen.leg == 1 < match.options["legs"]
    for seat in (0, 1):
        x, red = 0 if seat == first else 160 - _COLUMN, seat ^ table.left
        y = BODY_Y + LINE + 2
        screen.text(
            table.names[seat], x, BODY_Y, _COLUMN, colors.ORANGE if red else colors.SKY, CENTER
        )
        screen.fill(x + 7, y, _COLUMN - 14, 24, colors.WINE if red else colors.BLUE)
        screen.outline(
            x + 6, y - 1, _COLUMN - 12, 26, colors.GOLD if best == [seat] else colors.INK
        )
        figures = str(totals[seat] if added else scores[seat])
        for at, figure in enumerate(figures):
            left = x + (_COLUMN - _FIGURE * len(figures)) // 2 + _FIGURE * at - 1
            screen.sprite("masters/score", int(figure), left, y + 3)
        lines = [f"Leg 1: {table.totals[seat]}", f"Leg 2: {scores[seat]}"] if added else []
        if not added and seen.options["count"] and seen.hand(seat):
            lines = ["with one", "in hand"]
        for row, line in enumerate(lines):
            screen.text(line, x, y + 28 + row * LINE, _COLUMN, colors.MIST, CENTER)
    screen.text(_note(table, match, seen), 1, _NOTE_Y, 158, colors.GOLD, CENTER)


def _note(table: MastersTable, match: Match, seen: Game) -> str:
    if not seen.final:
        player = table.players[1]
        return f"Next: same cards, {'you' if player.is_you else player.name} first"
    if not match.is_over():
        return "Level, so sudden death!"
    if seen.leg >= match.options["legs"]:
        return "In sudden death"
    return "Over two legs" if seen.leg else ""
