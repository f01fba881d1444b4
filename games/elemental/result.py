"""The result of Elemental: every seat's plate, best first, and the arithmetic of one of them."""

from __future__ import annotations

from micropython import const

from games.elemental.rules import DEATH, LIFE, with_sign
from games.elemental.table import points_color
from games.tricks.rules import suit_of
from pocket.draw import colors, font
from pocket.draw.screen import END, WIDTH
from pocket.play.result import BODY_Y, CROWN, leading, ranking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.elemental.rules import Game
    from games.elemental.table import ElementalTable
    from pocket.core.match import Match

_WIDTH = const(77)  # of a plate; they stand in two columns
_HEIGHT = const(19)
_PITCH = const(80)
_NAME_X = const(20)  # within a plate
_SUIT_X = const(66)
_SCORE_Y = const(11)
_ROWS_HEIGHT = const(60)
_SUM_Y = const(109)
_SUM_X = const(45)
_TERM_WIDTH = const(28)
_SUIT_WIDTH = const(8)


def _corners(match: Match) -> list[tuple[int, int, int]]:
    """Each seat, and where its plate is: down the left column, then down the right."""
    rows = (len(match.players) + 1) // 2
    step = _ROWS_HEIGHT // rows
    top = BODY_Y + (step - _HEIGHT) // 2
    return [
        (seat, 2 + place // rows * _PITCH, top + place % rows * step)
        for place, seat in enumerate(ranking(match))
    ]


def draw_scores(table: ElementalTable, match: Match, seen: Game, chosen: int) -> None:
    screen, best, totals = table.screen, leading(match), match.standings()
    many = seen.options["deals"] != 1
    for seat, x, y in _corners(match):
        color = colors.GOLD if seat in best else colors.WHITE
        screen.fill(x, y, _WIDTH, _HEIGHT, colors.INK)
        table.draw_face(seen, seat, x, y)
        screen.text(table.names[seat], x + _NAME_X, y + 2, _SUIT_X - _NAME_X - 2, color)
        screen.sprite("elemental/suits", suit_of(seen.affinities[seat]), x + _SUIT_X, y + 2)
        if seat in best:
            screen.sprite("ui/marks", CROWN, x - 1, y - 1)
        score, line = seen.score(seat), (x + _NAME_X, y + _SCORE_Y, _WIDTH - _NAME_X - 2)
        screen.text(with_sign(score), *line, colors.MIST if many else color)
        if many:
            text = f"total {totals[seat]}" if abs(score) < 10 else f"({totals[seat]})"
            screen.text(text, *line, color, END)
    draw_choice(table, match, seen, chosen)


def draw_choice(table: ElementalTable, match: Match, seen: Game, seat: int) -> None:
    """What each suit brought a seat in this deal. The card laid down counts."""
    screen, own = table.screen, suit_of(seen.affinities[seat])
    count = ([own] + [suit_of(card) for card in seen.piles[seat]]).count
    for other, x, y in _corners(match):
        if other == seat:
            screen.cursor(x - 1, y - 1, _WIDTH + 2, _HEIGHT + 2)
    screen.erase(0, _SUM_Y, WIDTH, font.HEIGHT)
    screen.text(table.names[seat], 2, _SUM_Y, _SUM_X - 4, colors.SKY)
    for place, (suit, each) in enumerate(((LIFE, 1), (DEATH, -1), (own, 1), (own ^ 1, -1))):
        x, points = _SUM_X + place * _TERM_WIDTH, count(suit) * each
        screen.sprite("elemental/suits", suit, x, _SUM_Y)
        width = _TERM_WIDTH - _SUIT_WIDTH
        screen.text(with_sign(points), x + _SUIT_WIDTH, _SUM_Y, width, points_color(points))
