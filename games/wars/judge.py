"""Rates the cards of a hand with a small neural network, whose weights stay on the drive.

Its inputs are traits of the position and of the card, and a trait is the number of a row of
weights. So the first layer only adds up a few rows. `pocket tune` learns them by self-play, for
which numba compiles the functions that give traits: they may use only numbers and tuples.
"""

from __future__ import annotations

from micropython import const

from games.tricks.rules import NINE, RANKS, SIX, suit_of
from games.wars.rules import FAME, GOAL, HAND, RICH, beats, fame
from pocket.core.assets import pieces
from pocket.core.rules import HIDDEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from games.wars.rules import Game

UNITS = const(64)  # of the first layer
SECOND_UNITS = const(32)
ZERO = const(128)  # the byte for a weight of nothing
ONE = const(64)  # what a weight of 1 adds to that

# A card's kind is its rank, plus 10 if it is dominant. Kinds fall into six tiers: plain cards
# with no, some or much Fame, and then dominant cards likewise.
_TIERS = (0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 5, 5)
_KINDS = const(20)
_SCORES = const(17)  # grades of a score

# What a card does to a trick.
_LEADS = const(0)
_HEADS = const(1)
_LOSES = const(2)
_CONCEDES = const(3)  # it loses a rich trick, which shows that its player had no winner

# The first row of each trait of the position,
_DRAWS = const(0)
_FACE_UP = const(_DRAWS + 18)
_OURS = const(_FACE_UP + 2 * RANKS)
_THEIRS = const(_OURS + _SCORES)
_PLACE = const(_THEIRS + _SCORES)
_TO_BEAT = const(_PLACE + 4 * 2)
_HIGH_DOMINANTS = const(_TO_BEAT + _KINDS + 1)
_LOW_DOMINANTS = const(_HIGH_DOMINANTS + 32)
_PLAIN_SUIT = const(_LOW_DOMINANTS + 6)
_HELD = const(_PLAIN_SUIT + 16 * 3)
_TELL = const(_HELD + _KINDS * 3 + 1)
# and of the card.
_CARD = const(_TELL + 3 * 6 * 4 + 1)
_ITS_SUIT = const(_CARD + _KINDS * 3)
_ABOVE = const(_ITS_SUIT + 16 + 1)
_MATE = const(_ABOVE + 2 * 6)
_AGAIN = const(_MATE + 6 * 2 + 1)
_STAKE = const(_AGAIN + 3 * 2)
_OURS_IF_WON = const(_STAKE + 12 * 2)
_THEIRS_IF_LOST = const(_OURS_IF_WON + _SCORES)
ROWS = const(_THEIRS_IF_LOST + _SCORES)

# The file has the three layers in turn, each with a row for each of its inputs.
_SECOND_AT = const(ROWS * UNITS)
_LAST_AT = const(_SECOND_AT + UNITS * SECOND_UNITS)


class View:
    """What the seat to move knows, as plain numbers."""

    def __init__(self, seen: Game) -> None:
        seat, players, trick, scores = seen.turn, seen.players, seen.trick, seen.scores()
        self.dominant, self.face_up = seen.dominant, seen.face_up
        self.draws = len(seen.stock) // players
        self.hand = (list(seen.hands[seat]) + [HIDDEN] * HAND)[:HAND]
        self.out = [0] * 4  # by suit, a bit for each rank that another seat may hold
        for card in seen.unseen():
            if not (seen.stock and card == seen.face_up):
                self.out[suit_of(card)] |= 1 << card % RANKS
        self.ours, self.theirs = scores[seat], max(scores[seat - 1], scores[(seat + 1) % players])
        self.place, self.stake = len(trick), fame(trick)
        self.to_beat = trick[seen.best(trick)] if trick else HIDDEN
        self.allied = bool(trick) and seen.is_ally(seen.holder())
        self.last_suit = suit_of(seen.last[0]) if seen.last else HIDDEN
        self.tells = [HIDDEN] * 4  # by seat, counting from this one
        for place, card in enumerate(seen.last):
            before = seen.last[:place]
            to_beat = before[seen.best(before)] if before else HIDDEN
            teller = (seen.last_leader + place - seat) % players
            self.tells[teller] = tell(card, to_beat, fame(before), seen.dominant)


