"""A quick match with the Quest's cards: dealt, or one of its decks against an equal hand."""

from __future__ import annotations

from micropython import const

from games.masters.cards import SMALL_HEIGHT, SMALL_WIDTH, draw_card
from games.masters.creatures import any_hand, equal_hand, with_powers
from games.masters.deals import build_deal
from games.masters.pieces import (
    DECK,
    DRAFT,
    HAND_SIZE,
    split_cards,
)
from games.masters.rules import Game
from pocket.core.rng import Random, fresh_seed
from pocket.device.buttons import START, A, B
from pocket.draw import colors
from pocket.ui.cursor import COLUMN, Cursor
from pocket.ui.messages import page, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.core.match import Match

_MOST_DECKS = const(3)
_LEFT = const(2)
_TOP = const(18)
_PITCH = const(33)  # from one deck to the next
_CARDS_Y = const(10)  # within that
_ROW_WIDTH = const(156)


def deal(console: Console, match: Match) -> bytes | None:
    """None to go back. A deck goes to the first person."""
    rng, options = Random(fresh_seed()), match.options
    if options["cards"] == DECK:
        saved = console.saves.get("quest.decks")
        starts = range(0, len(saved) - HAND_SIZE + 1, HAND_SIZE)
        decks = [saved[at : at + HAND_SIZE] for at in starts if saved[at]][:_MOST_DECKS]
        unpack = with_powers if options["powers"] else split_cards
        hand = _ask(console, list(map(unpack, decks)))
        if not hand:
            return None
    else:
        hand = any_hand(rng)
    if options["cards"] == DRAFT and options["reverse"]:
        hand.reverse()  # the tenth card is always one of the best
    hands = [hand, equal_hand(hand, rng)]
    levels = [player.level for player in match.players]
    if levels.index(min(levels)) != match.first:
        hands.reverse()
    table = Game(options, Game.make_deal(options, rng))
    return build_deal(hands, table.tiles, table.spells)


def _ask(console: Console, decks: list[list[bytes]]) -> list[bytes]:
    screen = console.screen
    page(screen, "Your decks", "▲▼ Deck   Ⓐ Play it   Ⓑ Back")
    if not decks:
        screen.picture("masters/help", 0, _TOP)
        say(console, "Your decks will be here once you have visited the Quest.")
        return []
    for row, deck in enumerate(decks):
        y = _TOP + row * _PITCH
        screen.text(f"Deck {row + 1}", _LEFT, y, _ROW_WIDTH, colors.GOLD)
        for slot, card in enumerate(deck):
            draw_card(screen, card, _LEFT + 1 + slot * (SMALL_WIDTH + 1), y + _CARDS_Y, 0, True)
    cursor = Cursor(console, len(decks), COLUMN)

    def point(row: int) -> None:
        screen.cursor(_LEFT, _TOP + row * _PITCH + _CARDS_Y, _ROW_WIDTH, SMALL_HEIGHT)

    key = cursor.ask(point, (A, B, START))
    console.sound("back" if key == B else "confirm")
    return [] if key == B else decks[cursor.index]
