"""Exact answers about a position of Masters, spells included, for Review and the puzzles.

The game must have nothing hidden. A lead is the final score of the seat to move less the other's,
in this deal alone. Each answer is None if it would take more work than `effort`.
"""

from __future__ import annotations

from micropython import const

from games.masters.position import ANY, CARD, RANK, Position, ranked
from games.masters.rules import BOTH_SEATS, CAST, EMPTY, TEN
from pocket.core.rules import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from games.masters.rules import Game

EFFORT = const(45000)  # about three seconds on the board
NO_MOVE = const(-1)

_MOVE_WORK = const(30)  # to copy a game and make a move by the rules


def prove(game: Game, effort: int = EFFORT) -> Generator[None, None, tuple[int, int] | None]:
    """The lead when both seats play their best, and a move that gets it."""
    lead, move, work = yield from _best(game, -TEN - 1, TEN, effort)
    return None if work > effort else (lead, move)


def wins(game: Game, lead: int, effort: int = EFFORT) -> Generator[None, None, int | None]:
    """A move that forces at least this lead, or NO_MOVE. It takes less work than `prove`."""
    _, move, work = yield from _best(game, lead - 1, lead, effort)
    return None if work > effort else move


def _best(
    game: Game, low: int, high: int, effort: int
) -> Generator[None, None, tuple[int, int, int]]:
    """Alpha-beta: the lead, no less than `low`; the move that raised it; and the work done.

    While a spell can still be cast, the rules themselves make the moves.
    """
    yield
    seat, count = game.turn, game.board.count(EMPTY)
    search = Position(game, False)
    search.limit = effort
    legal = game.legal()
    moves, order = [move for move in legal if move < CAST], []
    for index, move in enumerate(moves):  # the greediest first
        order.append(index - RANK * (yield from search.rate(move, 1, -ANY, ANY)))
    moves = ranked(moves, order) + list(legal[len(moves) :])
    later = count > 1 and game.spells[1 - seat] or count > 2 and game.spells[seat]
    if later:
        search.release()
    now = 2 * game.owners.count(seat) + count - len(game.board)
    now += game.options["count"] * (2 * seat - 1)  # seat 1 will keep a card
    choice = NO_MOVE
    for move in moves:
        if move < CAST and not later:
            lead = yield from search.rate(move, count, CARD * (low - now), CARD * (high - now))
            lead = now + lead // CARD
        else:
            shown, game.shown = game.shown, BOTH_SEATS
            other = game.seen(NOBODY)
            game.shown = shown
            other.apply(move)
            search.work += _MOVE_WORK
            if other.turn == seat:
                lead, _, work = yield from _best(other, low, high, effort - search.work)
            else:
                lead, _, work = yield from _best(other, -high, -low, effort - search.work)
                lead = -lead
            search.work += work
        if lead > low:
            low, choice = lead, move
        if low >= high or search.work > effort:
            break
    search.release()
    return low, choice, search.work
