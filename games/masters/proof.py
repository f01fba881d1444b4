"""Exact answers about a position of Masters, spells included, for the review and the puzzles.

A lead is the final score of the seat to move less the other's, in this deal alone. There is no
limit on the work: a caller that cannot wait stops asking for more.
"""

from __future__ import annotations

from micropython import const

from games.masters.position import ANY, CARD, RANK, Position, ranked
from games.masters.rules import CAST, EMPTY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from games.masters.rules import Game
    from pocket.core.rules import Thought

_WIDEST = const(30)  # beyond any lead


def wins(game: Game, lead: int = 1) -> Generator[None, None, int | None]:
    """A move that forces at least this lead, if there is one."""
    _, move = yield from prove(game, lead - 1, lead)
    return move


def best_move(game: Game) -> Thought:
    """A move that wins by force, or else one that keeps the most cells."""
    move = yield from wins(game)
    if move is None:
        _, move = yield from prove(game)
    assert move is not None
    return move


def prove(
    game: Game, low: int = -_WIDEST, high: int = _WIDEST
) -> Generator[None, None, tuple[int, int | None]]:
    """Alpha-beta: the lead with best play, no less than `low`, and the move that raised it.

    The rules themselves make each spell, and each placement that a spell could still follow.
    """
    yield
    seat, empty, legal = game.turn, game.board.count(EMPTY), game.legal()
    search, choice = Position(game), None
    moves, order = bytes(move for move in legal if move < CAST), []
    for index, move in enumerate(moves):  # the greediest first
        order.append(index - RANK * (yield from search.rate(move, 1, -ANY, ANY)))
    placements, spells = bytes(ranked(moves, order)), legal[len(moves) :]
    if not (empty > 1 and game.spells[1 - seat] or empty > 2 and game.spells[seat]):
        now = search.margin()
        for move in placements:
            if low < high:
                gain = yield from search.rate(move, empty, CARD * (low - now), CARD * (high - now))
                if now + gain // CARD > low:
                    low, choice = now + gain // CARD, move
        placements = b""
    search.release()
    del search, moves, order  # the heap has no room for them at every level
    for move in placements + spells:
        if low >= high:
            break
        other = game.after(move)
        if other.turn == seat:
            lead, _ = yield from prove(other, low, high)
        else:
            lead, _ = yield from prove(other, -high, -low)
            lead = -lead
        other = game  # so that the next copy has this one's room
        if lead > low:
            low, choice = lead, move
    return low, choice
