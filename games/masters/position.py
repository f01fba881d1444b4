"""A lean copy of a position with nothing hidden, and the alpha-beta search through it.

`placements` repeats the rules for speed, and a test holds the two together.
A value is what the seat to move will gain over the other.
Under Reverse every number n is held as 11 - n, which leaves Same and Sum as they are.
"""

from __future__ import annotations

from micropython import const

from games.masters import pieces, powers
from games.masters.pieces import CARD_SIZE, CELLS, OPPOSITE, SIDES, SLOTS, TEN
from games.masters.powers import BLAZE, FIERCE, JINX, SLICK, STONE, STOUT, UNDERTOW
from games.masters.rules import EMPTY, NEAR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from games.masters.rules import Game

    # A card's sides on each cell, its packed gain, and its powers.
    Card = tuple[tuple[bytes, ...], int, int]
    Hand = list[Card]

# A placement is one small integer, so that sorting puts the greediest first:
#   bits 16 up: gain | 7-15: cells flipped | 4-6: place in the hand | 0-3: cell
_GAIN_SHIFT = const(16)
_FLIPS_SHIFT = const(7)
_PLACE_SHIFT = const(4)
_ALL_CELLS = const(0b111_111_111)
_PLACE_AND_CELL = const(0b111_1111)
_CELL = const(0b1111)

CARD = const(16)  # the value of one card
ANY = const(999)  # beyond every value
_FLIP = const(2 * CARD << _GAIN_SHIFT)  # one card more for a seat, and one fewer for the other

_NO_MOVE = const(-ANY << _GAIN_SHIFT)

# Powers that change which numbers a card beats, that `mark` notes, and that change the board.
_ODD_ATTACK = const(1 << FIERCE | 1 << UNDERTOW)
_LASTING = const(1 << SLICK | 1 << STOUT | 1 << STONE | 1 << powers.CROWN | 1 << JINX)
_ACTIVE = const(
    1 << powers.FLARE | 1 << powers.SCORCH | 1 << powers.SPRING | 1 << powers.GUST
    | 1 << powers.SOAR | 1 << powers.GROW
)  # fmt: skip

RANK = const(64)  # more than there are placements
_PROVABLE = const(7)  # with more empty cells, only the `_BEAM` best judged are searched
_BEAM = const(10)
_RESERVE = const(10)  # blocks as large as a search's largest

# Work is time, counted alike on every machine: about 60 µs on the board, or one placement tried.
_SLICE = const(90)  # between yields
_SET_UP_WORK = const(150)
_NODE_WORK = const(12)
_JUDGE_WORK = const(30)
_POWER_WORK = const(10)

# A page of weights has a byte for each trait that a cell or a card in hand can have: its weight,
# plus _ZERO. `pocket tune` learns them.
_ZERO = const(128)
_EMPTY_TRAITS = const(128)  # where they start, after those of a card on the board
_HAND_TRAITS = const(230)
_OTHER_HAND_TRAITS = const(243)

BLANK = b"\x14\x28\x3c\x50"  # an empty cell's sides: they never lose, match or share a sum


