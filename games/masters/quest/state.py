"""Where each thing lies in the save section "quest". These places never change.

Byte 0 is the layout's version. This is all of the campaign that stays loaded during a duel.
"""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game

HERO = const(1)
BEATEN = const(2)  # rivals fall in order, so this is also the next one's number
TOLD = const(3)  # how many of those wins have had their scene
VISITED = const(4)  # how many regions have had theirs
RIVAL = const(5)  # the one being duelled, or last looked at
SCORE = const(6)  # the player's cells in a duel whose stakes are unsettled, else 255
TAKEN = const(7)  # the loser's cards that its winner owned on the board, a bit a slot
KNOWN = const(8)  # spells, a bit each
SPELLS = const(9)  # the two to carry, first choice first
DECK = const(11)  # five cards
DUELS = const(16)  # two bytes, the low one first
OWNED = const(18)  # the copies of each of the 80 cards
HELD = const(98)  # to the end: a rival, then a card that they took


def record(data: bytearray, game: Game, seat: int) -> None:
    """Note how a duel ended for the player's seat. Conceding is losing every cell and card."""
    data[SCORE], data[TAKEN] = 0, 31
    if game.turn < 0:
        data[SCORE] = game.owners.count(seat)
        best = game.winners()[0]
        data[TAKEN] = sum(
            1 << card % 5
            for card, other in zip(game.board, game.owners)
            if other == best != card // 5
        )
