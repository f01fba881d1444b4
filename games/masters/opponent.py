"""The computer's play: whether to cast a spell, and then where to place."""

from __future__ import annotations

from micropython import const

from games.masters.position import ANY, CARD, RANK, Position, ranked
from games.masters.rules import BOTH_SEATS, CAST, CELLS, EMPTY, GAZE, NEAR, SLOTS, split_spell
from pocket.core.rules import HIDDEN, MASTER, NOVICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from games.masters.rules import Game
    from pocket.core.rng import Random
    from pocket.core.rules import Thought

_BEST = const(-1)  # in place of a move to rate: whichever is best
_LIKING = const(6)  # for each neighbour that suits a style; all four are worth less than a flip

# The file has a page for the placements made with five empty cells, then six, and so on to nine.
_WEIGHTS = const("assets/masters/weights.bin")
_FIRST_PAGE = const(5)
_PAGE_SIZE = const(256)
_SORTED = const(6)  # with fewer empty cells, judging placements costs a proof more than it saves

# The most work (see position.py) for each purpose.
_EFFORT = const(37000)  # a proof from seven or eight cells
_MILD_EFFORT = const(15000)
_SPELL_EFFORT = const(5000)  # finding a spell
_WARY_EFFORT = const(25000)  # trying the rival's spells


def think(seen: Game, level: int, rng: Random, style: int = 0, mild: int = 0) -> Thought:
    """A novice tries two placements, and an adept all, with replies. A master ranks them by its
    weights, and plays the first that it cannot refute."""
    if seen.pool:
        from games.masters.draft import pick

        return pick(seen, level, rng, style)
    offered = bytearray(seen.legal())
    rng.shuffle(offered)
    yield
    count = seen.board.count(EMPTY)
    hidden = not seen.shown >> 1 - seen.turn & 1
    full = level == MASTER and not mild
    depth = count if count < 2 * level else min(level, 2)
    if depth == 5:  # to the end would take 5 s; with open hands, a proof follows anyway
        depth = 3
    if max(offered) >= CAST:
        move, _, _ = yield from _spell(_guess(seen, rng), offered, depth, ANY)
        if move:
            return move
    moves = [move for move in offered if move < CAST]
    if level == NOVICE:
        moves = moves[:2]
    if full and count > 4:
        moves = yield from _rank(seen, moves, 4 if hidden else 1, rng, style, count, count)
        if count == CELLS or hidden and count > 5:  # no proof follows, so look at the replies
            moves = moves[: 5 if hidden else 10]
            moves = yield from _rank(seen, moves, 4 if hidden else 1, rng, style, count, count - 1)
    else:
        if level == MASTER and count == 8 and not hidden:
            depth = 3
        guesses = (1, 2, 2 if count == 5 else 6)[level - 1] if hidden else 1
        moves = yield from _rank(seen, moves, guesses, rng, style, depth, 0, level > NOVICE)
    if full and 1 < count <= 5 and seen.spells[1 - seen.turn]:
        return (yield from _wary(_guess(seen, rng), moves))
    if level == MASTER and 2 < count <= 7 + full and not hidden:
        return (yield from _prove(seen, moves, full))
    return moves[0]


def _rank(
    seen: Game, moves: list[int], guesses: int, rng: Random, style: int,
    depth: int, judged: int, thrift: bool = False,
) -> Generator[None, None, list[int]]:  # fmt: skip
    """The placements, the best first, over several guesses at any hidden cards.

    The search goes `depth` deep, unless it stops at the depth `judged` to use the weights.
    """
    order = list(range(len(moves)))
    for _ in range(guesses):
        yield
        search, low = Position(_guess(seen, rng), thrift and depth < len(seen.cells())), -ANY
        if judged:
            search.weights[judged], search.depth = _weights(judged), judged
        for index, move in enumerate(moves):
            value = yield from search.rate(move, depth, low, ANY)
            if depth > 2 and guesses == 1 and judged < depth:  # only the best few need an order
                low = max(low, value - 2 * CARD)
            # The bold seek contact with the rival, the careful shelter, and the sly lie open.
            for cell in NEAR[move % CELLS]:
                if cell != EMPTY:
                    empty = seen.board[cell] == EMPTY
                    suits = 0, seen.owners[cell] == 1 - seen.turn, -empty, empty
                    value += _LIKING * suits[style]
            order[index] -= value * RANK
        search.release()
    return ranked(moves, order)


