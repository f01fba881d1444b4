"""Draws a position, and of it only the places that have changed.

Places 0 to 8 are the cells, and HAND + card is where a card lies in its hand.
"""

from __future__ import annotations

from micropython import const

from games.masters.cards import HALO, SLOT, draw_card, draw_small
from games.masters.flips import EMPTY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game
    from pocket.screen import Screen

    Look = tuple[bytes, int, tuple[int, ...]]  # a card or b"", its side, and frames laid over it

HAND = const(9)

# Frames of masters/cards.
TURNING = const(23)  # five, from blue to red
_FROST = const(28)
_THREAT = const(29)  # by side
_SHIELD = const(31)  # by side
_BONUS = const(33)  # -1, then +1


class Painter:
    def __init__(self, screen: Screen, names: list[str], left: int) -> None:
        """`left` is the seat that plays blue, on the left."""
        self.screen = screen
        self.names = names
        self.left = left
        self.drawn: dict[int, object] = {}  # by place; below 0, the parts of the status line
        self.live = False  # whether each change is shown at once, as small redraws are faster

    def box(self, place: int) -> tuple[int, int, int, int]:
        if place < HAND:
            return 32 + place % 3 * 32, place // 3 * 36, 32, 36
        seat, slot = divmod(place - HAND, 5)
        return 1 + 128 * (seat ^ self.left), 1 + 21 * slot, 30, 21

    def look(self, game: Game, place: int) -> Look:
        if place >= HAND:
            card = place - HAND
            if card in game.board:
                return b"", 0, (SLOT,)
            return game.cards[card], card // 5 ^ self.left, ()
        card, tile = game.board[place], game.tiles[place]
        if card == EMPTY:
            index = SLOT + (tile if tile < 5 else 5 + (tile - 5 ^ self.left))
            return b"", 0, (index, _FROST) if game.frozen >> place & 513 else (index,)
        side = game.owners[place] ^ self.left
        frames = (_BONUS + (game.bonus(card, place) > 0),) if tile else ()
        return game.cards[card], side, frames + (_SHIELD + side,) * (game.shields >> place & 1)

    def draw(self, game: Game, after: Game | None = None, held: int = -1) -> None:
        """With `after`, preview a placement. The place `held` is marked."""
        for place in range(HAND + 10):
            look = self.look(game, place)
            if place == held:
                look = look[0], look[1], look[2] + (HALO,)
            elif after and place < HAND and after.owners[place] != game.owners[place]:
                card, side, frames = look if look[0] else self.look(after, place)
                look = card, side, frames + (_THREAT + 1 - side if look[0] else HALO,)
            if look != self.drawn.get(place):  # `put` checks too, but most places need no call
                self.put(place, look)

    def put(self, place: int, look: Look) -> None:
        if self.changes(place, look):
            card, side, frames = look
            x, y, _, _ = self.box(place)
            if card:
                (draw_card if place < HAND else draw_small)(self.screen, card, x, y, side)
            for index in frames:
                self.screen.sprite("masters/cards" if place < HAND else "masters/hand", index, x, y)

    def changes(self, place: int, look: object) -> bool:
        """Whether a place has to be drawn, which the caller then does."""
        if self.drawn.get(place) == look:
            return False
        self.drawn[place] = look
        if self.live:
            self.screen.show()
        return True
