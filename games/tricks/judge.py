"""Rates moves by adding up learned weights, which stay on the drive.

A game describes a move as a page number and some traits, each a number below ROW. A page has
a row of weights for each trait, a byte each. `pocket tune` learns them by playing.
"""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import BinaryIO

    from pocket.core.rng import Random
    from pocket.core.rules import Thought

    Traits = Iterator[tuple[int, int, tuple[int, ...]]]  # move, page, traits

ROW = const(128)


def open_weights(name: str) -> BinaryIO:
    """They are found from this file's own place, so that tools on the PC can run in any folder."""
    return open(__file__[: __file__.rfind("games")] + f"assets/{name}.bin", "rb")


def judge(
    name: str, moves: Traits, noise: int, rng: Random, likes: Callable[[int], bool], gain: int
) -> Thought:
    """The best move, after each rating is blurred by up to `noise`.

    A move that it `likes` has `gain` added, and more with noise, or a novice would show no style.
    """
    best = (-1, 0)
    with open_weights(name) as file:
        yield
        for move, page, traits in moves:
            yield  # describing a move is as much work as rating it
            score = rng.below(noise + 1) + likes(move) * (gain + noise // 5)
            for row, value in enumerate(traits):
                file.seek((page * len(traits) + row) * ROW + value)
                if not (data := file.read(1)):
                    raise OSError(f"assets/{name}.bin is cut short")
                score += data[0]
            best = max(best, (score, move))
            yield
    return best[1]
