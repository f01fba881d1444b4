"""The computer's play: its picks in a draft, whether to cast a spell, and where to place."""

from __future__ import annotations

from micropython import const

from games.masters import pieces, rules
from games.masters.pieces import CELLS, SIDES, SLOTS, TEN
from games.masters.position import ANY, CARD, RANK, Position, ranked
from games.masters.powers import CROWN
from games.masters.rules import CAST, EMPTY, NEAR, TAKE
from pocket.core.assets import read
from pocket.core.rules import ADEPT, BOLD, CAREFUL, MASTER, NOVICE, SLY, STEADY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from games.masters.rules import Game
    from pocket.core.rng import Random
    from pocket.core.rules import Thought

# By level, then by the number of empty cells, from one to nine: how many placements it looks
# ahead, and how many guesses it makes at a closed hand. To the end from five would take 5 s.
_DEPTHS = {
    NOVICE: (1, 1, 1, 1, 1, 1, 1, 1, 1),
    ADEPT: (1, 2, 3, 2, 2, 2, 2, 2, 2),
    MASTER: (1, 2, 3, 4, 3, 2, 2, 2, 2),
}
_GUESSES = {
    NOVICE: (1, 1, 1, 1, 1, 1, 1, 1, 1),
    ADEPT: (2, 2, 2, 2, 2, 2, 2, 2, 2),
    MASTER: (6, 6, 6, 6, 2, 6, 6, 6, 6),
}
_NOVICE_TRIES = const(2)
_WEIGHED_GUESSES = const(4)  # by a master that uses its weights
_SHORTLIST = const(10)  # the placements whose replies it weighs too
_CLOSED_SHORTLIST = const(5)
_LIKING = const(6)  # for each neighbour that suits a style; all four are worth less than a flip

# Numbers of empty cells.
_LAST_PROOF = const(3)  # with fewer, ranking has searched to the end
_WEIGHED = const(5)  # the fewest for which there are weights
_WARY = const(5)  # the most at which a master tries the rival's spells
_SORTED = const(6)  # with fewer, weighing placements costs a proof more than it saves
_EXACT = const(6)  # the most at which the proof of a win has no limit on its work
_FIRST_PROOF = const(8)  # a mild master only looks one placement further there

_PAGE_SIZE = const(256)

# The most work (see position.py) for each purpose.
_EFFORT = const(37000)  # a proof from seven or eight cells
_MILD_EFFORT = const(15000)
_SPELL_EFFORT = const(5000)  # finding a spell
_WARY_EFFORT = const(25000)  # trying the rival's spells


def think(seen: Game, level: int, rng: Random, style: int = STEADY, mild: int = False) -> Thought:
    """A novice tries two placements, and an adept all, with replies. A master ranks them by its
    weights, and plays the first that it cannot refute.

    A `mild` master uses no weights, and overlooks the rival's spells.
    """
    offered = bytearray(seen.legal())
    rng.shuffle(offered)
    yield
    if seen.pool:
        picks = offered[:_NOVICE_TRIES] if level == NOVICE else offered
        return max(picks, key=lambda move: _worth(seen, seen.pool[move - TAKE], style))
    empty = seen.board.count(EMPTY)
    depth = _DEPTHS[level][empty - 1]
    if max(offered) >= CAST:
        spell, _, _ = yield from _spell(_guess(seen, rng), offered, depth, ANY)
        if spell is not None:
            return spell
    moves = bytes([move for move in offered if move < CAST])
    closed = not seen.shown >> 1 - seen.turn & 1
    full = level == MASTER and not mild
    proves = level == MASTER and not closed and _LAST_PROOF <= empty <= _FIRST_PROOF
    if full and empty >= _WEIGHED:
        guesses = _WEIGHED_GUESSES if closed else 1
        moves = yield from _rank(seen, moves, guesses, rng, style, empty, empty)
        if not proves and empty > _WEIGHED:
            moves = moves[: _CLOSED_SHORTLIST if closed else _SHORTLIST]
            moves = yield from _rank(seen, moves, guesses, rng, style, empty, empty - 1)
    else:
        if level == NOVICE:
            moves = moves[:_NOVICE_TRIES]
        if proves and empty == _FIRST_PROOF:
            proves, depth = False, depth + 1
        guesses = _GUESSES[level][empty - 1] if closed else 1
        moves = yield from _rank(seen, moves, guesses, rng, style, depth, thrift=level > NOVICE)
    if full and 1 < empty <= _WARY and seen.spells[1 - seen.turn]:
        return (yield from _wary(_guess(seen, rng), moves))
    if proves:
        return (yield from _prove(seen, moves, full))
    return moves[0]


