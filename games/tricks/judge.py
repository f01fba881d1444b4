"""Rates moves by adding up learned weights, which stay on the drive.

A game describes a move as a page number and some traits, each a number below ROW. A page has
a row of weights for each trait, a byte each. `pocket tune` learns them by playing.
"""

from __future__ import annotations

from micropython import const

from pocket.core.assets import read

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from pocket.core.rng import Random
    from pocket.core.rules import Thought

    Traits = Iterator[tuple[int, int, tuple[int, ...]]]  # move, page, traits

ROW = const(128)


def judge(name: str, moves: Traits, bias: Callable[[int], int]) -> Thought:
    """The move whose rating by the file `name`, with its `bias` added, is the highest."""
    ratings = []
    for move, page, traits in moves:
        yield  # describing a move is as much work as rating it
        places = [row * ROW + trait for row, trait in enumerate(traits, page * len(traits))]
        ratings.append((sum(read(name, 1, *places)) + bias(move), move))
        yield
    _, move = max(ratings)
    return move


def whim(noise: int, rng: Random, liked: bool, leaning: int) -> int:
    """A bias: a blur of up to `noise`, and a `leaning` towards a move that a style likes.

    The leaning grows with the noise, or a novice would show no style.
    """
    return rng.below(noise + 1) + (leaning + noise // 5 if liked else 0)
