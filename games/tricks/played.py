"""The page of the cards played: the whole pack, a suit a row, with those that are gone dark."""

from __future__ import annotations

from micropython import const

from games.tricks.rules import RANKS
from pocket.core.rules import NOBODY
from pocket.draw import colors
from pocket.draw.screen import CENTER
from pocket.ui.dialogs import acknowledge, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.tricks.table import TrickTable
    from pocket.play.table import Seen

# Frames of tricks/played, to lay over a card: each rank when it is gone, and then these.
_SPECIAL_GONE = const(10)
_HELD = const(11)

_SPECIALS = const(60)  # the first of them
_CARDS = const(64)

# The geometry of tricks/pack, which has a frame for each suit, then the specials.
_LEFT = const(15)
_CELL_WIDTH = const(14)
_ROW_HEIGHT = const(13)
_TOP = const(16)
_HEIGHT = const(91)
_LEGEND_Y = const(108)


def show(table: TrickTable, seen: Seen, cards: bytes, note: str = "") -> None:
    """`cards` are gone besides those of the tricks. A `note` needs a pack of four suits."""
    screen, deck = table.screen, seen.deck(seen.players)
    rows = deck[-1] // RANKS + 1
    top = _TOP + (_HEIGHT - rows * _ROW_HEIGHT) // 3

    def where(card: int) -> tuple[int, int]:
        return _LEFT + card % RANKS * _CELL_WIDTH, top + card // RANKS * _ROW_HEIGHT

    page(screen, "Cards played", "Ⓑ Back")
    for row in range(rows):
        screen.picture("tricks/pack", row, top + row * _ROW_HEIGHT)
    gone = list(cards + b"".join(seen.piles) + bytes(map(seen.card, seen.trick)))
    # Rank by rank, so that each frame is read once.
    for card in sorted(range(min(rows * RANKS, _CARDS)), key=lambda card: (card % RANKS, card)):
        x, y = where(card)
        if card not in deck:
            screen.fill(x, y, _CELL_WIDTH, _ROW_HEIGHT, colors.NIGHT)
        elif card in gone:
            screen.sprite(
                "tricks/played", card % RANKS if card < _SPECIALS else _SPECIAL_GONE, x, y
            )
    for card in b"" if seen.viewer == NOBODY else seen.hands[seen.viewer]:
        screen.sprite("tricks/played", _HELD, *where(card))
    screen.text(note, 1, top + rows * _ROW_HEIGHT + 7, 158, colors.GOLD, CENTER)
    screen.text("Dark: played.   Gold frame: yours.", 1, _LEGEND_Y, 158, colors.MIST, CENTER)
    acknowledge(table.console)
    table.console.sound("back")
