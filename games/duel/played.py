"""A page of the pause menu: each round so far, and the cards that have not been seen."""

from __future__ import annotations

from micropython import const

from games.duel.rules import KIND, KINDS, POWER, RALLY
from pocket.draw import colors
from pocket.draw.screen import CENTER
from pocket.ui.dialogs import acknowledge, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.duel.rules import Game
    from games.duel.table import DuelTable

_ROUNDS_X = const(19)
_ROUNDS_Y = const(16)
_TOKEN = const(14)  # from one to the next
_ROW_HEIGHT = const(24)
_UNSEEN_Y = const(75)
_COLUMN_WIDTH = const(53)


def show(table: DuelTable, seen: Game, title: str) -> None:
    screen = table.screen
    page(screen, title, "Gold won its round   Ⓑ Back")
    for row, seat in enumerate((table.left, 1 - table.left)):
        y = _ROUNDS_Y + row * _ROW_HEIGHT
        screen.fill(0, y, 160, _ROW_HEIGHT - 1, colors.INK)
        screen.sprite("cast/faces", table.players[seat].portrait, 1, y + 3)
        for index, (*cards, winner) in enumerate(seen.history()):
            x, won = _ROUNDS_X + index * _TOKEN, winner == seat
            if won:
                screen.fill(x + 1, y, _TOKEN - 1, _ROW_HEIGHT - 1, colors.GOLD)
            screen.sprite("duel/tokens", KIND[cards[seat]], x, y)
            color = colors.INK if won else colors.MIST
            screen.text(_label(seen, cards[seat]), x + 1, y + 15, _TOKEN - 1, color, CENTER)
    unseen = seen.unseen()
    about = ("not yet seen, by Power", "unseen (+ Rally)", "unseen (+ Rally, ~ Undertow)")
    text = f"{len(unseen)} {about[seen.options['specials']]}"
    screen.text(text, 2, _UNSEEN_Y - 9, 156, colors.SKY, CENTER)
    for kind in range(KINDS):
        x, y = kind % 3 * _COLUMN_WIDTH, _UNSEEN_Y + kind // 3 * _TOKEN
        text = " ".join(sorted(_label(seen, card) for card in unseen if KIND[card] == kind))
        screen.sprite("duel/tokens", kind, x, y)
        screen.text(text or "-", x + 15, y + 4, _COLUMN_WIDTH - 15)
    acknowledge(table.console)
    table.console.sound("back")


def _label(seen: Game, card: int) -> str:
    """Its Power, then + for a Rally or ~ for an Undertow."""
    special = seen.special(card)
    return str(POWER[card]) + ("+" if special == RALLY else "~" if special else "")
