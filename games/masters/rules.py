"""The rules of Masters.

A move is `slot * 9 + cell`, or `CAST + spell * 9 + target`. A set of cells, sides, seats or
spells is an integer with a bit for each.
"""

from __future__ import annotations

from micropython import const

from games.masters.flips import EMPTY as EMPTY
from games.masters.flips import HIGHER, PLACED, raised, resolve
from pocket.contract import HIDDEN, NOBODY, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.contract import Event, Options
    from pocket.rng import Random

# `count` is 1 if the unplayed card scores. `tiles` and `spells` (how many each) shape the deal.
DEFAULTS = {
    "same": 1, "sum": 1, "combo": 0, "wall": 0, "open": 1, "count": 0, "tiles": 1, "spells": 0,
}  # fmt: skip

CAST = const(45)
BANNER = const(5)  # tiles 1 to 4 bear an element; this one favours seat 0, and the next seat 1


def make_deal(options: Options, rng: Random) -> bytes:
    from games.masters.deal import quick_deal  # the Quest brings its own cards

    return quick_deal(options, rng)


class Game(Rules):
    """Card `seat * 5 + slot` keeps its number wherever it goes; its sides are those shown."""

    def __init__(self, options: Options, deal: bytes, other: Game | None = None) -> None:
        """In place of a deal's, it can share the cards of another game: a search has several."""
        super().__init__(options, deal)
        if len(deal) != 71 and not other:
            raise ValueError("not a deal of Masters")
        self.secret = not options["open"]
        self.cards: list[bytes] = (
            other.cards[:] if other else [deal[i : i + 6] for i in range(0, 60, 6)]
        )
        self.tiles: bytes = other.tiles if other else deal[60:69]
        self.spells: list[int] = list(other.spells if other else deal[69:])  # those not yet cast
        self.board = [EMPTY] * 9
        self.owners = [EMPTY] * 9
        self.shown = 0 if self.secret else 3  # a bit for each seat whose hand is open
        self.shields = 0  # cells that cannot flip
        self.frozen = 0  # in the low nine bits, cells closed to the seat to move; above, the next
        self.cast = False  # whether this turn has had its spell
        self.rule = HIGHER  # or LOWER, for this turn

    def hand(self, seat: int) -> list[int]:
        return [card for card in range(seat * 5, seat * 5 + 5) if card not in self.board]

    def legal(self) -> bytes:
        if self.turn == NOBODY:
            return b""
        cells = [
            cell for cell in range(9) if self.board[cell] == EMPTY and ~self.frozen >> cell & 1
        ]
        moves = bytes(card % 5 * 9 + cell for card in self.hand(self.turn) for cell in cells)
        if self.spells[self.turn] and not self.cast:
            from games.masters.spells import casts  # a deal without spells never loads them

            moves += casts(self)
        return moves

    def apply(self, move: int) -> list[Event]:
        if move >= CAST:
            from games.masters.spells import cast

            return cast(self, move)
        seat, cell, card = self.turn, move % 9, self.turn * 5 + move // 9
        self.board[cell] = card
        self.owners[cell] = seat
        self.cards[card] = raised(self.cards[card], self.bonus(card, cell))
        events: list[Event] = [(PLACED, cell, card, self.bonus(card, cell))]
        resolve(self, cell, events)
        self.turn = 1 - seat if EMPTY in self.board else NOBODY
        self.frozen >>= 9
        self.cast = False
        self.rule = HIGHER
        return events

    def bonus(self, card: int, cell: int) -> int:
        """What a cell's tile adds to each side of a card."""
        tile = self.tiles[cell]
        return tile and (1 if tile in (self.cards[card][4], BANNER + card // 5) else -1)

    def seen(self, seat: int) -> Game:
        copy = Game(self.options, b"", self)
        copy.board, copy.owners, copy.viewer = self.board[:], self.owners[:], seat
        copy.turn, copy.cast, copy.rule = self.turn, self.cast, self.rule
        copy.shown, copy.shields, copy.frozen = self.shown, self.shields, self.frozen
        for other in range(2):
            if other != seat and ~self.shown >> other & 1:
                for card in self.hand(other):
                    copy.cards[card] = bytes((HIDDEN,)) * 6
        return copy

    def scores(self) -> list[int]:
        count, owners = self.options["count"], self.owners
        return [owners.count(seat) + (count and len(self.hand(seat))) for seat in (0, 1)]
