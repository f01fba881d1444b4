"""A quick match with one of the Quest's decks, against a hand of the same strength."""

from __future__ import annotations

from micropython import const

from games.masters.cards import CARD_WIDTH, SMALL_HEIGHT, draw_card
from games.masters.rules import SLOTS, TEN, Game, make_card
from pocket.core.rng import Random, fresh_seed
from pocket.device.buttons import START, A, B
from pocket.draw import colors
from pocket.ui.cursor import COLUMN, Cursor
from pocket.ui.dialogs import page, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.core.match import Match

_CARD_SIZE = const(6)
_DECK_SIZE = const(30)
_TOP = const(18)
_PITCH = const(33)  # from one deck to the next


def deal(console: Console, match: Match) -> bytes | None:
    """Ask which deck, and give it to the first person. None to go back."""
    saved = console.saves.get("masters.decks")
    starts = range(0, len(saved) - _DECK_SIZE + 1, _DECK_SIZE)
    decks = [saved[at : at + _DECK_SIZE] for at in starts if saved[at]][:3]
    deck = _ask(console, decks)
    if not deck:
        return None
    rng = Random(fresh_seed())
    hands = [deck, _fair_hand(deck, rng)]
    levels = [player.level for player in match.players]
    if levels.index(min(levels)) != match.first:
        hands.reverse()
    return b"".join(hands) + Game.make_deal(match.options, rng)[2 * _DECK_SIZE :]


def _fair_hand(deck: bytes, rng: Random) -> bytes:
    """For each card, one of the same total and nearly the same numbers, on other sides."""
    hand = b""
    for at in range(0, _DECK_SIZE, _CARD_SIZE):
        sides = bytearray(deck[at : at + 4])
        rng.shuffle(sides)
        if sides[0] > 1 and sides[1] < TEN:  # a point moves too, so that they are not just twins
            sides[0] -= 1
            sides[1] += 1
        hand += make_card(sides, rng.below(5))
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
        screen.text(f"Deck {row + 1}", 2, y, 60, colors.GOLD)
        for slot in range(SLOTS):
            card = deck[slot * _CARD_SIZE : (slot + 1) * _CARD_SIZE]
            draw_card(screen, card, 3 + slot * (CARD_WIDTH - 1), y + 10, 0, True)
    cursor = Cursor(console, len(decks), COLUMN)
    key = cursor.ask(
        lambda row: screen.cursor(2, _TOP + row * _PITCH + 10, 156, SMALL_HEIGHT), (A, B, START)
    )
    console.sound("back" if key == B else "confirm")
    return b"" if key == B else decks[cursor.index]
