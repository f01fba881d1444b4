"""The computer's Elemental. It counts every card played, and rates each move by its traits.

A move has a page of weights, which stay on the drive, with a row for each trait. `pocket tune`
learns them. A trait weighs a few small grades together: `a * n + b` pairs them, where b < n.
"""

from __future__ import annotations

from micropython import const

from games.elemental import rules
from games.elemental.rules import DEATH, LIFE, NAMED, PARADOX, positive, signed, suit_shown, worth
from games.tricks.rules import CARDS, RANKS, SIX, suit_of
from pocket.core.assets import pieces, read
from pocket.core.rules import BOLD, HIDDEN, SLY, STEADY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from games.elemental.rules import Game
    from pocket.core.rng import Random
    from pocket.core.rules import Thought

    Traits = Iterator[tuple[int, int, tuple[int, ...]]]  # move, page, traits

ROW = const(128)  # weights, of which a trait picks one

_NOISE = (0, 2500, 260, 0)  # by level: how far ratings are blurred
_LEANING = const(40)  # towards a move that its style likes

# Pages of the weights. Round the middle one lie the suits, by what they are worth.
_AFFINITY_PAGE = const(0)
_MIDDLE_PAGE = const(4)
_PARADOX_PAGE = const(8)
_ARCH_PAGE = const(9)

# What a move does.
_LEADS = const(0)
_WINS = const(1)
_LOSES = const(2)
_THROWS = const(3)

# Places in assets/elemental/draft.bin, of what adds to an affinity's score in tenths of a point.
_LED = const(0)  # by rank, a card of its suit
_OPPOSED = const(10)  # by rank, a card of the opposite suit
_TURNING = const(20)  # its pair's Paradox
_BASE = const(21)  # having an element, then having Life
DRAFT_WEIGHTS = const(23)
ZERO = const(128)  # the byte for a weight of nothing

_FANCY = const(4)  # for a claim that its style likes
_BLUR = const(40)  # steps of a rating's noise to one of a claim's

_GROUPS = const(7)  # in a hand: the suits, and the specials


def think(seen: Game, level: int, rng: Random, style: int = STEADY) -> Thought:
    noise = _NOISE[level]
    if seen.choosing() and seen.options["draft"]:
        return _claim(seen, noise, rng, style)
    return _choose(seen, noise, rng, style)


def _choose(seen: Game, noise: int, rng: Random, style: int) -> Thought:
    leaning = 2 * _LEANING if style == BOLD else _LEANING
    leaning += noise // 5  # or a novice would show no style
    ratings = []
    for move, page, traits in describe(seen):
        yield  # describing a move is as much work as rating it
        places = [row * ROW + trait for row, trait in enumerate(traits, page * len(traits))]
        score = sum(b"".join(pieces("elemental/weights.bin", 1, places)))
        score += rng.below(noise + 1) + (leaning if likes(seen, move, style) else 0)
        ratings.append((score, move))
        yield
    _, move = max(ratings)
    return move


def likes(seen: Game, move: int, style: int) -> bool:
    """The bold go for Life and play high; the careful keep clear of Life and play low. The sly
    take the opposite of a rival's affinity, lead Death, and hand on cards that cost points."""
    if style == STEADY:
        return False
    suit = suit_shown(move)
    if seen.choosing():
        if style == SLY:
            return suit ^ 1 in [suit_of(card) for card in seen.affinities]
        return (suit == LIFE) == (style == BOLD)
    high = seen.heads(move) if seen.trick else move % RANKS > SIX
    if style == BOLD:
        return high and seen.prize(seen.trick + bytes((move,)), seen.turn) >= 0
    if style != SLY:
        return not high
    if not seen.trick:
        return suit == DEATH
    return seen.prize(bytes((move,)), seen.holder()) < 0 and not seen.heads(move)