def _weights(depth: int) -> bytes:
    # Found from this file's own place, so that tools on the PC can run in any folder.
    with open(__file__[: __file__.rfind("games")] + _WEIGHTS, "rb") as file:
        file.seek((depth - _FIRST_PAGE) * _PAGE_SIZE)
        data = file.read(_PAGE_SIZE)
    if len(data) < _PAGE_SIZE:
        raise OSError(_WEIGHTS + " is cut short")
    return data


def _guess(seen: Game, rng: Random) -> Game:
    """A copy in which each hidden card is one of our own, its sides shuffled."""
    game = seen.seen(seen.turn)
    game.shown = BOTH_SEATS
    for card in range(2 * SLOTS):
        if game.cards[card][0] == HIDDEN:
            sides = list(game.cards[(card + SLOTS) % (2 * SLOTS)][:4])
            rng.shuffle(sides)
            game.cards[card] = bytes(sides + [rng.below(5), 0])
    return game


def _spell(
    game: Game, moves: bytes | bytearray, depth: int, high: int
) -> Generator[None, None, tuple[int, int, int]]:
    """The spell that gains most, or 0; the turn's value, up to `high`; and the work done.

    A spell that gains nothing is kept while there is time.
    """
    choice = work = 0
    yield
    search = Position(game, False)
    best = yield from search.rate(_BEST, depth, -ANY, high)
    search.release()
    first = search.work
    hurry = len(game.known(game.turn)) * 2 >= game.board.count(EMPTY)
    for move in moves:
        if move >= CAST and work < _SPELL_EFFORT and best < high:
            other = game.seen(game.turn)
            other.apply(move)
            yield
            # Gaze pays off slowly, so the sooner the better.
            low = best - (not choice and (hurry or split_spell(move)[0] == GAZE))
            search = Position(other, False)
            value = yield from search.rate(_BEST, depth, low, high)
            work += search.work
            search.release()
            if value > low:
                choice, best = move, value
    return choice, best, first + work


def _wary(game: Game, moves: list[int]) -> Thought:
    """The placement that does best against a reply with any of the rival's spells."""
    choice, best, total = moves[0], -ANY, 0
    for move in moves:
        if total < _WARY_EFFORT:
            other = game.seen(game.turn)
            other.apply(move)
            gain = 2 * CARD * other.owners.count(game.turn)
            depth = other.board.count(EMPTY)
            _, value, work = yield from _spell(other, other.legal(), depth, gain - best)
            total += work
            if gain - value > best:
                choice, best = move, gain - value
    return choice


def _prove(seen: Game, moves: list[int], full: bool) -> Thought:
    """The first move that wins by force, or else draws, or else has the most losing replies.

    In the first of two legs every cell counts, so it goes on to look for a wider margin.
    """
    yield
    search, seat, count = Position(seen, False), seen.turn, seen.board.count(EMPTY)
    even = seen.owners.count(1 - seat) - seen.owners.count(seat)  # the gain that evens the score
    even += (seen.options["count"] - seen.lead) * (1 - 2 * seat)  # seat 1 will keep a card
    need = even + (even + count) % 2  # a flip moves the lead by two, so not every gain can occur
    if not seen.final:
        need -= 4 * seat  # the second to play will seldom get five cells
    choice, best = moves[0], 0
    if count > 6 or not seen.final:
        search.limit = _EFFORT if full else _MILD_EFFORT
    for depth in range(_SORTED, count * full):
        search.weights[depth] = _weights(depth)
    for move in moves:
        while True:
            value = yield from search.rate(move, count, CARD * need - 1, CARD * need)
            if search.work > search.limit:
                return move if full and best < ANY else choice
            if value < CARD * need:
                break
            if need > even and seen.final:
                return move
            choice, best, need = move, ANY, need + 2
        if search.slips > best and seen.final:
            choice, best = move, search.slips
    return choice