def _reserve() -> list[list[int]]:
    """Long stretches of heap to set aside, which a position's many small parts would cut up."""
    blocks: list[list[int]] = []
    try:
        while len(blocks) < _RESERVE:
            blocks.append([0] * (CELLS * SLOTS))
    except MemoryError:
        pass
    return blocks[: len(blocks) // 2]  # the position needs some itself


class Position:
    # A search sets only what differs from these, which keeps its attributes in one small block.
    limit = 1 << 29  # the work at which to give up; a value found beyond it means nothing
    least = CARD  # that a placement can gain

    def __init__(self, game: Game, thrift: bool = False) -> None:
        """With `thrift`, for a search that stops early, weak cards are the better ones to spend."""
        reserve = _reserve()
        self.game = game
        self.board = [BLANK] * (EMPTY + 1)  # so that board[EMPTY] is the edge
        self.rules = []  # ours, and the other seat's. Looking up a name is slow.
        for seat in game.turn, 1 - game.turn:
            on = game.options_of(seat)
            self.rules.append(
                (on["same"], on["sum"], on["combo"], on["wall"], on["ace"], on["order"])
            )
        self.cells, self.slots = game.cells(), game.slots()
        self.work = _SET_UP_WORK
        self.pause = 0  # the work at which to yield next
        self.slips = 0  # after `rate`: how many replies, the greediest first, fell short
        self.weights: dict[int, bytes] = {}  # by depth, the page that judges its placements
        self.depth = 0  # at which to judge each placement instead of searching on
        if game.options["powers"] and game.has_power(JINX):
            self.least = -ANY
        self.owned = [0, 0]  # ours, and the other seat's
        # The cells that a number can flip, those that Same and Sum can, and those with `worths`.
        self.marks = ~game.shields, ~game.shields, 0
        self.worths = [1] * CELLS
        for cell, card in enumerate(game.board):
            if card != EMPTY:
                self.board[cell] = self.face(game.cards[card])
                self.owned[game.owners[cell] ^ game.turn] |= 1 << cell
                if held := pieces.powers_of(game.cards[card]):
                    self.mark(cell, held, 0)
        self.hands: list[Hand] = [[], []]
        for card in game.playable(0) + game.playable(1):
            sides, held = self.face(game.cards[card]), pieces.powers_of(game.cards[card])
            row, kinds = [sides] * CELLS, {0: sides}  # by bonus
            for cell in self.cells:
                if game.tiles[cell] or held and powers.landing(held, cell):
                    bonus = game.bonus(card, cell)
                    if bonus not in kinds:
                        kinds[bonus] = self.face(pieces.raised(game.cards[card], bonus))
                    row[cell] = kinds[bonus]
            gain = CARD * powers.worth(held)
            if thrift:
                gain += (SIDES * TEN - sum(sides[:SIDES])) // 2
            self.hands[card // SLOTS ^ game.turn].append((tuple(row), gain << _GAIN_SHIFT, held))
        self.best = [0]  # used again and again: sweeping the heap is much of a search's time
        reserve.clear()
        self.first = self.placements(0, self.owned[1], game.frozen, game.topsy)

    def face(self, card: bytes) -> bytes:
        if self.game.options["reverse"]:
            return bytes((11 - card[0], 11 - card[1], 11 - card[2], 11 - card[3], 0, 0))
        return card[:CARD_SIZE] if len(card) > CARD_SIZE else card

    def margin(self) -> int:
        """The lead of the seat to move, to which a search's gains will add."""
        first, second = self.game.scores()
        if self.game.options["count"]:  # of the cards now in hand, only one of seat 1's will score
            second += 1 - self.game.turn
        return second - first if self.game.turn else first - second

    def mark(self, cell: int, held: int, won: int) -> None:
        """Note the lasting powers of a card that has landed, and flipped the cells `won`."""
        beatable, matchable, prized = self.marks
        shields = won if held & 1 << STONE else 0
        self.work += _POWER_WORK // 2
        self.worths[cell] = worth = powers.worth(held)
        self.marks = (
            beatable & ~(shields | (held >> SLICK & 1) << cell),
            matchable & ~(shields | (held >> STOUT & 1) << cell),
            prized | (worth != 1) << cell,
        )

    def placements(
        self, side: int, theirs: int, frozen: int = 0, lower: bool = False, best: bool = False
    ) -> list[int]:
        """Every placement of ours (`side` 0) or theirs, the greediest first; or only the `best`."""
        board, hand = self.board, self.hands[side]
        same, sums, combo, wall, ace, order = self.rules[side]
        beatable, matchable, prized = self.marks
        if order:
            hand = hand[:1]
        self.best[0] = _NO_MOVE
        # Made at its full size: appending would want 512 bytes.
        moves = self.best if best else self.best * (len(self.cells) * len(hand))
        index = 0
        for cell in self.cells:
            if board[cell] is not BLANK or frozen >> cell & 1:
                continue
            a, b, c, d = NEAR[cell]
            # In pairs: to assign four at once, the board builds a tuple on the heap.
            above, right = board[a][2], board[b][3]
            below, left = board[c][0], board[d][1]
            a, b = 1 << a & theirs, 1 << b & theirs
            c, d = 1 << c & theirs, 1 << d & theirs
            move = cell
            for row, gain, held in hand:
                if a or b or c or d:
                    north, east, south, west, _, _ = sides = row[cell]
                    if lower or held & _ODD_ATTACK or ace and min(north, east, south, west) == 1:
                        under = lower ^ held >> UNDERTOW & 1
                        won = self.beats(cell, sides, ace, under, held & 1 << FIERCE) & theirs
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
                        if count == 1 and wall:
                            ten = 1 if self.game.options["reverse"] else TEN
                            count += (ten, EMPTY) in zip(sides, NEAR[cell])
                        if count > 1:
                            chain = (a if north == above else 0) | (b if east == right else 0)
                            chain |= (c if south == below else 0) | (d if west == left else 0)
                    if sums:
                        north += above
                        east += right
                        south += below
                        west += left
                        if north == east:
                            chain |= a | b
                        if north == south:
                            chain |= a | c
                        if north == west:
                            chain |= a | d
                        if east == south:
                            chain |= b | c
                        if east == west:
                            chain |= b | d
                        if south == west:
                            chain |= c | d
                    if won or chain:
                        won &= beatable
                        chain &= matchable
                        if held & 1 << BLAZE:
                            won = self.spread(chain | won, theirs & beatable, ace)
                        elif chain:
                            won |= self.spread(chain, theirs & beatable, ace) if combo else chain
                        gain += won << _FLIPS_SHIFT
                        if won & prized:
                            for other in pieces.members(won & prized):
                                gain += _FLIP * (self.worths[other] - 1)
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
        if not best:
            del moves[index:]
            moves.sort(reverse=True)
        return moves

    def beats(
        self, cell: int, sides: bytes, ace: int, lower: int = False, ties: int = False
    ) -> int:
        """The neighbours that a card beats by its numbers, whoever owns them."""
        won = 0
        for side in range(SIDES):
            other = NEAR[cell][side]
            lead = sides[side] - self.board[other][side ^ OPPOSITE]
            if ((lead < 0) == lower if lead else ties) or ace and abs(lead) == TEN - 1:
                won |= 1 << other
        self.work += 2
        return won

    def spread(self, chain: int, theirs: int, ace: int) -> int:
        """The cells of a chain, with all that a Combo adds to them."""
        done = 0
        while done != chain:
            for cell in range(CELLS):
                if (chain ^ done) >> cell & 1:
                    done |= 1 << cell
                    chain |= self.beats(cell, self.board[cell], ace) & theirs
        self.work += 2
        return chain

    def traits(self, hand: Hand, other: Hand, mine: int, theirs: int) -> list[int]:
        """The places in a page of the weights that add up to a guess at the position's value."""
        board, hands = self.board, (hand, other)
        traits = [0] * (CELLS + len(hand) + len(other))  # as it grew, it would leave garbage
        exposed: list[int] = []
        for cell in range(CELLS):
            sides, near, trait = board[cell], NEAR[cell], _EMPTY_TRAITS
            exposed.clear()
            for side in range(SIDES):
                if (at := near[side]) == EMPTY:
                    continue
                if sides is BLANK:  # by how many of its neighbours are ours, theirs and empty
                    trait += 25 if mine >> at & 1 else 1 if board[at] is BLANK else 5
                elif board[at] is BLANK:
                    exposed.append(side)
            if (mine | theirs) >> cell & 1:
                # By its owner, its open sides, and how many cards in each hand could beat it.
                trait = (mine >> cell & 1) * 4 + min(len(exposed), 3)
                for cards in hands:
                    count = 0
                    for row, _, _ in cards:
                        for side in exposed:
                            if row[near[side]][side ^ OPPOSITE] > sides[side]:
                                count += count < 3
                                break
                    trait = trait * 4 + count
            traits[cell] = trait
        index = CELLS
        for cards in hands:  # by their totals
            trait = _HAND_TRAITS if cards is hand else _OTHER_HAND_TRAITS
            for row, _, _ in cards:
                north, east, south, west, _, _ = row[CELLS // 2]
                traits[index] = trait + (north + east + south + west) // 3 - 1
                index += 1
        return traits

    def release(self) -> None:
        """The heap has room for one search, and a finished generator may still refer to this."""
        for items in self.hands + [self.first]:
            items.clear()
        self.weights.clear()

    def rate(self, move: int | None, depth: int, low: int, high: int) -> Generator[None, None, int]:
        """The value of one of the game's placements, or with None, of the best."""
        moves = self.first
        if move is not None:
            move = self.slots.index(move // CELLS) << _PLACE_SHIFT | move % CELLS
            for packed in self.first:
                if packed & _PLACE_AND_CELL == move:
                    moves = [packed]
            self.work += 8
        return self.value(moves, depth, 0, self.owned[0], self.owned[1], low, high)

    def value(
        self, moves: list[int], depth: int, ply: int, mine: int, theirs: int, low: int, high: int
    ) -> Generator[None, None, int]:
        """The best value among `moves`, `depth` placements deep, held between `low` and `high`.

        Each level holds this generator's frame on the heap, so it has few variables.
        """
        slips = 0
        if depth in self.weights and not self.depth:
            yield from self.judge_first(moves, depth, ply, mine, theirs)
        for move in moves:
            if self.work > self.pause:
                if self.work > self.limit:
                    break
                self.pause = self.work + _SLICE
                yield
            gain = move >> _GAIN_SHIFT
            if depth == 2 and gain - self.least <= low:
                break  # even the weakest reply is too much
            if depth == 2 or depth == self.depth:
                gain = self.glance(move, depth, ply, mine, theirs)
            elif depth > 1:
                self.work += _NODE_WORK
                board, marks = self.board, self.marks
                card = self.hands[ply & 1].pop((move & _PLACE_AND_CELL) >> _PLACE_SHIFT)
                owned = self.land(move, card, mine, theirs)
                replies = self.replies(ply, owned)
                gain -= yield from self.value(
                    replies, depth - 1, ply + 1, theirs & ~owned, owned, gain - high, gain - low
                )
                self.hands[ply & 1].insert((move & _PLACE_AND_CELL) >> _PLACE_SHIFT, card)
                self.board, self.marks = board, marks
                board[move & _CELL] = BLANK
            if gain > low:
                low = gain
                if low >= high:
                    break
            slips += 1
        if len(moves) > 1:
            self.slips = slips
        return min(low, high)

    def judge_first(
        self, moves: list[int], depth: int, ply: int, mine: int, theirs: int
    ) -> Generator[None, None, None]:
        """Put the placements in the order of the weights, which makes a proof quicker."""
        order = [0] * len(moves)
        for index, move in enumerate(moves):
            if self.work > self.pause:
                self.pause = self.work + _SLICE
                yield
            order[index] = index - RANK * self.glance(move, depth, ply, mine, theirs)
        moves[:] = ranked(moves, order)
        if len(self.cells) > _PROVABLE:
            del moves[_BEAM:]

    def glance(self, move: int, depth: int, ply: int, mine: int, theirs: int) -> int:
        """A placement's value with no deeper search: less the best reply, or by the weights."""
        board, marks, hand = self.board, self.marks, self.hands[ply & 1]
        index, gain = (move & _PLACE_AND_CELL) >> _PLACE_SHIFT, move >> _GAIN_SHIFT
        card = hand[index]
        owned = self.land(move, card, mine, theirs)
        if depth == 2:
            gain -= self.replies(ply, owned, True)[0] >> _GAIN_SHIFT
        else:
            self.work += _JUDGE_WORK
            del hand[index]
            loose, page = self.marks[0], self.weights[depth]
            for trait in self.traits(
                self.hands[~ply & 1], hand, theirs & ~owned & loose, owned & loose
            ):
                gain -= page[trait] - _ZERO
            hand.insert(index, card)
        self.board, self.marks = board, marks
        board[move & _CELL] = BLANK
        return gain

    def land(self, move: int, card: Card, mine: int, theirs: int) -> int:
        """Make a placement, and return the cells that its seat then owns."""
        row, _, held = card
        cell, won = move & _CELL, move >> _FLIPS_SHIFT & _ALL_CELLS
        self.board[cell] = row[cell]
        mine |= won | 1 << cell
        if held & _LASTING:
            self.mark(cell, held, won)
        if held & _ACTIVE:
            beside = pieces.bits(NEAR[cell])
            board = self.board = self.board[:]  # the caller goes back to the old one
            for _, cells, amount in powers.aftermath(
                held, cell, mine & beside, theirs & ~won & beside, won
            ):
                for other in pieces.members(cells):
                    gain = -amount if self.game.options["reverse"] else amount
                    board[other] = pieces.altered(board[other], gain)
                    self.work += _POWER_WORK
            self.work += _POWER_WORK
        return mine

    def replies(self, ply: int, theirs: int, best: bool = False) -> list[int]:
        return self.placements(~ply & 1, theirs, 0 if ply else self.game.freezing, False, best)


def ranked(moves: Sequence[int], order: list[int]) -> list[int]:
    """The moves in the order of their keys, each a multiple of RANK plus the move's index.

    The index breaks ties, because the board's sort is not stable.
    """
    order.sort()
    for index, key in enumerate(order):
        order[index] = moves[key % RANK]
    return order