def _claim(seen: Game, noise: int, rng: Random, style: int) -> Thought:
    """In a draft, the card that leaves the best prospects."""
    weights = read("elemental/draft.bin", DRAFT_WEIGHTS)
    ratings = []
    for card in seen.legal():
        yield
        score = sum([weights[place] - ZERO for place in prospects(seen.hands[seen.turn], card)])
        score += rng.below(noise // _BLUR + 1) + (_FANCY if likes(seen, card, style) else 0)
        ratings.append((score, card))
    _, card = max(ratings)
    return card


def prospects(hand: bytes, affinity: int) -> list[int]:
    """The places of the weights that add up to the score to be expected with an affinity."""
    own = suit_of(affinity)
    if own == DEATH:  # which always scores 0
        return []
    places = [_BASE + (own == LIFE)]
    for card in hand:
        for suit in (own, LIFE) if card != affinity and card < rules.ARCH else ():
            if suit_shown(card) // 2 == suit // 2:
                side = _LED if suit_of(card) == suit else _OPPOSED
                places.append(side + card % RANKS if card < PARADOX else _TURNING)
    return places


def unseen(seen: Game) -> bytearray:
    """By card, 1 if a seat other than the one to move may hold it."""
    out = bytearray(b"\1" * CARDS)
    known = seen.hands[seen.turn] + seen.affinities + bytes(map(seen.card, seen.trick))
    for card in b"".join(seen.piles) + known:
        if card != HIDDEN:
            out[card] = 0
    return out


def describe(seen: Game) -> Traits:
    lengths = [0] * _GROUPS
    for card in seen.hands[seen.turn]:
        lengths[card // RANKS] += 1
    return (_describe_affinities if seen.choosing() else _describe_plays)(seen, lengths)


def _clamp(value: int, limit: int) -> int:
    """-limit to limit, as 0 to twice the limit."""
    return max(-limit, min(limit, value)) + limit


def _describe_affinities(seen: Game, lengths: list[int]) -> Traits:
    """The length and height of the suit and of its opposite, and the card given up."""
    heights = [0] * _GROUPS
    for card in seen.hands[seen.turn]:
        heights[suit_of(card)] += max(0, card % RANKS - SIX)
    table = seen.players - 3
    for card in seen.legal():
        suit, rank = divmod(card, RANKS)
        kind = max(0, suit - LIFE + 1)  # an element, Life or Death
        length = min(5, lengths[suit] - 1)
        height = min(9, heights[suit] - max(0, rank - SIX))
        yield card, _AFFINITY_PAGE, (
            kind * 4 + table,
            kind * 10 + rank,
            (kind * 6 + length) * 6 + min(5, lengths[suit ^ 1]),
            (kind * 10 + height) * 4 + table,
            kind * 11 + heights[suit ^ 1],
            (kind * 6 + length) * 5 + height // 2,
            (kind * 6 + min(5, lengths[LIFE])) * 6 + heights[LIFE] // 2,
            (kind * 6 + min(5, lengths[DEATH])) * 6 + heights[DEATH] // 2,
            kind * 12 + min(11, sum(heights) // 3),
            0, 0, 0,  # every page has twelve rows
        )  # fmt: skip


def _count(out: bytearray, suit: int, low: int = 0, end: int = RANKS) -> int:
    return sum(out[suit * RANKS + low : suit * RANKS + end])


def _describe_plays(seen: Game, lengths: list[int]) -> Traits:
    seat, players, trick = seen.turn, seen.players, seen.trick
    hand, affinity = seen.hands[seat], seen.affinities[seat]
    out = unseen(seen)
    total = seen.prize(trick, seat)
    after = players - 1 - len(trick)  # seats still to play
    stage = (len(hand) - 1) * players // 16
    scores = seen.scores()
    score, scores[seat] = scores[seat], -99
    ahead = _clamp((score - max(scores) + 1) // 3, 2)
    for move in seen.legal():
        if move >= NAMED and 0 < move % RANKS < RANKS - 1:
            continue  # the Arch is only ever wanted high or low
        card, suit, played = seen.card(move), suit_shown(move), trick + bytes((move,))
        led, best = positive(played), seen.best(played)
        holder = (seen.leader + best) % players
        mode = _THROWS if signed(move, led) == rules.THROWN else _WINS if holder == seat else _LOSES
        mode = mode if trick else _LEADS
        to_beat = signed(played[best], led)
        above = _count(out, led, max(0, to_beat)) + _count(out, led ^ 1, 0, max(0, -to_beat - 1))
        voids = 0  # seats still to play that cannot follow
        for place in range(1, after + 1):
            voids += seen.voids[(seat + place) % players] >> led // 2 & 1
        danger = min(3, above) if after > voids else 0
        gain = worth(suit * RANKS, affinity)
        prize = _clamp(total + worth(card, affinity), 4)
        kind = _clamp(worth(led * RANKS, affinity), 2)
        gift = seen.prize(played, holder)
        rank = 0 if PARADOX <= move < NAMED else move % RANKS
        same, other, lower = _count(out, suit), _count(out, suit ^ 1), _count(out, suit, 0, rank)
        page = _MIDDLE_PAGE + (3 * gain if suit >= LIFE and -2 < gain < 2 else gain)
        if card >= PARADOX:
            page = _ARCH_PAGE if move >= NAMED else _PARADOX_PAGE
        yield move, page, (
            (mode * 10 + rank) * 3 + _clamp(gain, 1),
            (mode * 4 + danger) * 6 + after,
            (mode * 3 + min(2, danger)) * 9 + prize,
            (mode * 3 + min(2, after - voids)) * 9 + prize,
            (mode * 7 + _clamp(gift, 3)) * 4 + min(3, (max(scores) - scores[holder]) // 2),
            (mode * 5 + min(4, lengths[suit])) * 5 + min(4, lengths[suit ^ 1]),
            (mode * 4 + stage) * 8 + min(3, same - lower) * 2 + (suit == led),
            (mode * 5 + (same + 1) // 3 + (same > 1)) * 5 + (other + 1) // 3 + (other > 1),
            (mode * 4 + min(3, lower)) * 8 + min(3, same - lower) * 2 + (other > 2),
            (mode * 4 + min(3, voids)) * 8 + danger * 2 + out[PARADOX + led // 2],
            (mode * 5 + ahead) * 6 + stage // 2 * 3 + _clamp(prize - 4, 1),
            (mode * 5 + kind) * 6 + min(2, after) * 2 + (danger > 0),
        )  # fmt: skip
