"""Whom Dice's opponents are measured against.

Both counter-players know the master's exact mix, but not its random numbers. They answer with
the best of every legal pool, where the master weighs only a few.
"""

from games.dice.opponent import mix, payoffs
from games.dice.rules import Game, pool_of
from pocket.core.rng import Random
from pocket.core.rules import MASTER, NOBODY
from sim.bench.matchups import RANDOM, Matchup, Player, computer, ladder
from sim.catalog import finished


def predicted(seen: Game) -> list[bytes]:
    """The pools among which the master, in the other seat, picks evenly."""
    guess = seen.seen(NOBODY)
    guess.turn = guess.viewer = seen.attacker + seen.defender - seen.turn
    return finished(mix(guess))


def _answer(seen: Game, picks: list[bytes]) -> int:
    moves, theirs = seen.legal(), sorted(set(picks))
    rows = finished(payoffs(seen, [pool_of(move, seen.dice(seen.turn)) for move in moves], theirs))
    weights = [picks.count(pool) for pool in theirs]
    return max(
        moves, key=lambda move: sum(weight * row[move] for weight, row in zip(weights, rows))
    )


def counter_likeliest(seen: Game, rng: Random) -> int:
    picks = predicted(seen)
    return _answer(seen, [max(picks, key=picks.count)])


def counter_all(seen: Game, rng: Random) -> int:
    return _answer(seen, predicted(seen))


_MASTER = computer("dice", MASTER)
_TWO = "two players"

MATCHUPS = [
    Matchup("dice", _MASTER, RANDOM, goal=0.72, table=_TWO),
    *ladder("dice", {}, _TWO),
    Matchup(
        "dice", _MASTER, Player("a counter to its likeliest pick", counter_likeliest),
        goal=0.47, table=_TWO,
    ),
    Matchup("dice", _MASTER, Player("a counter to its whole mix", counter_all), table=_TWO),
]  # fmt: skip
