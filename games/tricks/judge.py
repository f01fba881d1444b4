"""Rates moves by adding up learned weights, which stay on the drive.

A game describes a move as a page number and some traits, each a number below ROW. A page has
a row of weights for each trait, a byte each. sim/bench/tuning learns them by playing.
"""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocket.contract import Thought
    from pocket.rng import Random

    Traits = Iterator[tuple[int, int, tuple[int, ...]]]  # move, page, traits

ROW = const(128)


def judge(name: str, moves: Traits, noise: int, rng: Random) -> Thought:
    """The best move, after each rating is blurred by up to `noise`."""
    best = (-1, 0)
    loaded = -1
    with open(f"{__file__[:-21]}assets/{name}.bin", "rb") as file:
        for move, page, traits in moves:
            if page != loaded:
                file.seek(page * len(traits) * ROW)
                weights = file.read(len(traits) * ROW)
                loaded = page
            score = rng.below(noise + 1)
            for row, value in enumerate(traits):
                score += weights[row * ROW + value]
            best = max(best, (score, move))
            yield
    return best[1]
