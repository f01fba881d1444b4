"""Judges the moves of a finished deal, for the review.

A value is for the seat that moves. In a deal that can settle the match it is 1, 0 or -1, for a
win, a draw or a loss with best play; in a first leg, where every cell counts, it is the margin.
"""

from __future__ import annotations

from games.masters.rules import TEN, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from games.masters.table import MastersTable
    from pocket.core.match import Match

    # The values of a move and of the best, a better move, and the seat that moved.
    Verdict = tuple[int, int, int | None, int]


def judge(table: MastersTable, match: Match) -> dict[int, Verdict]:
    """The verdicts by each move's place: as many as can be proved before the player skips."""
    console = table.console
    verdicts: dict[int, Verdict] = {}
    table.screen.bar("Studying the moves…   Ⓐ Skip")
    table.screen.show()
    table.forget()
    try:
        for _ in study(match, verdicts):
            console.listen()
            if console.skipping:
                break
    except MemoryError:  # with many spells left, a proof can outgrow the heap before its effort
        pass
    console.pause_wanted = False
    return verdicts


def study(match: Match, verdicts: dict[int, Verdict]) -> Generator[None, None, None]:
    """Judge the moves from the last one back, until a proof is out of reach."""
    from games.masters.proof import NO_MOVE, wins  # not kept while the review is shown

    game = position(match, len(match.moves))
    scores, final = game.scores(), game.final
    value = scores[0] - scores[1] + game.lead  # for seat 0
    step = 1 if final and value % 2 == 0 else 2  # an odd number of cells allows no draw
    if final:
        value = min(1, max(-1, value))
    for index in range(len(match.moves) - 1, -1, -1):
        game = position(match, index)
        if game.pool:
            return
        sign = 1 - 2 * game.turn
        played = best = sign * value
        better = None
        while best < (1 if final else TEN - 1):
            move = yield from wins(game, best + step - sign * game.lead)
            if move is None:
                if better is not None:
                    verdicts[index] = played, best, better, game.turn
                return
            if move == NO_MOVE:
                break
            best, better = best + step, move
        verdicts[index] = played, best, better, game.turn
        value = sign * best


def position(match: Match, count: int) -> Game:
    """The deal after `count` moves."""
    game = Game(match.options, match.deal)
    for move in match.moves[:count]:
        game.apply(move)
    return game
