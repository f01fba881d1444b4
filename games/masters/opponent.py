"""The computer's play."""

from __future__ import annotations

from games.masters.rules import CAST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.masters.rules import Game
    from pocket.contract import Thought
    from pocket.rng import Random


def think(seen: Game, level: int, rng: Random) -> Thought:
    moves = [move for move in seen.legal() if move < CAST]
    rng.shuffle(moves)
    best = (-1, 0)
    for move in moves:
        game = seen.seen(seen.turn)
        game.apply(move)
        if game.owners.count(seen.turn) > best[0]:
            best = (game.owners.count(seen.turn), move)
        yield
    return best[1]
