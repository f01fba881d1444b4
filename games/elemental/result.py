"""The result of Elemental: the standings, and beside them what one seat took in this deal."""

from __future__ import annotations

from micropython import const

from games.elemental.rules import DEATH, LIFE, with_sign, worth
from games.elemental.table import points_color
from games.tricks.rules import RANKS, SUITS, suit_of
from pocket.draw import colors, font
from pocket.draw.screen import CENTER, END, FOOTER, LINE
from pocket.play.result import BODY_Y, CROWN, count_up, leading, ranking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.elemental.rules import Game
    from games.elemental.table import ElementalTable
    from pocket.core.match import Match

_HEIGHT = const(FOOTER - BODY_Y - 2)
_NAME_X = const(14)
_NAME_WIDTH = const(40)
_TOTAL_X = const(_NAME_X + _NAME_WIDTH)
_TOTAL_WIDTH = const(21)
_SLIP_X = const(80)
_SLIP_WIDTH = const(80)
_TEXT_X = const(_SLIP_X + 3)
_TEXT_WIDTH = const(_SLIP_WIDTH - 6)
_SUIT_WIDTH = const(10)
_SUM_Y = const(BODY_Y + _HEIGHT - LINE)


def draw_scores(table: ElementalTable, match: Match, seen: Game, chosen: int) -> None:
    screen, best, table.rows = table.screen, leading(match), {}
    screen.fill(_SLIP_X, BODY_Y, _SLIP_WIDTH, _HEIGHT, colors.INK)
    step = _HEIGHT // seen.players
    for row, seat in enumerate(ranking(match)):
        y = table.rows[seat] = BODY_Y + row * step + (step - font.HEIGHT) // 2 + 1
        screen.text(table.names[seat], _NAME_X, y, _NAME_WIDTH)
        if seat in best:
            screen.sprite("ui/marks", CROWN, 4, y)
    _draw_totals(table, seen.scores())
    draw_choice(table, seen, chosen)


def _draw_totals(table: ElementalTable, scores: list[int]) -> None:
    for seat, y in table.rows.items():
        total = table.totals[seat] + scores[seat]
        table.screen.erase(_TOTAL_X, y, _TOTAL_WIDTH, font.HEIGHT)
        table.screen.text(str(total), _TOTAL_X, y, _TOTAL_WIDTH, colors.GOLD, END)


def celebrate(table: ElementalTable, seen: Game) -> None:
    count_up(table.console, seen.scores(), lambda scores: _draw_totals(table, scores))


def draw_choice(table: ElementalTable, seen: Game, seat: int) -> None:
    """A line for each suit that counts for a seat. The card laid down is among those taken."""
    screen, affinity, y = table.screen, seen.affinities[seat], BODY_Y + 3
    own, taken = suit_of(affinity), [suit_of(card) for card in seen.piles[seat]]
    screen.cursor(1, table.rows[seat] - 2, _SLIP_X - 1, font.HEIGHT + 2)
    screen.fill(_TEXT_X, y, _TEXT_WIDTH, _SUM_Y + font.HEIGHT - y, colors.INK)
    screen.text(table.names[seat] + " took", _TEXT_X, y, _TEXT_WIDTH, colors.SKY, CENTER)
    for suit in (own, own ^ 1, LIFE, DEATH) if own < LIFE else (LIFE, DEATH):
        count, y = taken.count(suit) + (suit == own), y + LINE
        points = count * worth(suit * RANKS, affinity)
        screen.sprite("elemental/suits", suit, _TEXT_X, y)
        screen.text(f"{count} {SUITS[suit]}", _TEXT_X + _SUIT_WIDTH, y, _TEXT_WIDTH - _SUIT_WIDTH)
        screen.text(with_sign(points), _TEXT_X, y, _TEXT_WIDTH, points_color(points), END)
    if own >= LIFE:
        note = "Life doubles all" if own == LIFE else "Death cancels all"
        screen.text(note, _TEXT_X, y + LINE + 2, _TEXT_WIDTH, colors.MIST, CENTER)
    text = "This deal: " + with_sign(seen.score(seat))
    screen.text(text, _TEXT_X, _SUM_Y, _TEXT_WIDTH, colors.GOLD, END)
