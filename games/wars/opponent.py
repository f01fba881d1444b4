"""The computer's Wars: learned weights, and for the master a search of the last tricks."""

from __future__ import annotations

from micropython import const

from games.tricks.judge import judge
from games.tricks.rules import without
from games.wars.rules import fame
from games.wars.traits import describe, unseen
from pocket.contract import HIDDEN, MASTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from games.wars.rules import Game
    from pocket.contract import Thought
    from pocket.rng import Random

_NOISE = (0, 700, 170, 0)  # by level: how far ratings are blurred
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


def solve(seen: Game, hands: list[bytes], totals: list[int], index: int) -> Iterator[None]:
    """Add to a card's total its worth with every hand in view: the final lead, and 30 for a win.

    `hands` ends with the stock. It is an alpha-beta search in which every other side plays
    against us, on a stack of its own because the board's is so shallow.
    """
    players, sides = seen.players, seen.sides
    side = seen.turn % sides
    cards = hands[seen.turn][index : index + 1]
    # A row is: hands, trick, seat to move, Fame by side, cards to try, alpha, beta.
    stack: list[list[Any]] = [
        [hands, seen.trick, seen.turn, seen.scores()[:sides], cards, -200, 200]
    ]
    while True:
        hands, trick, seat, scores, cards, low, high = row = stack[-1]
        if cards and low < high:
            row[4] = cards[1:]
            hands = hands[:]
            hands[seat] = without(hands[seat], cards[0])
            trick += cards[:1]
            seat = (seat + 1) % players
            while True:
                if len(trick) == players:
                    seat = (seat + seen.best(trick)) % players
                    scores = scores[:]
                    scores[seat % sides] += fame(trick)
                    trick = b""
                    for place in range(len(hands[-1])):  # at most one round of draws is left
                        hands[(seat + place) % players] += hands[-1][place : place + 1]
                    hands[-1] = b""
                    yield
                if trick or len(hands[seat]) != 1:
                    break
                trick = b"".join(hands[seat:-1] + hands[:seat])  # the last trick plays itself
                hands[:players] = [b""] * players
            if hands[seat]:
                stack.append([hands, trick, seat, scores, hands[seat], low, high])
                continue
            value = scores[side] - max(scores[side - 1], scores[(side + 1) % sides])
            value += 30 * ((value > 0) - (value < 0))
        else:
            value = low if seat % sides == side else high
            stack.pop()
            if not stack:
                totals[index] += value
                return
            row = stack[-1]
        if row[2] % sides == side:
            row[5] = max(row[5], value)
        else:
            row[6] = min(row[6], value)
