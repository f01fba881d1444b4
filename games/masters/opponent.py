"""The computer's play: whether to cast a spell, and then where to place."""

from __future__ import annotations

from micropython import const

from games.masters.position import CARD, Position
from games.masters.rules import BOTH_SEATS, CAST, EMPTY, GAZE, SLOTS, split_spell
from pocket.core.rules import HIDDEN, MASTER, NOVICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game
    from pocket.core.rng import Random
    from pocket.core.rules import Thought

_ANY = const(999)  # beyond every value
_EFFORT = const(7500)  # the most work for a proof from seven cells
_SPELL_EFFORT = const(5000)  # the work after which no further spell is tried
_BEST = const(-1)  # in place of a move to rate: whichever is best


def think(seen: Game, level: int, rng: Random, style: int = 0) -> Thought:
    """A novice tries two placements; an adept tries all, with replies; a master looks further."""
    offered = bytearray(seen.legal())
    rng.shuffle(offered)
    yield
    count = seen.board.count(EMPTY)
    hidden = any(card[0] == HIDDEN for card in seen.cards)
    depth = count if count < 2 * level else min(level, 2)
    if depth == 5:  # to the end would take 5 s; with open hands, a proof follows anyway
        depth = 3
    if max(offered) >= CAST:
        move = yield from _spell(_guess(seen, rng), offered, depth)
        if move:
            return move
    moves = [move for move in offered if move < CAST]
    if level == NOVICE:
        moves = moves[:2]
    if level == MASTER and count == 8 and not hidden:
        depth = 3
    totals = [0] * len(moves)
    for _ in range((1, 2, 2 if count == 5 else 6)[level - 1] if hidden else 1):
        yield
        search, low = Position(_guess(seen, rng), level > NOVICE and depth < count), -_ANY
        for index, move in enumerate(moves):
            value = yield from search.rate(move, depth, low, _ANY)
            totals[index] += value
            if depth > 2 and not hidden:  # a deep search needs to know only the best
                low = max(low, value - 1)
        search.release()
    # The highest total first. The board's sort is not stable, so the place breaks ties.
    moves = [moves[at] for at in sorted(range(len(moves)), key=lambda at: (-totals[at], at))]
    if level == MASTER and 2 < count <= 7 and not hidden:
        return (yield from _prove(seen, moves))
    return moves[0]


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


def _spell(game: Game, moves: bytearray, depth: int) -> Thought:
    """The spell that gains most, or 0. One that gains nothing is kept while there is time."""
    choice = work = 0
    yield
    search = Position(game, False)
    best = yield from search.rate(_BEST, depth, -_ANY, _ANY)
    search.release()
    hurry = len(game.known(game.turn)) * 2 >= game.board.count(EMPTY)
    for move in moves:
        if move >= CAST and work < _SPELL_EFFORT:
            other = game.seen(game.turn)
            other.apply(move)
            yield
            # Gaze pays off slowly, so the sooner the better.
            low = best - (not choice and (hurry or split_spell(move)[0] == GAZE))
            search = Position(other, False)
            value = yield from search.rate(_BEST, depth, low, _ANY)
            work += search.work
            search.release()
            if value > low:
                choice, best = move, value
    return choice


def _prove(seen: Game, moves: list[int]) -> Thought:
    """The first move that wins by force, or else draws, or else has the most losing replies."""
    yield
    search, seat, count = Position(seen, False), seen.turn, seen.board.count(EMPTY)
    even = seen.owners.count(1 - seat) - seen.owners.count(seat)  # the gain that evens the score
    even = CARD * (even + seen.options["count"] * (1 - 2 * seat))  # seat 1 will keep a card
    low = even - seen.options["count"]  # where there are draws, look for one first
    choice, best = moves[0], 0
    if count == 7:
        search.limit = _EFFORT
    for move in moves:
        while True:
            value = yield from search.rate(move, count, low, low + 1)
            if search.work > search.limit:
                return choice
            if value <= low:
                break
            if low == even:
                return move
            choice, best, low = move, _ANY, even
        if search.slips > best:
            choice, best = move, search.slips
    return choice
