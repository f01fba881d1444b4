"""Alpha-beta search over placements, on a lean copy of a position with nothing hidden.

A value is what the seat to move will gain over the other, with CARD for each card. Here a move
is `gain << 16 | cells flipped << 7 | place in the hand << 4 | cell`, so that moves sort by gain.
"""

from __future__ import annotations

from micropython import const

from games.masters.deal import raised
from games.masters.flips import EMPTY, LOWER, NEAR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from games.masters.rules import Game

    Hand = list[tuple[list[bytes], int]]  # a card's sides on each cell, and its gain << 16

CARD = const(16)
_FLIP = const(32 << 16)  # a card more for one seat and a card fewer for the other
_SLICE = const(100)  # work between yields; one unit is about one placement tried
_BLANK = b"\x14\x28\x3c\x50"  # an empty cell's sides: they never lose, match or share a sum


class Search:
    work = 150  # setting up counts too
    pause = 0  # the work at which to yield next

    def __init__(self, game: Game, thrift: bool) -> None:
        """With `thrift`, for a search that stops early, weak cards are the better ones to spend."""
        self.game = game
        self.same, self.sum = game.options["same"], game.options["sum"]
        self.board = [_BLANK] * (EMPTY + 1)
        self.cells = []
        self.owned = [0, 0]  # the cells that can flip: ours, and the other seat's
        for cell, card in enumerate(game.board):
            if card == EMPTY:
                self.cells.append(cell)
            else:
                self.board[cell] = game.cards[card][:4]
                self.owned[game.owners[cell] ^ game.turn] |= 1 << cell & ~game.shields
        self.hands: list[Hand] = [[], []]
        for card in game.hand(0) + game.hand(1):
            sides = game.cards[card][:4]
            row = [sides] * 9
            for cell in self.cells:
                if game.tiles[cell]:
                    row[cell] = raised(sides, game.bonus(card, cell))
            gain = CARD + thrift * (40 - sum(sides)) // 2
            self.hands[card // 5 ^ game.turn].append((row, gain << 16))
        self.first = self.placements(self.hands[0], self.owned[1], game.frozen, game.rule == LOWER)
        self.slips = 0  # after `rate`: how many replies, the greediest first, fell short

    def rate(self, move: int, depth: int, low: int, high: int) -> Generator[None, None, int]:
        """The value of one of the game's placements, or with -1, of the best."""
        game, moves = self.game, self.first
        if move >= 0:
            move = game.hand(game.turn).index(game.turn * 5 + move // 9) << 4 | move % 9
            moves = [other for other in moves if other & 127 == move]
            self.work += 8
        (hand, other), (mine, theirs) = self.hands, self.owned
        return self.value(moves, depth, hand, other, mine, theirs, low, high, game.frozen >> 9)

    def placements(
        self, hand: Hand, theirs: int, frozen: int = 0, lower: bool = False
    ) -> list[int]:
        """Every placement, the greediest first."""
        board, same, options = self.board, self.same, self.game.options
        moves = []
        for cell in self.cells:
            if board[cell] is not _BLANK or frozen >> cell & 1:
                continue
            a, b, c, d = NEAR[cell]
            above, right, below, left = board[a][2], board[b][3], board[c][0], board[d][1]
            a, b, c, d = 1 << a & theirs, 1 << b & theirs, 1 << c & theirs, 1 << d & theirs
            move = cell
            for row, gain in hand:
                if a or b or c or d:
                    north, east, south, west = sides = row[cell]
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
                        if count > 1 or options["wall"] and (10, EMPTY) in zip(sides, NEAR[cell]):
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
                    gain += won << 7
                    while won:
                        gain += _FLIP
                        won &= won - 1
                moves.append(gain + move)
                move += 16
        self.work += len(moves) + 3
        moves.sort(reverse=True)
        return moves

    def spread(self, chain: int, theirs: int) -> int:
        """The cells of a chain, with all that a Combo adds to them."""
        board = self.board
        cells = [cell for cell in range(9) if chain >> cell & 1]
        for cell in cells:  # it grows as we go
            for side, other in enumerate(NEAR[cell]):
                if (theirs & ~chain) >> other & 1 and board[cell][side] > board[other][side ^ 2]:
                    chain |= 1 << other
                    cells.append(other)
        self.work += 2 * len(cells) + 2
        return chain

    def value(
        self, moves: list[int], depth: int, hand: Hand, other: Hand,
        mine: int, theirs: int, low: int, high: int, frozen: int = 0,
    ) -> Generator[None, None, int]:  # fmt: skip
        """The best value among `moves`, `depth` placements deep, held between `low` and `high`."""
        board = self.board
        slips = 0
        for move in moves:
            if self.work > self.pause:
                self.pause = self.work + _SLICE
                yield
            gain = move >> 16
            if depth > 1:
                if depth == 2 and gain - CARD <= low:
                    break  # even the weakest reply is too much
                cell, index, won = move & 15, move >> 4 & 7, move >> 7 & 511
                board[cell] = hand[index][0][cell]
                owned = mine | won | 1 << cell
                replies = self.placements(other, owned, frozen)
                if depth == 2:
                    gain -= replies[0] >> 16
                else:
                    card = hand.pop(index)
                    gain -= yield from self.value(
                        replies,
                        depth - 1,
                        other,
                        hand,
                        theirs ^ won,
                        owned,
                        gain - high,
                        gain - low,
                    )
                    hand.insert(index, card)
                board[cell] = _BLANK
            if gain > low:
                low = gain
                if low >= high:
                    break
            slips += 1
        if len(moves) > 1:
            self.slips = slips
        return min(low, high)
