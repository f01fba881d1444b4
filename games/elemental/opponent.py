"""The computer's Elemental: every level uses the learned weights, the weaker ones less surely."""

from __future__ import annotations

from games.elemental.affinity import describe_affinities
from games.elemental.traits import describe_plays
from games.tricks.judge import judge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.elemental.rules import Game
    from games.tricks.judge import Traits
    from pocket.contract import Thought
    from pocket.rng import Random

_NOISE = (0, 2500, 260, 0)  # by level: how far ratings are blurred


def describe(seen: Game) -> Traits:
    return describe_affinities(seen) if seen.choosing() else describe_plays(seen)


def think(seen: Game, level: int, rng: Random) -> Thought:
    return judge("elemental/weights", describe(seen), _NOISE[level], rng)
