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

    The rules themselves make each spell, and each placement that a spell could still follow.
    """
    yield
    seat, count = game.turn, game.board.count(EMPTY)
    choice = NO_MOVE
    search = Position(game, False)
    moves, order = [move for move in game.legal() if move < CAST], []
    for index, move in enumerate(moves):  # the greediest first
        order.append(index - RANK * (yield from search.rate(move, 1, -ANY, ANY)))
    placements, spells = bytes(ranked(moves, order)), game.legal()[len(moves) :]
    if not (count > 1 and game.spells[1 - seat] or count > 2 and game.spells[seat]):
        now = 2 * game.owners.count(seat) + count - len(game.board)
        now += game.options["count"] * (2 * seat - 1)  # seat 1 will keep a card
        search.limit = effort
        for move in placements:
            if low < high and search.work <= effort:
                gain = yield from search.rate(move, count, CARD * (low - now), CARD * (high - now))
                if now + gain // CARD > low:
                    low, choice = now + gain // CARD, move
        placements = b""
    work = search.work
    search.release()
    del search, moves, order  # the heap has no room for them at every level
    for move in placements + spells:
        if low >= high or work > effort:
            break
        shown, game.shown = game.shown, BOTH_SEATS
        other = game.seen(NOBODY)
        game.shown = shown
        other.apply(move)
        if other.turn == seat:
            lead, _, more = yield from _best(other, low, high, effort - work)
        else:
            lead, _, more = yield from _best(other, -high, -low, effort - work)
            lead = -lead
        work += more + _MOVE_WORK
        if lead > low:
            low, choice = lead, move
    return low, choice, work