def _worth(seen: Game, card: bytes, style: int) -> int:
    """To a draft: a card's total, and the two sides that it would show in its best corner.

    The bold also like one high number, the careful no low one, and the sly the best corner.
    """
    sides = [TEN + 1 - side if seen.options["reverse"] else side for side in card[:SIDES]]
    corner = max([min(sides[at], sides[at - 1]) for at in range(SIDES)])
    liking = {BOLD: max(sides), CAREFUL: min(sides), SLY: corner}.get(style, 0)
    return sum(sides) + corner + liking


def _rank(
    seen: Game, moves: Sequence[int], guesses: int, rng: Random, style: int,
    depth: int, judged: int = 0, thrift: bool = False,
) -> Generator[None, None, bytes]:  # fmt: skip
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
    return bytes(ranked(moves, order))


def _weights(depth: int) -> bytes:
    """The file has a page for each number of empty cells."""
    return read("masters/weights.bin", _PAGE_SIZE, (depth - _WEIGHED) * _PAGE_SIZE)


def _guess(seen: Game, rng: Random) -> Game:
    """The game, in which each hidden card is one of our own, its sides shuffled."""
    game = seen.copy() if pieces.UNKNOWN in seen.cards else seen  # a search changes neither
    for card in range(2 * SLOTS):
        if game.cards[card] == pieces.UNKNOWN:
            sides = list(game.cards[(card + SLOTS) % (2 * SLOTS)][:SIDES])
            rng.shuffle(sides)
            game.cards[card] = bytes(sides + [rng.below(pieces.ELEMENTS), 0])
    return game


def _spell(
    game: Game, moves: bytes | bytearray, depth: int, high: int
) -> Generator[None, None, tuple[int | None, int, int]]:
    """The spell that gains most, if any; the turn's value, up to `high`; and the work done.

    A spell that gains nothing is kept while there is time.
    """
    choice, work = None, 0
    yield
    search = Position(game)
    best = yield from search.rate(None, depth, -ANY, high)
    search.release()
    first = search.work
    hurry = len(game.known(game.turn)) * 2 >= game.board.count(EMPTY)
    for move in moves:
        if move >= CAST and work < _SPELL_EFFORT and best < high:
            other = game.after(move)
            yield
            spell, _ = rules.split_spell(move)
            eager = hurry or spell == rules.GAZE  # which pays off slowly, so the sooner the better
            low = best - 1 if eager and choice is None else best
            search = Position(other)
            value = yield from search.rate(None, depth, low, high)
            work += search.work
            search.release()
            if value > low:
                choice, best = move, value
    return choice, best, first + work


def _wary(game: Game, moves: Sequence[int]) -> Thought:
    """The placement that does best against a reply with any of the rival's spells."""
    choice, best, total = moves[0], -ANY, 0
    for move in moves:
        if total < _WARY_EFFORT:
            other = game.after(move)
            scores = other.scores()
            gain = CARD * (scores[game.turn] - scores[other.turn])
            depth = other.board.count(EMPTY)
            _, value, work = yield from _spell(other, other.legal(), depth, gain - best)
            total += work
            if gain - value > best:
                choice, best = move, gain - value
    return choice


def _prove(seen: Game, moves: Sequence[int], full: bool) -> Thought:
    """The first move that wins by force, or else draws, or else has the most losing replies.

    In the first of two legs every cell counts, so it goes on to look for a wider margin.
    """
    yield
    search, seat, count = Position(seen), seen.turn, seen.board.count(EMPTY)
    even = (seen.lead if seat else -seen.lead) - search.margin()  # the gain that levels the match
    step = 1 if seen.has_power(CROWN) else 2  # a flip moves the lead by two, so few gains occur
    need = even + (even + count) % step
    if seat and not seen.final:
        need -= 4  # the second to play will seldom get five cells
    choice, best = moves[0], 0
    if count > _EXACT or not seen.final:
        search.limit = _EFFORT if full else _MILD_EFFORT
    for depth in range(_SORTED, count) if full else ():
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
            choice, best, need = move, ANY, need + step
        if search.slips > best and seen.final:
            choice, best = move, search.slips
    return choice
