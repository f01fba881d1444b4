"""What the computer notices about playing a card in Wars. It counts every card played."""

from __future__ import annotations

from games.wars.rules import FAME, fame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.tricks.judge import Traits
    from games.wars.rules import Game

# By number, for a plain card and then a dominant one: no, some or much Fame; low, middle, high.
_RANKS = b"\0\0\0\0\0\1\1\1\2\2\3\3\3\3\3\4\4\4\5\5"


def unseen(seen: Game) -> bytearray:
    """By card, 1 if it is still to be played, and not by the seat to move."""
    cards = bytearray(b"\1" * 40)
    cards[30] = seen.players != 3
    for card in b"".join(seen.piles) + seen.trick + seen.hands[seen.turn]:
        cards[card] = 0
    return cards


def _grade(value: int, limits: bytes) -> int:
    count = 0
    for limit in limits:
        count += value >= limit
    return count


def describe(seen: Game) -> Traits:
    """There is a page for each place in the trick, and each thing that a card does there."""
    trick, hand = seen.trick, seen.hands[seen.turn]
    place = len(trick)
    dominant = seen.face_up // 10
    cards = unseen(seen)
    draws = len(seen.stock) // seen.players
    stage = min(draws, 2) + _grade(len(seen.stock), b"\x0b\x13\x1b")
    count = sum(cards[dominant * 10 : dominant * 10 + 10])
    danger = min(5, count * 13 // (sum(cards) + 1))  # how thick the dominant cards lie
    prizes = 0  # plain 9s and 10s still to be caught
    for suit in range(4):
        if suit != dominant:
            prizes += cards[suit * 10 + 8] + cards[suit * 10 + 9]
    scores = seen.scores()
    score = scores[seen.turn]
    other = max(scores[seen.turn - 1], scores[(seen.turn + 1) % seen.players])
    best = seen.best(trick)
    page = (0, 1, 3, 7)[place] + 2 * (seen.players == 4 and best == place - 2)
    holder = trick[best] if trick else seen.face_up
    # The trick before the last draw decides who gets the face-up card.
    last = _grade(seen.face_up % 10, b"\0\5\x08\x09") if draws == 1 else 0
    kinds = [card % 10 + 10 * (card // 10 == dominant) for card in hand] + [0, 0]
    for index, card in enumerate(hand):
        kind = kinds[index]
        rank = _RANKS[kind]
        suit = card // 10
        low, high = sorted([_RANKS[kinds[row]] for row in range(3) if row != index])
        mates = 0  # the best other card of its suit in hand
        for row, value in enumerate(hand):
            if row != index and value // 10 == suit:
                mates = max(mates, 1 + _RANKS[kinds[row]] % 3)
        total = fame(trick) + FAME[card]
        prize = _grade(total, b"\1\4\7\x0c\x12")
        above = cards[card + 1 : suit * 10 + 10]
        takes = place > 0 and seen.best(trick + bytes((card,))) == place
        yield card, page + takes, (
            kind * 6 + stage,
            kind * 6 + prize,
            kind * 6 + high,
            (low * 6 + high) * 3 + rank // 2,
            (low * 6 + high) * 3 + stage // 2,
            (rank * 4 + mates) * 4 + cards[suit * 10 + 8] + 2 * cards[suit * 10 + 9],
            (rank * 6 + danger) * 3 + stage // 2,
            (rank * 7 + prizes) * 3 + stage // 2,
            (rank * 5 + min(4, sum(above))) * 4 + sum(cards[suit * 10 + 5 : suit * 10 + 8]),
            (rank * 5 + last) * 4 + min(3, prize),
            (prize * 6 + stage) * 3 + (low > 2) + (high > 2),
            (prize * 6 + _RANKS[holder % 10 + 10 * (holder // 10 == dominant)]) * 3 + rank // 2,
            (_grade(score + total, b"\x1e\x32\x3d") * 4 + _grade(other + total, b"\x1e\x32\x3d"))
            * 6 + rank,
            (max(0, min(6, (score - other + 42) // 12)) * 6 + rank) * 3 + stage // 2,
        )  # fmt: skip
