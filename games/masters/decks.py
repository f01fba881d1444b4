"""A quick match with one of the Quest's decks, against a hand of the same strength."""

from __future__ import annotations

from micropython import const

from games.masters.cards import SMALL_HEIGHT, SMALL_WIDTH, draw_card
from games.masters.rules import (
    ELEMENTS,
    HAND_SIZE,
    SIDES,
    TEN,
    TILES_AT,
    Game,
    make_card,
    split_cards,
)
from pocket.core.rng import Random, fresh_seed
from pocket.device.buttons import START, A, B
from pocket.draw import colors
from pocket.ui.cursor import COLUMN, Cursor
from pocket.ui.dialogs import page, say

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
    """Ask which deck, and give it to the first person. None to go back."""
    saved = console.saves.get("quest.decks")
    starts = range(0, len(saved) - HAND_SIZE + 1, HAND_SIZE)
    decks = [saved[at : at + HAND_SIZE] for at in starts if saved[at]][:_MOST_DECKS]
    deck = _ask(console, decks)
    if not deck:
        return None
    rng = Random(fresh_seed())
    hands = [deck, _fair_hand(deck, rng)]
    levels = [player.level for player in match.players]
    if levels.index(min(levels)) != match.first:
        hands.reverse()
    return b"".join(hands) + Game.make_deal(match.options, rng)[TILES_AT:]


def _fair_hand(deck: bytes, rng: Random) -> bytes:
    """For each card, one of the same total and nearly the same numbers, on other sides."""
    hand = b""
    for card in split_cards(deck):
        sides = bytearray(card[:SIDES])
        rng.shuffle(sides)
        if sides[0] > 1 and sides[1] < TEN:  # a point moves too, so that they are not just twins
            sides[0] -= 1
            sides[1] += 1
        hand += make_card(sides, rng.below(ELEMENTS))
    return hand


def _ask(console: Console, decks: list[bytes]) -> bytes:
    screen = console.screen
    page(screen, "Your decks", "▲▼ Deck   Ⓐ Play it   Ⓑ Back")
    if not decks:
        screen.picture("masters/help", 0, _TOP)
        say(console, "Your decks will be here once you have visited the Quest.")
        return b""
    for row, deck in enumerate(decks):
        y = _TOP + row * _PITCH
        screen.text(f"Deck {row + 1}", _LEFT, y, _ROW_WIDTH, colors.GOLD)
        for slot, card in enumerate(split_cards(deck)):
            draw_card(screen, card, _LEFT + 1 + slot * (SMALL_WIDTH + 1), y + _CARDS_Y, 0, True)
    cursor = Cursor(console, len(decks), COLUMN)

    def point(row: int) -> None:
        screen.cursor(_LEFT, _TOP + row * _PITCH + _CARDS_Y, _ROW_WIDTH, SMALL_HEIGHT)

    key = cursor.ask(point, (A, B, START))
    console.sound("back" if key == B else "confirm")
    return b"" if key == B else decks[cursor.index]
