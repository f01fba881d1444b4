"""A lean copy of a position with nothing hidden, and the alpha-beta search through it.

`placements` repeats the rules for speed, and a test holds the two together.
A value is what the seat to move will gain over the other.
"""

from __future__ import annotations

from micropython import const

from games.masters.rules import CELLS, EMPTY, NEAR, SLOTS, TEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from games.masters.rules import Game

    Hand = list[tuple[list[bytes], int]]  # a card's sides on each cell, and its packed gain

# A placement is one small integer, so that sorting puts the greediest first:
#   bits 16 up: gain | 7-15: cells flipped | 4-6: place in the hand | 0-3: cell
_GAIN_SHIFT = const(16)
_FLIPS_SHIFT = const(7)
_PLACE_SHIFT = const(4)
_ALL_CELLS = const(0b111_111_111)
_PLACE_AND_CELL = const(0b111_1111)
_CELL = const(0b1111)

CARD = const(16)  # the value of one card
_FLIP = const(2 * CARD << _GAIN_SHIFT)  # one card more for a seat, and one fewer for the other
_SLICE = const(50)  # work between yields
BLANK = b"\x14\x28\x3c\x50"  # an empty cell's sides: they never lose, match or share a sum


class Position:
    def __init__(self, game: Game, thrift: bool) -> None:
        """With `thrift`, for a search that stops early, weak cards are the better ones to spend."""
        self.game = game
        self.same, self.sum = game.options["same"], game.options["sum"]
        self.board = [BLANK if card == EMPTY else game.cards[card] for card in game.board]
        self.board += [BLANK] * 2  # so that board[EMPTY] is the edge
        self.cells = game.cells()
        self.work = 150  # about one for each placement tried; setting up counts too
        self.pause = 0  # the work at which to yield next
        self.limit = 1 << 29  # the work at which to give up; a value found beyond it means nothing
        self.slips = 0  # after `rate`: how many replies, the greediest first, fell short
        self.owned = [0, 0]  # the cells that can flip: ours, and the other seat's
        for cell, card in enumerate(game.board):
            if card != EMPTY:
                self.owned[game.owners[cell] ^ game.turn] |= 1 << cell & ~game.shields
        self.hands: list[Hand] = [[], []]
        for card in game.hand(0) + game.hand(1):
            sides = game.cards[card]
            row, kinds = [sides] * CELLS, [sides, b"", b""]  # by bonus: 0, +1 and -1
            for cell in self.cells:
                if game.tiles[cell]:
                    bonus = game.bonus(card, cell)
                    row[cell] = kinds[bonus] = kinds[bonus] or game.raised(card, bonus)
            gain = CARD + thrift * (4 * TEN - sum(sides[:4])) // 2
            self.hands[card // SLOTS ^ game.turn].append((row, gain << _GAIN_SHIFT))
        self.first = self.placements(self.hands[0], self.owned[1], game.frozen, game.topsy)

    def placements(
        self, hand: Hand, theirs: int, frozen: int = 0, lower: bool = False, best: bool = False
    ) -> list[int]:
        """Every placement, the greediest first; or only the `best`."""
        board, same, options = self.board, self.same, self.game.options
        moves = [0] * (1 if best else len(self.cells) * len(hand))  # appending would want 512 bytes
        index = 0
        for cell in self.cells:
            if board[cell] is not BLANK or frozen >> cell & 1:
                continue
            a, b, c, d = NEAR[cell]
            above, right, below, left = board[a][2], board[b][3], board[c][0], board[d][1]
            a, b, c, d = 1 << a & theirs, 1 << b & theirs, 1 << c & theirs, 1 << d & theirs
            move = cell
            for row, gain in hand:
                if a or b or c or d:
                    north, east, south, west, _, _ = sides = row[cell]
                    if lower:
                        won = a * (north < above) | b * (east < right)
                        won |= c * (south < below) | d * (west < left)
                    else:
                        won = a if north > above else 0
                        if east > right:
                            won |= b
                        if south > below:
                            won |= c
                        if west > left:
                            won |= d
                    chain = 0
                    if same and (north == above or east == right or south == below or west == left):
                        count = (north == above) + (east == right) + (south == below)
                        count += west == left
                        if count > 1 or options["wall"] and (TEN, EMPTY) in zip(sides, NEAR[cell]):
                            chain = a * (north == above) | b * (east == right)
                            chain |= c * (south == below) | d * (west == left)
                    if self.sum:
                        north += above
                        east += right
                        south += below
                        west += left
                        if north == east or north == south or north == west:  # noqa: SIM109
                            chain |= a | b * (north == east) | c * (north == south)
                            chain |= d * (north == west)
                        if east == south or east == west:  # noqa: SIM109
                            chain |= b | c * (east == south) | d * (east == west)
                        if south == west:
                            chain |= c | d
                    if chain:
                        won |= self.spread(chain, theirs) if options["combo"] else chain
                    gain += won << _FLIPS_SHIFT
                    while won:
                        gain += _FLIP
                        won &= won - 1
                gain += move
                if not best:
                    moves[index] = gain
                elif gain > moves[0]:
                    moves[0] = gain
                index += 1
                move += 1 << _PLACE_SHIFT
        self.work += index + 3
        del moves[index:]
        moves.sort(reverse=True)
        return moves

    def spread(self, chain: int, theirs: int) -> int:
        """The cells of a chain, with all that a Combo adds to them."""
        board = self.board
        cells = [cell for cell in range(CELLS) if chain >> cell & 1]
        for cell in cells:  # it grows as we go
            for side, other in enumerate(NEAR[cell]):
                if (theirs & ~chain) >> other & 1 and board[cell][side] > board[other][side ^ 2]:
                    chain |= 1 << other
                    cells.append(other)
        self.work += 2 * len(cells) + 2
        return chain

    def release(self) -> None:
        """The heap has room for one search, and a finished generator may still refer to this."""
        for items in self.hands + [self.first]:
            items.clear()

    def rate(self, move: int, depth: int, low: int, high: int) -> Generator[None, None, int]:
        """The value of one of the game's placements, or with -1, of the best."""
        game, moves = self.game, self.first
        if move >= 0:
            move = game.slots().index(move // CELLS) << _PLACE_SHIFT | move % CELLS
            moves = [other for other in moves if other & _PLACE_AND_CELL == move]
            self.work += 8
        (hand, other), (mine, theirs) = self.hands, self.owned
        return self.value(moves, depth, hand, other, mine, theirs, low, high, game.freezing)

    def value(
        self, moves: list[int], depth: int, hand: Hand, other: Hand,
        mine: int, theirs: int, low: int, high: int, frozen: int = 0,
    ) -> Generator[None, None, int]:  # fmt: skip
        """The best value among `moves`, `depth` placements deep, held between `low` and `high`."""
        board = self.board
        slips = 0
        for move in moves:
            if self.work > self.pause:
                if self.work > self.limit:
                    break
                self.pause = self.work + _SLICE
                yield
            gain = move >> _GAIN_SHIFT
            if depth > 1:
                if depth == 2 and gain - CARD <= low:
                    break  # even the weakest reply is too much
                cell, index = move & _CELL, (move & _PLACE_AND_CELL) >> _PLACE_SHIFT
                won = move >> _FLIPS_SHIFT & _ALL_CELLS
                board[cell] = hand[index][0][cell]
                owned = mine | won | 1 << cell
                replies = self.placements(other, owned, frozen, False, depth == 2)
                if depth == 2:
                    gain -= replies[0] >> _GAIN_SHIFT
                else:
                    card = hand.pop(index)
                    gain -= yield from self.value(
                        replies, depth - 1, other, hand,
                        theirs ^ won, owned, gain - high, gain - low,
                    )  # fmt: skip
                    hand.insert(index, card)
                board[cell] = BLANK
            if gain > low:
                low = gain
                if low >= high:
                    break
            slips += 1
        if len(moves) > 1:
            self.slips = slips
        return min(low, high)