def kind(card: int, dominant: int) -> int:
    return card % RANKS + (RANKS if card // RANKS == dominant else 0)


def count(ranks: int) -> int:
    """How many bits are set."""
    total = 0
    while ranks:
        total, ranks = total + 1, ranks & ranks - 1
    return total


def grade(score: int) -> int:
    """In steps of four, of which the last is the goal."""
    return (min(score, GOAL) + 3) // 4


def riches(ranks: int) -> int:
    """Below 16: which of a suit's 9 and 10 are among some ranks, and how many of its 6, 7 and 8."""
    return (ranks >> NINE) * 4 + count(ranks >> SIX & 0b111)


def effect(card: int, to_beat: int, dominant: int) -> int:
    return _LEADS if to_beat == HIDDEN else _HEADS if beats(card, to_beat, dominant) else _LOSES


def tell(card: int, to_beat: int, stake: int, dominant: int) -> int:
    """What playing a card gave away about the rest of a hand."""
    does = effect(card, to_beat, dominant)
    return _TIERS[kind(card, dominant)] * 4 + (
        _CONCEDES if does == _LOSES and stake >= RICH else does
    )


def position_traits(view: View) -> tuple[int, ...]:
    """A trait may weigh a few grades together: `a * n + b` pairs them, where b is below n."""
    dominant, out, hand = view.dominant, view.out, view.hand
    return (
        _DRAWS + view.draws,
        _FACE_UP + view.face_up % RANKS + (RANKS if view.draws == 1 else 0),
        _OURS + grade(view.ours),
        _THEIRS + grade(view.theirs),
        _PLACE + view.place * 2 + view.allied,
        _TO_BEAT + (kind(view.to_beat, dominant) + 1 if view.place else 0),
        _HIGH_DOMINANTS + (out[dominant] >> SIX),
        _LOW_DOMINANTS + count(out[dominant] & 0b11111),
        _plain(out[dominant ^ 1]), _plain(out[dominant ^ 2]), _plain(out[dominant ^ 3]),
        _held(view, hand[0]), _held(view, hand[1]), _held(view, hand[2]),
        _told(view, 1), _told(view, 2), _told(view, 3),
    )  # fmt: skip


def card_traits(view: View, index: int) -> tuple[int, ...]:
    card, dominant = view.hand[index], view.dominant
    ranks, plain = view.out[card // RANKS], card // RANKS != dominant
    does, stake = effect(card, view.to_beat, dominant), view.stake + FAME[card]
    return (
        _CARD + kind(card, dominant) * 3 + does,
        _ITS_SUIT + (riches(ranks) + 1 if plain else 0),
        _ABOVE + min(5, count(ranks >> card % RANKS)) * 2 + plain,
        _mate(card, view.hand[index - 1], dominant),
        _mate(card, view.hand[index - 2], dominant),
        _AGAIN + _again(view, card // RANKS) * 2 + (does == _LEADS),
        _STAKE + min(11, (stake + 1) // 2) * 2 + (does != _LOSES or view.allied),
        _OURS_IF_WON + grade(view.ours + stake),
        _THEIRS_IF_LOST + grade(view.theirs + stake),
    )


def _plain(ranks: int) -> int:
    return _PLAIN_SUIT + riches(ranks) * 3 + count(ranks & 0b11111) // 2


def _held(view: View, card: int) -> int:
    """A card in hand, and how many that matter are out above it: of a plain suit, the 9 and 10."""
    if card == HIDDEN:
        return _HELD
    suit, rank = divmod(card, RANKS)
    above = count(view.out[suit] >> (rank if suit == view.dominant else max(rank, NINE)))
    return _HELD + 1 + kind(card, view.dominant) * 3 + min(2, above)


def _told(view: View, seat: int) -> int:
    return _TELL if view.tells[seat] == HIDDEN else _TELL + view.tells[seat] * 3 + seat


def _mate(card: int, kept: int, dominant: int) -> int:
    """A card that stays in hand, if it is of the same suit."""
    if kept // RANKS != card // RANKS:
        return _MATE
    return _MATE + 1 + _TIERS[kind(kept, dominant)] * 2 + (kept > card)


def _again(view: View, suit: int) -> int:
    """Whether the last trick was led in a plain suit: a seat with its 9 or 10 might have won."""
    if suit != view.last_suit or suit == view.dominant:
        return 0
    return 1 if view.tells[0] % 4 == _LEADS else 2


def rate(seen: Game) -> Generator[None, None, list[int]]:
    """A rating for each card in hand. In self-play, ONE more made a card e times as likely."""
    name, view, ratings = f"wars/weights{seen.players}.bin", View(seen), []
    yield
    shared = [0] * UNITS
    yield from _add(shared, name, 0, position_traits(view))
    for index in range(len(seen.hands[seen.turn])):
        first, second, last = shared[:], [0] * SECOND_UNITS, [0]
        yield from _add(first, name, 0, card_traits(view, index))
        yield from _add(second, name, _SECOND_AT, _firing(first), first)
        yield from _add(last, name, _LAST_AT, _firing(second), second)
        ratings.append(last[0] // (ONE * ONE))
    return ratings


def _add(
    sums: list[int], name: str, start: int, rows: Sequence[int], inputs: Sequence[int] = ()
) -> Generator[None, None, None]:
    """Add some rows of the layer at `start`, each times its input if there are any."""
    size = len(sums)
    for at, weights in enumerate(pieces(name, size, (start + row * size for row in rows))):
        factor = inputs[rows[at]] if inputs else 1
        for unit in range(size):
            sums[unit] += (weights[unit] - ZERO) * factor
        yield


def _firing(sums: list[int]) -> bytes:
    """The units whose sums are positive. The rest pass nothing on."""
    return bytes(unit for unit in range(len(sums)) if sums[unit] > 0)
