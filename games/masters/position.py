"""A lean copy of a position with nothing hidden, which lists its placements fast.

It repeats flips.py for speed, and a test holds the two together. A placement is packed as
`gain << 16 | cells flipped << 7 | place in the hand << 4 | cell`, so that they sort by gain.
"""

from __future__ import annotations

from micropython import const

from games.masters.flips import EMPTY, NEAR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game

    Hand = list[tuple[list[bytes], int]]  # a card's sides on each cell, and its gain << 16

BLANK = b"\x14\x28\x3c\x50"  # an empty cell's sides: they never lose, match or share a sum
_FLIP = const(32 << 16)  # two cards' gain: one more for a seat and one fewer for the other


class Position:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.same, self.sum = game.options["same"], game.options["sum"]
        self.board = [
            BLANK if card == EMPTY else game.cards[card] for card in game.board + [EMPTY] * 2
        ]
        self.cells = [cell for cell in range(9) if game.board[cell] == EMPTY]
        self.work = 150  # about one for each placement tried; setting up counts too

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
                gain += move
                if not best:
                    moves[index] = gain
                elif gain > moves[0]:
                    moves[0] = gain
                index += 1
                move += 16
        self.work += index + 3
        del moves[index:]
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
