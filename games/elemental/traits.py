"""What the computer notices about playing a card in Elemental. It counts every card played."""

from __future__ import annotations

from micropython import const

from games.elemental.cards import (
    LIFE,
    NAMED,
    PARADOX,
    THROWN,
    positive,
    signed,
    suit_of,
    worth,
)
from pocket.contract import HIDDEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.elemental.rules import Game
    from games.tricks.judge import Traits

# What a move does.
_LEADS = const(0)
_WINS = const(1)
_LOSES = const(2)
_THROWS = const(3)


def _clamp(value: int, limit: int) -> int:
    """-limit to limit, as 0 to twice the limit."""
    return max(-limit, min(limit, value)) + limit


def describe_plays(seen: Game) -> Traits:
    """Pages 1 to 7 are for the suits, by what they are worth; 8 a Paradox's, 9 the Arch's.

    Each trait packs a few small grades into one number, so that they are weighed together.
    """
    seat, players, trick = seen.turn, seen.players, seen.trick
    hand, affinity = seen.hands[seat], seen.affinities[seat]
    cards = bytearray(b"\1" * 64)  # by card, 1 if another seat may hold it
    for card in b"".join(seen.piles) + hand + seen.affinities:
        if card != HIDDEN:
            cards[card] = 0
    for move in trick:
        cards[seen.card(move)] = 0
    total = seen.prize(trick, seat)
    counts = [0] * 7
    for card in hand:
        counts[card // 10] += 1
    after = players - 1 - len(trick)
    stage = (len(hand) - 1) * players // 16
    scores = seen.scores()
    score = scores[seat]
    scores[seat] = -99
    ahead = _clamp((score - max(scores) + 1) // 3, 2)
    for move in seen.legal():
        if move >= NAMED and 0 < move % 10 < 9:
            continue  # the Arch is only ever wanted high or low
        card = seen.card(move)
        suit = suit_of(move)
        played = trick + bytes((move,))
        led = positive(played)
        value = signed(move, led)
        best = seen.best(played)
        holder = (seen.leader + best) % players
        mode = _LEADS if not trick else _WINS if holder == seat else _LOSES + (value == THROWN)
        # The cards that could still beat whichever is winning.
        value = signed(played[best], led)
        above = sum(cards[led * 10 + max(0, value) : led * 10 + 10])
        if value < 0:
            above += sum(cards[(led ^ 1) * 10 : (led ^ 1) * 10 - value - 1])
        voids = 0  # seats still to play that cannot follow
        for place in range(1, after + 1):
            voids += seen.voids[(seat + place) % players] >> led // 2 & 1
        danger = min(3, above) if after > voids else 0
        gain = worth(suit * 10, affinity)
        prize = _clamp(total + worth(card, affinity), 4)
        kind = _clamp(worth(led * 10, affinity), 2)
        gift = seen.prize(played, holder)
        number = 0 if PARADOX <= move < NAMED else move % 10
        # What others may hold: of its suit, of the opposite, and of its suit below it.
        same = sum(cards[suit * 10 : suit * 10 + 10])
        other = sum(cards[(suit ^ 1) * 10 : (suit ^ 1) * 10 + 10])
        lower = sum(cards[suit * 10 : suit * 10 + number])
        page = 4 + (3 * gain if suit >= LIFE and -2 < gain < 2 else gain)
        if card >= PARADOX:
            page = 8 + (move >= NAMED)
        yield move, page, (
            (mode * 10 + number) * 3 + _clamp(gain, 1),
            (mode * 4 + danger) * 6 + after,
            (mode * 3 + min(2, danger)) * 9 + prize,
            (mode * 3 + min(2, after - voids)) * 9 + prize,
            (mode * 7 + _clamp(gift, 3)) * 4 + min(3, max(scores) - scores[holder] >> 1),
            (mode * 5 + min(4, counts[suit])) * 5 + min(4, counts[suit ^ 1]),
            (mode * 4 + stage) * 8 + min(3, same - lower) * 2 + (suit == led),
            (mode * 5 + (same + 1) // 3 + (same > 1)) * 5 + (other + 1) // 3 + (other > 1),
            (mode * 4 + min(3, lower)) * 8 + min(3, same - lower) * 2 + (other > 2),
            (mode * 4 + min(3, voids)) * 8 + danger * 2 + cards[PARADOX + led // 2],
            (mode * 5 + ahead) * 6 + stage // 2 * 3 + _clamp(prize - 4, 1),
            (mode * 5 + kind) * 6 + min(2, after) * 2 + (danger > 0),
        )  # fmt: skip
