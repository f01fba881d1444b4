"""The cards and moves of Elemental, and what they count for.

Cards 60 to 62 are the Paradoxes, by pair, and 63 is the Arch. A move is a card, laid down,
played or thrown; or TURNED + the suit that a Paradox makes positive; or NAMED + the card that
the Arch stands for.
"""

from micropython import const

LIFE = const(4)
DEATH = const(5)
PARADOX = const(60)
ARCH = const(63)
TURNED = const(64)
NAMED = const(70)
THROWN = const(-11)  # the value of a card of another pair: below all the rest


def suit_of(move: int) -> int:
    """The suit that a move shows. For a thrown Paradox, it is the first of its pair."""
    if move < PARADOX:
        return move // 10
    if move < TURNED:
        return (move - PARADOX) * 2
    return move - TURNED if move < NAMED else (move - NAMED) // 10


def positive(trick: bytes) -> int:
    """The suit led, unless a Paradox has said otherwise."""
    for move in trick:
        if TURNED <= move < NAMED:
            return move - TURNED
    return suit_of(trick[0])


def signed(move: int, suit: int) -> int:
    """A move's value in a trick where `suit` is positive."""
    other = suit_of(move)
    if other >> 1 != suit >> 1:
        return THROWN
    if PARADOX <= move < NAMED:
        return 0
    return move % 10 + 1 if other == suit else -1 - move % 10


def plays(hand: bytes, trick: bytes) -> bytes:
    """The moves that a hand may add to a trick."""
    first = suit_of(trick[0]) & 6 if trick else 0  # the suits to follow
    end = first + 2 if trick else 6
    moves = b""
    for card in hand:
        if card == ARCH:
            moves += bytes(range(NAMED + first * 10, NAMED + end * 10))
        elif first <= (suit := suit_of(card)) < end:
            moves += bytes((card,) if card < PARADOX else (TURNED + suit, TURNED + suit + 1))
    return moves or hand


def worth(card: int, affinity: int) -> int:
    """What a taken card scores, given the affinity card. A HIDDEN one adds nothing."""
    suit = card // 10
    other = affinity // 10
    return (suit == LIFE) - (suit == DEATH) + (suit == other) - (suit == other ^ 1)


def with_sign(value: int) -> str:
    return f"+{value}" if value > 0 else str(value)
