"""How a duel ended: all that the stakes depend on, so that Masters need not stay loaded."""

from __future__ import annotations

from micropython import const

from games.masters.pieces import CELLS, SLOTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game

CONCEDED = const(255)


class Outcome:
    """`Outcome(*data)` reads what `pack` wrote."""

    def __init__(self, score: int, aided: int, flipped: int, total: int = CELLS) -> None:
        self.score = score  # the player's
        self.aided = aided  # whether they took a hint
        self.flipped = flipped  # the loser's cards that the winner owns, a bit a slot
        self.total = total  # of both scores, which a Crown adds to; or CONCEDED
        self.won, self.lost = 2 * score > total, 2 * score < total
        self.margin = abs(2 * score - total)

    def pack(self) -> bytes:
        return bytes((self.score, self.aided, self.flipped, self.total))


def judge(game: Game, seat: int, aided: bool) -> Outcome:
    """Of a duel that is over, or else conceded, which is to lose every cell and card."""
    if game.legal():
        return Outcome(0, aided, (1 << SLOTS) - 1, CONCEDED)
    winner, scores = game.winners()[0], game.scores()
    flipped = sum(
        1 << card % SLOTS
        for card, owner in zip(game.board, game.owners)
        if owner == winner != card // SLOTS
    )
    return Outcome(scores[seat], aided, flipped, sum(scores))
