"""What the computer notices about playing a card in Wars. It counts every card played."""

from __future__ import annotations

from games.wars.rules import FAME, fame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.tricks.judge import Traits
    from games.wars.rules import Game

# By number, for a plain card and then a dominant one: no, some or much Fame; low, middle, high.
_RANKS = b"\0\0\0\0\0\1\1\1\2\2\3\3\3\3\3\4\4\4\5\5"
_SCORES = (30, 50, 61)  # far from winning, near it, and there


def unseen(seen: Game) -> bytearray:
    """By card, 1 if it is still to be played, and not by the seat to move."""
    cards = bytearray(b"\1" * 40)
    cards[30] = seen.players != 3
    for card in b"".join(seen.piles) + seen.trick + seen.hands[seen.turn]:
        cards[card] = 0
    return cards


def _grade(value: int, limits: tuple[int, ...]) -> int:
    """How many of the limits a value reaches."""
    count = 0
    for limit in limits:
        count += value >= limit
    return count


def describe(seen: Game) -> Traits:
    """A page is a place in the trick, whether the partner is winning, and whether the card would.

    Each trait packs a few small grades into one number, so that they are weighed together.
    """
    trick, hand = seen.trick, seen.hands[seen.turn]
    place = len(trick)
    dominant = seen.face_up // 10
    cards = unseen(seen)
    draws = len(seen.stock) // seen.players
    stage = min(draws, 2) + _grade(len(seen.stock), (11, 19, 27))
    count = sum(cards[dominant * 10 : dominant * 10 + 10])
    danger = min(5, count * 13 // (sum(cards) + 1))  # how thick the dominant cards lie
    prizes = 0  # plain 9s and 10s still to be caught
    for suit in range(4):
        if suit != dominant:
            prizes += cards[suit * 10 + 8] + cards[suit * 10 + 9]
    scores = seen.scores()
    score = scores[seen.turn]
    other = max(scores[seen.turn - 1], scores[(seen.turn + 1) % seen.players])
    ahead = max(0, min(6, (score - other + 42) // 12))
    best = seen.best(trick)
    page = (0, 1, 3, 7)[place] + 2 * (seen.players == 4 and best == place - 2)
    card = trick[best] if trick else seen.face_up
    holder = _RANKS[card % 10 + 10 * (card // 10 == dominant)]  # of the card to beat
    # The trick before the last draw decides who gets the face-up card.
    last = _grade(seen.face_up % 10, (0, 5, 8, 9)) if draws == 1 else 0
    kinds = [card % 10 + 10 * (card // 10 == dominant) for card in hand] + [0, 0]
    for index, card in enumerate(hand):
        kind = kinds[index]
        rank = _RANKS[kind]
        suit = card // 10
        # The ranks of the two cards that it would keep.
        low, high = sorted([_RANKS[kinds[row]] for row in range(3) if row != index])
        mates = 0  # the best other card of its suit in hand
        for row, value in enumerate(hand):
            if row != index and value // 10 == suit:
                mates = max(mates, 1 + _RANKS[kinds[row]] % 3)
        total = fame(trick) + FAME[card]
        prize = _grade(total, (1, 4, 7, 12, 18))
        above = min(4, sum(cards[card + 1 : suit * 10 + 10]))
        takes = place > 0 and seen.best(trick + bytes((card,))) == place
        need = _grade(score + total, _SCORES) * 4 + _grade(other + total, _SCORES)
        kept = low * 6 + high
        part = stage // 2
        first = suit * 10
        yield card, page + takes, (
            kind * 6 + stage,
            kind * 6 + prize,
            kind * 6 + high,
            kept * 3 + rank // 2,
            kept * 3 + part,
            (rank * 4 + mates) * 4 + cards[first + 8] + 2 * cards[first + 9],  # its 9 and 10
            (rank * 6 + danger) * 3 + part,
            (rank * 7 + prizes) * 3 + part,
            (rank * 5 + above) * 4 + sum(cards[first + 5 : first + 8]),  # its 6, 7 and 8
            (rank * 5 + last) * 4 + min(3, prize),
            (prize * 6 + stage) * 3 + (low > 2) + (high > 2),  # dominant cards kept
            (prize * 6 + holder) * 3 + rank // 2,
            need * 6 + rank,
            (ahead * 6 + rank) * 3 + part,
        )  # fmt: skip
