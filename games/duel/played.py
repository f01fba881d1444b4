"""A page of the pause menu: the cards that each has played, and those not yet seen."""

from __future__ import annotations

from micropython import const

from games.duel.rules import SUIT
from games.duel.table import SMALL_HEIGHT, SMALL_WIDTH
from pocket.draw import colors
from pocket.draw.font import HEIGHT
from pocket.draw.screen import CENTER, WIDTH
from pocket.ui.messages import acknowledge, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.duel.rules import Game
    from games.duel.table import DuelTable

_CARDS_X = const(19)
_ROUNDS_Y = const(15)
_MARK = const(3)
_UNSEEN_Y = const(64)
_ROW = const(SMALL_HEIGHT + 1)


def show(table: DuelTable, seen: Game, title: str) -> None:
    screen, unseen = table.screen, seen.unseen()
    page(screen, title, "Gold won its round   Ⓑ Back")
    for seat, player in enumerate(table.players):
        y = _ROUNDS_Y if seat == table.left else _ROUNDS_Y + SMALL_HEIGHT + _MARK
        screen.sprite("cast/faces", player.portrait, 1, y)
        for index, round in enumerate(seen.history):
            x = _CARDS_X + SMALL_WIDTH * index
            table.draw_small(seen, round.cards[seat], x, y)
            if round.winner == seat:
                screen.fill(x, y + SMALL_HEIGHT - 1, SMALL_WIDTH, _MARK, colors.GOLD)
    heading = f"{len(unseen)} cards that you have not seen"
    screen.text(heading, 0, _UNSEEN_Y - HEIGHT, WIDTH, colors.SKY, CENTER)
    for card in unseen:
        x = (WIDTH - SUIT * (SMALL_WIDTH + 1)) // 2 + (SMALL_WIDTH + 1) * (card % SUIT)
        table.draw_small(seen, card, x, _UNSEEN_Y + _ROW * (card // SUIT))
    acknowledge(table.console)
    table.console.sound("back")
