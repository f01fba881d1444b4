"""The computer's Wars. It rates each card by its traits; the master searches the last tricks."""

from __future__ import annotations

from micropython import const

from games.tricks.judge import judge, whim
from games.tricks.rules import NINE, RANKS, SIX, TEN, suit_of, without
from games.wars.rules import FAME, fame, full_deck
from pocket.core.rules import BOLD, CAREFUL, HIDDEN, MASTER, SLY, STEADY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from games.tricks.judge import Traits
    from games.wars.rules import Game
    from pocket.core.rng import Random
    from pocket.core.rules import Thought

_NOISE = (0, 1200, 260, 0)  # by level: how far ratings are blurred
_LEANING = const(110)  # towards a card that its style likes

# A card's kind is its rank, plus 10 if it is dominant. Kinds fall into six tiers: plain cards
# with no, some or much Fame, and then dominant cards likewise.
_TIERS = bytes((0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 5, 5))
_RICH = const(10)  # Fame: that of a 9
_SCORES = (30, 50, 61)  # far from winning, near it, and there
_PAGES = (0, 1, 3, 7)  # the first, by place in the trick

_GUESSES = const(40)  # at the hidden hands, with three or four players
_EFFORT = const(1000)  # tricks searched, after which no further guess is begun
_WIN = const(30)  # what winning is worth, in Fame
_BOUND = const(200)  # beyond any value


def think(seen: Game, level: int, rng: Random, style: int = STEADY) -> Thought:
    moves, players = seen.legal(), seen.players
    for card in moves if style == CAREFUL else b"":
        if _is_blunder(seen, card):
            moves = without(moves, card) or seen.legal()
        yield
    if len(moves) == 1:
        return moves[0]
    if level < MASTER or len(seen.stock) > (2 if players == 2 else 0):
        rated = ((card, page, traits) for card, page, traits in describe(seen) if card in moves)
        return (yield from judge(
            f"wars/weights{players}.bin", rated,
            lambda card: whim(_NOISE[level], rng, likes(seen, card, style), _LEANING),
        ))  # fmt: skip
    known = list(b"".join(seen.hands) + seen.stock)
    hidden = [card for card in seen.unseen() if card not in known]
    return (yield from search(seen, moves, hidden, rng))


def likes(seen: Game, card: int, style: int) -> bool:
    """The bold spend dominant cards, and the careful lead no Fame. The sly lead a little as bait,
    and let a poor trick go so as to play later in the next."""
    dominant = suit_of(card) == seen.dominant
    if style == BOLD:
        return dominant and seen.heads(card)
    if style == CAREFUL:
        return not (dominant or FAME[card] or seen.trick)
    if style == SLY and seen.trick:
        return fame(seen.trick) + FAME[card] < _RICH and not seen.heads(card)
    return style == SLY and not dominant and 0 < FAME[card] < _RICH


def _is_blunder(seen: Game, card: int) -> bool:
    """Spending a dominant card on a trick that the partner has won, or giving rivals a 9 or 10."""
    if not seen.trick:
        return False
    if not seen.is_ally(seen.holder()):
        rescue = len(seen.trick) + seen.sides < seen.players  # the partner has yet to play
        return FAME[card] >= _RICH and not (rescue or seen.heads(card))
    return suit_of(card) == seen.dominant and seen.heads(card) and not threats(seen, seen.trick)


def threats(seen: Game, trick: bytes) -> int:
    """How many unseen cards could take a trick from the card that heads it, after this turn."""
    if len(seen.trick) == seen.players - 1:
        return 0
    best = trick[seen.best(trick)]
    return sum([seen.best(bytes((best, card))) for card, out in enumerate(unseen(seen)) if out])


def unseen(seen: Game) -> bytearray:
    """By card, 1 if it is still to be played, and not by the seat to move."""
    out = bytearray(len(FAME))
    for card in full_deck(seen.players):
        out[card] = 1
    for card in b"".join(seen.piles) + seen.trick + seen.hands[seen.turn]:
        out[card] = 0
    return out


def _grade(value: int, limits: tuple[int, ...]) -> int:
    """How many of the limits a value reaches."""
    return sum(value >= limit for limit in limits)


def _kind(card: int, dominant: int) -> int:
    return card % RANKS + (RANKS if suit_of(card) == dominant else 0)


