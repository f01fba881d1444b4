"""The master's search of the last tricks of Wars."""

from __future__ import annotations

from micropython import const

from games.tricks.rules import without
from games.wars.rules import fame
from pocket.core.rules import HIDDEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from games.wars.rules import Game
    from pocket.core.rng import Random
    from pocket.core.rules import Thought

_GUESSES = const(40)  # at the hidden hands, with three or four players
_EFFORT = const(1000)  # tricks searched, after which no further guess is begun
_WIN = const(30)  # what winning is worth, in Fame
_BOUND = const(200)  # beyond any value

# A node is a list: hands, trick, seat to move, Fame by side, cards left to try, alpha, beta.
_SEAT = const(2)
_UNTRIED = const(4)
_ALPHA = const(5)
_BETA = const(6)


def search(seen: Game, cards: list[int], rng: Random) -> Thought:
    """The move that does best over the ways in which the hidden `cards` may lie."""
    moves, sampling = seen.legal(), seen.players > 2
    totals = [0] * len(moves)
    work = 0
    # With two players each card in turn is the one left in the stock, so no deal is missed.
    for _ in range(_GUESSES if sampling else len(cards) if seen.stock else 1):
        if sampling:
            if work >= _EFFORT:
                break
            rng.shuffle(cards)
        cards = cards[1:] + cards[:1]
        pack = cards[:]
        hands = [
            bytes([pack.pop() if card == HIDDEN else card for card in hand])
            for hand in seen.hands + [seen.stock]
        ]
        for index, move in enumerate(moves):
            value, tricks = yield from solve(seen, hands, move)
            totals[index] += value
            work += tricks
    return moves[totals.index(max(totals))]


def solve(seen: Game, hands: list[bytes], move: int) -> Generator[None, None, tuple[int, int]]:
    """A move's final lead with every hand in view, and how many tricks it took to find.

    `hands` ends with the stock. It is an alpha-beta search in which every other side plays
    against us, on a stack of its own because the board's is so shallow.
    """
    players, sides = seen.players, seen.sides
    side = seen.turn % sides
    tricks = 0
    stack: list[list[Any]] = [
        [hands, seen.trick, seen.turn, seen.scores()[:sides], bytes((move,)), -_BOUND, _BOUND]
    ]
    while True:
        hands, trick, seat, scores, untried, alpha, beta = node = stack[-1]
        if untried and alpha < beta:
            node[_UNTRIED] = untried[1:]
            hands = hands[:]
            hands[seat] = without(hands[seat], untried[0])
            trick += untried[:1]
            seat = (seat + 1) % players
            while len(trick) == players:
                seat = (seat + seen.best(trick)) % players
                scores = scores[:]
                scores[seat % sides] += fame(trick)
                trick = b""
                for place in range(len(hands[-1])):  # at most one round of draws is left
                    hands[(seat + place) % players] += hands[-1][place : place + 1]
                hands[-1] = b""
                tricks += 1
                yield
                if len(hands[seat]) == 1:  # the last trick plays itself
                    trick = b"".join(hands[seat:-1] + hands[:seat])
                    hands[:players] = [b""] * players
            if hands[seat]:
                stack.append([hands, trick, seat, scores, hands[seat], alpha, beta])
                continue
            value = scores[side] - max(scores[side - 1], scores[(side + 1) % sides])
            value += _WIN * ((value > 0) - (value < 0))
        else:
            value = alpha if seat % sides == side else beta
            stack.pop()
            if not stack:
                return value, tricks
            node = stack[-1]
        if node[_SEAT] % sides == side:
            node[_ALPHA] = max(node[_ALPHA], value)
        else:
            node[_BETA] = min(node[_BETA], value)
