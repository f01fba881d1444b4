"""An exact search of the last tricks of Wars."""

from __future__ import annotations

from games.tricks.rules import without
from games.wars.rules import fame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from games.wars.rules import Game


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