def describe(seen: Game) -> Traits:
    """A page is a place in the trick, whether the partner is winning, and whether the card would.

    A trait weighs a few small grades together: `a * n + b` pairs them, where b is below n.
    """
    trick, hand, dominant, out = seen.trick, seen.hands[seen.turn], seen.dominant, unseen(seen)
    place, best = len(trick), seen.best(trick)
    page = _PAGES[place] + (2 if place and seen.is_ally(seen.holder()) else 0)
    draws = len(seen.stock) // seen.players
    stage = min(draws, 2) + _grade(len(seen.stock), (11, 19, 27))
    phase = stage // 2
    dominants = sum(out[dominant * RANKS : (dominant + 1) * RANKS])
    danger = min(5, dominants * 13 // (sum(out) + 1))  # their share of the unseen cards
    plain = [suit * RANKS for suit in range(4) if suit != dominant]
    catches = sum([out[first + NINE] + out[first + TEN] for first in plain])
    scores = seen.scores()
    score = scores[seen.turn]
    other = max(scores[seen.turn - 1], scores[(seen.turn + 1) % seen.players])
    ahead = max(0, min(6, (score - other + 42) // 12))
    to_beat = _TIERS[_kind(trick[best] if trick else seen.face_up, dominant)]
    # The trick before the last draw decides who gets the face-up card.
    face_up = _grade(seen.face_up % RANKS, (0, SIX, NINE, TEN)) if draws == 1 else 0
    tiers = [_TIERS[_kind(card, dominant)] for card in hand] + [0, 0]
    for index, card in enumerate(hand):
        kind, tier, suit = _kind(card, dominant), tiers[index], suit_of(card)
        first = suit * RANKS
        low, high = sorted(tiers[:index] + tiers[index + 1 : 3])  # of the two cards kept
        kept = low * 6 + high
        mate = 0  # the best other card of its suit in hand
        for held, held_tier in zip(hand, tiers):
            if held != card and suit_of(held) == suit:
                mate = max(mate, 1 + held_tier % 3)
        total = fame(trick) + FAME[card]
        prize = _grade(total, (1, 4, 7, 12, 18))
        above = min(4, sum(out[card + 1 : first + RANKS]))
        takes = place > 0 and seen.heads(card)
        need = _grade(score + total, _SCORES) * 4 + _grade(other + total, _SCORES)
        yield card, page + takes, (
            kind * 6 + stage,
            kind * 6 + prize,
            kind * 6 + high,
            kept * 3 + tier // 2,
            kept * 3 + phase,
            (tier * 4 + mate) * 4 + out[first + NINE] + 2 * out[first + TEN],
            (tier * 6 + danger) * 3 + phase,
            (tier * 7 + catches) * 3 + phase,
            (tier * 5 + above) * 4 + sum(out[first + SIX : first + NINE]),
            (tier * 5 + face_up) * 4 + min(3, prize),
            (prize * 6 + stage) * 3 + (low > 2) + (high > 2),  # dominant cards kept
            (prize * 6 + to_beat) * 3 + tier // 2,
            need * 6 + tier,
            (ahead * 6 + tier) * 3 + phase,
        )  # fmt: skip


def search(seen: Game, moves: bytes, cards: list[int], rng: Random) -> Thought:
    """The move that does best over the ways in which the hidden `cards` may lie."""
    sampling = seen.players > 2
    totals = [0] * len(moves)
    work = 0
    # With two players each card in turn is the one left in the stock, so no deal is missed.
    for _ in range(_GUESSES if sampling else len(cards) if seen.stock else 1):
        if sampling:
            if work >= _EFFORT:
                break
            rng.shuffle(cards)
        cards = cards[1:] + cards[:1]
        pack = cards[:]
        hands = [
            bytes([pack.pop() if card == HIDDEN else card for card in hand])
            for hand in seen.hands + [seen.stock]
        ]
        for index, move in enumerate(moves):
            value, tricks = yield from solve(seen, hands, move)
            totals[index] += value
            work += tricks
    return moves[totals.index(max(totals))]


def solve(seen: Game, hands: list[bytes], move: int) -> Generator[None, None, tuple[int, int]]:
    """A move's final lead with every hand in view, and how many tricks it took to find.

    `hands` ends with the stock. It is an alpha-beta search in which all other sides oppose us.
    """
    players, sides = seen.players, seen.sides
    us, tricks = seen.turn % sides, 0

    def best(
        held: list[bytes], laid: bytes, taken: list[int], turn: int, low: int, high: int
    ) -> Thought:
        nonlocal tricks
        cards, ours = bytes((move,)) if held is hands else held[turn], turn % sides == us
        while cards and low < high:
            card, cards = cards[:1], cards[1:]  # as bytes, to add to a trick
            left, trick, scores, seat = held[:], laid + card, taken, (turn + 1) % players
            left[turn] = left[turn].replace(card, b"")
            while len(trick) == players:
                seat = (seat + seen.best(trick)) % players
                scores = scores[:]
                scores[seat % sides] += fame(trick)
                for place in range(len(left[-1])):  # at most one round of draws is left
                    left[(seat + place) % players] += left[-1][place : place + 1]
                trick = left[-1] = b""
                tricks += 1
                yield
                if len(left[seat]) == 1:  # the last trick plays itself
                    trick = b"".join(left[seat:-1] + left[:seat])
                    left[:players] = [b""] * players
            if left[seat]:
                value = yield from best(left, trick, scores, seat, low, high)
            else:
                value = scores[us] - max(scores[us - 1], scores[(us + 1) % sides])
                value += _WIN if value > 0 else -_WIN if value else 0
            if low < value if ours else value < high:
                low, high = (value, high) if ours else (low, value)
        return low if ours else high

    value = yield from best(hands, seen.trick, seen.scores()[:sides], seen.turn, -_BOUND, _BOUND)
    return value, tricks
