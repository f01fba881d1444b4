"""A page of the pause menu: each round so far, and the cards that have not been seen."""

from __future__ import annotations

from micropython import const

from games.duel.rules import KIND, KINDS, PLAIN, POWER, RALLY, UNDERTOW
from pocket.draw import colors
from pocket.draw.font import HEIGHT
from pocket.draw.screen import CENTER, WIDTH
from pocket.ui.dialogs import acknowledge, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.duel.rules import Game
    from games.duel.table import DuelTable

_MARKS = {PLAIN: "", RALLY: "+", UNDERTOW: "~"}
# By the option `specials`.
_HEADINGS = ("{} not yet seen, by Power", "{} unseen (+ Rally)", "{} unseen (+ Rally, ~ Undertow)")

_PITCH = const(14)  # from one token to the next
_ROUNDS_X = const(19)
_ROUNDS_Y = const(16)
_ROW_HEIGHT = const(23)
_FACE_DROP = const(3)
_UNSEEN_Y = const(75)
_COLUMN_WIDTH = const(53)
_POWERS_DROP = const(4)


def show(table: DuelTable, seen: Game, title: str) -> None:
    page(table.screen, title, "Gold won its round   Ⓑ Back")
    _draw_rounds(table, seen, table.left, _ROUNDS_Y)
    _draw_rounds(table, seen, 1 - table.left, _ROUNDS_Y + _ROW_HEIGHT + 1)
    _draw_unseen(table, seen)
    acknowledge(table.console)
    table.console.sound("back")


def _draw_rounds(table: DuelTable, seen: Game, seat: int, y: int) -> None:
    screen = table.screen
    screen.fill(0, y, WIDTH, _ROW_HEIGHT, colors.INK)
    screen.sprite("cast/faces", table.players[seat].portrait, 1, y + _FACE_DROP)
    for index, round in enumerate(seen.history):
        x, card, won = _ROUNDS_X + index * _PITCH, round.cards[seat], round.winner == seat
        if won:
            screen.fill(x + 1, y, _PITCH - 1, _ROW_HEIGHT, colors.GOLD)
        screen.sprite("duel/tokens", KIND[card], x, y)
        color = colors.INK if won else colors.MIST
        screen.text(_label(seen, card), x + 1, y + _PITCH + 1, _PITCH - 1, color, CENTER)


def _draw_unseen(table: DuelTable, seen: Game) -> None:
    screen, unseen = table.screen, seen.unseen()
    heading = _HEADINGS[seen.options["specials"]].format(len(unseen))
    screen.text(heading, 0, _UNSEEN_Y - HEIGHT, WIDTH, colors.SKY, CENTER)
    for kind in range(KINDS):
        element, color = divmod(kind, 3)
        x, y = color * _COLUMN_WIDTH, _UNSEEN_Y + element * _PITCH
        powers = " ".join(sorted(_label(seen, card) for card in unseen if KIND[card] == kind))
        screen.sprite("duel/tokens", kind, x, y)
        screen.text(powers or "-", x + _PITCH + 1, y + _POWERS_DROP, _COLUMN_WIDTH - _PITCH - 1)


def _label(seen: Game, card: int) -> str:
    return str(POWER[card]) + _MARKS[seen.special(card)]
