"""The computer's Wars: learned weights, and for the master a search of the last tricks."""

from __future__ import annotations

from micropython import const

from games.tricks.judge import judge
from games.wars.search import solve
from games.wars.traits import describe, unseen
from pocket.contract import HIDDEN, MASTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.wars.rules import Game
    from pocket.contract import Thought
    from pocket.rng import Random

_NOISE = (0, 1200, 260, 0)  # by level: how far ratings are blurred
_GUESSES = const(40)  # at the hidden hands, with three or four players
_EFFORT = const(1000)  # tricks searched, after which no further guess is begun


def think(seen: Game, level: int, rng: Random) -> Thought:
    moves = seen.legal()
    players = seen.players
    if len(moves) == 1:
        return moves[0]
    if level < MASTER or len(seen.stock) > (2 if players == 2 else 0):
        return (yield from judge(f"wars/weights{players}", describe(seen), _NOISE[level], rng))
    cards = [card for card, value in enumerate(unseen(seen)) if value]
    if seen.face_up in cards:  # everyone knows where it is
        cards.remove(seen.face_up)
    # With two players each card in turn is the one left in the stock, so no deal is missed.
    count = _GUESSES if players > 2 else len(cards) if seen.stock else 1
    totals = [0] * len(moves)
    work = 0
    while count and (work < _EFFORT or players == 2):
        count -= 1
        if players > 2:
            rng.shuffle(cards)
        cards = cards[1:] + cards[:1]
        other = cards[:]
        hands = [
            bytes([other.pop() if card == HIDDEN else card for card in hand])
            for hand in seen.hands + [seen.stock]
        ]
        for index in range(len(moves)):
            for _ in solve(seen, hands, totals, index):
                work += 1
                yield
    return moves[totals.index(max(totals))]
