"""The achievements of Wars, by their keys in assets/wars/feats.txt."""

from __future__ import annotations

from micropython import const

from games.tricks.rules import NINE, RANKS, TEN
from games.wars.rules import ALL_FAME, FAME, GOAL, fame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocket.core.match import Match
    from pocket.play.table import Seen

_HAUL = const(30)  # Fame, in one trick
_DEFICIT = const(30)


def earned(match: Match, seat: int) -> Iterator[str]:
    game: Seen
    deficit, armed = 0, False
    for game, _, _ in match.replay():
        if game.trick:
            continue
        trick, scores = game.last, game.scores()
        deficit = max(deficit, max(scores) - scores[seat])
        humble = game.leader == seat and trick[game.best(trick)] == game.dominant * RANKS
        for place, card in enumerate(trick):
            ours = (game.last_leader + place - seat) % game.sides == 0
            armed |= ours and card - game.dominant * RANKS in (NINE, TEN)
            if humble and not ours and card % RANKS == TEN:
                yield "one beats ten"
        if game.leader == seat and fame(trick) >= _HAUL:
            yield "a rich trick"
    score = scores[seat]
    won = score > max(scores[seat - 1], scores[(seat + 1) % game.players])
    for key, done in (
        ("all the fame", score == ALL_FAME),
        ("won by a point", game.sides == 2 and score == GOAL),
        ("an even split", game.sides == 2 and score == GOAL - 1),
        ("all the tens", sum([FAME[card] == FAME[TEN] for card in game.taken(seat)]) == 4),
        ("won from behind", won and deficit >= _DEFICIT),
        ("won unarmed", won and not armed),
        ("most of three", game.sides == 3 and score >= GOAL),
    ):
        if done:
            yield key
