"""Alpha-beta search. A value is what the seat to move will gain over the other."""

from __future__ import annotations

from micropython import const

from games.masters.flips import EMPTY, LOWER, raised
from games.masters.position import BLANK, Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from games.masters.position import Hand
    from games.masters.rules import Game

CARD = const(16)  # the value of one card
_SLICE = const(50)  # work between yields


class Search(Position):
    pause = 0  # the work at which to yield next
    limit = 1 << 29  # the work at which to give up; a value found beyond it means nothing

    def __init__(self, game: Game, thrift: bool) -> None:
        """With `thrift`, for a search that stops early, weak cards are the better ones to spend."""
        super().__init__(game)
        self.owned = [0, 0]  # the cells that can flip: ours, and the other seat's
        for cell, card in enumerate(game.board):
            if card != EMPTY:
                self.owned[game.owners[cell] ^ game.turn] |= 1 << cell & ~game.shields
        self.hands: list[Hand] = [[], []]
        for card in game.hand(0) + game.hand(1):
            sides = game.cards[card]
            row, kinds = [sides] * 9, [sides, b"", b""]  # by bonus: 0, +1 and -1
            for cell in self.cells:
                if game.tiles[cell]:
                    count = game.bonus(card, cell)
                    row[cell] = kinds[count] = kinds[count] or raised(sides, count)
            gain = CARD + thrift * (40 - sum(sides[:4])) // 2
            self.hands[card // 5 ^ game.turn].append((row, gain << 16))
        self.first = self.placements(self.hands[0], self.owned[1], game.frozen, game.rule == LOWER)
        self.slips = 0  # after `rate`: how many replies, the greediest first, fell short

    def release(self) -> None:
        """The heap has room for one search, and a finished generator may still refer to this."""
        for items in self.hands + [self.first]:
            items.clear()

    def rate(self, move: int, depth: int, low: int, high: int) -> Generator[None, None, int]:
        """The value of one of the game's placements, or with -1, of the best."""
        game, moves = self.game, self.first
        if move >= 0:
            move = game.hand(game.turn).index(game.turn * 5 + move // 9) << 4 | move % 9
            moves = [other for other in moves if other & 127 == move]
            self.work += 8
        (hand, other), (mine, theirs) = self.hands, self.owned
        return self.value(moves, depth, hand, other, mine, theirs, low, high, game.frozen >> 9)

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
            gain = move >> 16
            if depth > 1:
                if depth == 2 and gain - CARD <= low:
                    break  # even the weakest reply is too much
                cell, index, won = move & 15, move >> 4 & 7, move >> 7 & 511
                board[cell] = hand[index][0][cell]
                owned = mine | won | 1 << cell
                replies = self.placements(other, owned, frozen, False, depth == 2)
                if depth == 2:
                    gain -= replies[0] >> 16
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
