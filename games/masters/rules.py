"""The rules of Masters.

A deal is 71 bytes: ten cards of six (north, east, south, west, element, picture), seat 0's
five first; nine tiles; then each seat's spells, a bit each. A move is `slot * 9 + cell`, or
`CAST + spell * 9 + target`. A set of cells or of sides is an integer with a bit for each.
"""

from __future__ import annotations

from micropython import const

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
EMPTY = const(10)  # a cell's card and owner while it has none; also what lies beyond the edge
BANNER = const(5)  # tiles 1 to 4 bear an element; this one favours seat 0, and the next seat 1

# The cells to the north, east, south and west of each cell.
NEAR = (
    b"\n\1\3\n", b"\n\2\4\0", b"\n\n\5\1",
    b"\0\4\6\n", b"\1\5\7\3", b"\2\n\10\4",
    b"\3\7\n\n", b"\4\10\n\6", b"\5\n\n\7",
)  # fmt: skip

# An event is (PLACED, cell, card, tile's bonus), (SPELL, target, spell, seat), or
# (rule, attacking cell, its sides that count, cells flipped).
PLACED = const(0)
SPELL = const(1)
HIGHER = const(2)
LOWER = const(3)
SAME = const(4)
WALL = const(5)
SUM = const(6)
COMBO = const(7)


def make_card(sides: bytes | bytearray, element: int) -> bytes:
    """A card with the picture that suits its element and strength."""
    return bytes(sides) + bytes((element, element * 16 + min(15, max(0, sum(sides) - 11) * 2 // 3)))


def make_deal(options: Options, rng: Random) -> bytes:
    """Fair hands: the same five totals, one card of each element, and the same spells."""
    totals = [12 + 4 * slot + rng.below(6) for slot in range(5)]
    deal = b""
    for _ in range(2):
        order = bytearray(range(5))
        rng.shuffle(order)
        for total, element in zip(totals, order):
            sides = bytearray(4)
            while not 0 < sides[3] <= 10:
                sides = bytearray(rng.below(10) + 1 for _ in range(3))
                sides.append(max(0, total - sum(sides)))
            deal += make_card(sides, element)
    tiles = bytearray(9)
    if options["tiles"]:
        for index in range(2 + rng.below(2)):
            tiles[index] = 1 + rng.below(4)
    rng.shuffle(tiles)
    order = bytearray(range(8))
    rng.shuffle(order)
    return deal + tiles + bytes((sum(1 << spell for spell in order[: options["spells"]]),)) * 2


class Game(Rules):
    """Card `seat * 5 + slot` keeps its number wherever it goes; its sides are those shown."""

    def __init__(self, options: Options, deal: bytes) -> None:
        super().__init__(options, deal)
        if len(deal) != 71:
            raise ValueError("not a deal of Masters")
        self.secret = not options["open"]
        self.cards = [deal[index : index + 6] for index in range(0, 60, 6)]
        self.tiles = deal[60:69]
        self.spells = list(deal[69:])  # those not yet cast
        self.board = [EMPTY] * 9
        self.owners = [EMPTY] * 9
        self.shown = 0 if self.secret else 3  # a bit for each seat whose hand is open
        self.shields = 0  # cells that cannot flip
        self.frozen = 0  # in the low nine bits, cells closed to the seat to move; above, the next
        self.cast = False  # whether this turn has had its spell
        self.rule = HIGHER  # or LOWER, for this turn

    def hand(self, seat: int) -> list[int]:
        return [card for card in range(seat * 5, seat * 5 + 5) if card not in self.board]

    def legal(self) -> list[int]:
        if self.turn == NOBODY:
            return []
        cells = [
            cell for cell in range(9) if self.board[cell] == EMPTY and ~self.frozen >> cell & 1
        ]
        moves = [card % 5 * 9 + cell for card in self.hand(self.turn) for cell in cells]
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
        self.boost(card, self.bonus(card, cell))
        events: list[Event] = [(PLACED, cell, card, self.bonus(card, cell))]
        self._resolve(cell, events)
        self.turn = 1 - seat if EMPTY in self.board else NOBODY
        self.frozen >>= 9
        self.cast = False
        self.rule = HIGHER
        return events

    def bonus(self, card: int, cell: int) -> int:
        """What a cell's tile adds to each side of a card."""
        tile = self.tiles[cell]
        return tile and (1 if tile in (self.cards[card][4], BANNER + card // 5) else -1)

    def boost(self, card: int, count: int) -> None:
        sides = self.cards[card]
        if count:
            self.cards[card] = (
                bytes(min(10, max(1, side + count)) for side in sides[:4]) + sides[4:]
            )

    def pairs(self, cell: int) -> list[tuple[int, int, int]]:
        """For each side of a cell that touches a card: the side, its number and the other's."""
        board, cards = self.board, self.cards
        return [
            (side, cards[board[cell]][side], cards[board[other]][side ^ 2])
            for side, other in enumerate(NEAR[cell])
            if other != EMPTY and board[other] != EMPTY
        ]

    def _resolve(self, cell: int, events: list[Event]) -> None:
        options, pairs = self.options, self.pairs(cell)
        chain = []
        if options["same"]:
            kind, sides = SAME, [side for side, mine, theirs in pairs if mine == theirs]
            if options["wall"] and len(sides) == 1:
                kind, card = WALL, self.cards[self.board[cell]]
                sides += [side for side in range(4) if card[side] == NEAR[cell][side] == 10]
            if len(sides) > 1:
                chain += self._flip(kind, cell, sides, events)
        if options["sum"]:
            totals = [mine + theirs for _, mine, theirs in pairs]
            sides = [side for side, mine, theirs in pairs if totals.count(mine + theirs) > 1]
            chain += self._flip(SUM, cell, sides, events)
        while chain and options["combo"]:
            chain += self._beat(COMBO, chain.pop(0), events)
        self._beat(self.rule, cell, events)

    def _beat(self, kind: int, cell: int, events: list[Event]) -> list[int]:
        sides = [
            side
            for side, mine, theirs in self.pairs(cell)
            if (mine < theirs if kind == LOWER else mine > theirs)
            and self.owners[NEAR[cell][side]] != self.turn
        ]
        return self._flip(kind, cell, sides, events)

    def _flip(self, kind: int, cell: int, sides: list[int], events: list[Event]) -> list[int]:
        """Take the enemy cards on these sides. An attack that a shield stops is an event too."""
        cells = [NEAR[cell][side] for side in sides]
        cells = [other for other in cells if other != EMPTY and self.owners[other] != self.turn]
        won = [other for other in cells if ~self.shields >> other & 1]
        for other in won:
            self.owners[other] = self.turn
        if cells:
            events.append(
                (kind, cell, sum(1 << side for side in sides), sum(1 << other for other in won))
            )
        return won

    def seen(self, seat: int) -> Game:
        copy = Game(self.options, b"".join(self.cards) + self.tiles + bytes(self.spells))
        copy.board, copy.owners, copy.viewer = self.board[:], self.owners[:], seat
        copy.turn, copy.cast, copy.rule = self.turn, self.cast, self.rule
        copy.shown, copy.shields, copy.frozen = self.shown, self.shields, self.frozen
        for other in range(2):
            if other != seat and ~self.shown >> other & 1:
                for card in self.hand(other):
                    copy.cards[card] = bytes((HIDDEN,)) * 6
        return copy

    def scores(self) -> list[int]:
        count = self.options["count"]
        return [self.owners.count(seat) + count * len(self.hand(seat)) for seat in range(2)]
