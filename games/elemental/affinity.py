"""What the computer notices about an affinity."""

from __future__ import annotations

from games.elemental.cards import DEATH, LIFE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.elemental.rules import Game
    from games.tricks.judge import Traits


def describe_affinities(seen: Game) -> Traits:
    """Page 0: the length and height of the suit and of its opposite, and the card given up."""
    counts = [0] * 7
    high = [0] * 7
    for card in seen.hands[seen.turn]:
        counts[card // 10] += 1
        high[card // 10] += max(0, card % 10 - 5)
    for card in seen.legal():
        suit, value = divmod(card, 10)
        kind = max(0, suit - 3)  # an element, Life or Death
        count, other = min(5, counts[suit] - 1), min(5, counts[suit ^ 1])
        size = min(9, high[suit] - max(0, value - 5))
        yield card, 0, (
            kind * 4 + seen.players - 3,
            kind * 10 + value,
            (kind * 6 + count) * 6 + other,
            (kind * 10 + size) * 4 + seen.players - 3,
            kind * 11 + high[suit ^ 1],
            (kind * 6 + count) * 5 + size // 2,
            (kind * 6 + min(5, counts[LIFE])) * 6 + high[LIFE] // 2,
            (kind * 6 + min(5, counts[DEATH])) * 6 + high[DEATH] // 2,
            kind * 12 + min(11, sum(high) // 3),
            0, 0, 0,  # every page has twelve rows
        )  # fmt: skip
