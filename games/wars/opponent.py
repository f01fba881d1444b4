"""The computer's Wars. A network rates each card, and the master searches the last tricks."""

from __future__ import annotations

from micropython import const

from games.tricks.rules import suit_of, without
from games.wars.judge import rate
from games.wars.rules import FAME, RICH, beats, fame
from pocket.core.rules import BOLD, CAREFUL, HIDDEN, MASTER, SLY, STEADY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from games.wars.rules import Game
    from pocket.core.rng import Random
    from pocket.core.rules import Thought

_NOISE = (0, 13000, 2500, 0)  # by level: how far ratings are blurred
_LEANING = const(400)  # towards a card that its style likes

_GUESSES = const(40)  # at the hidden hands, with three or four players
_EFFORT = const(1000)  # tricks searched, after which no further guess is begun
_WIN = const(60)  # what winning is worth, in Fame
_BOUND = const(200)  # beyond any value


def think(seen: Game, level: int, rng: Random, style: int = STEADY) -> Thought:
    moves, players = seen.legal(), seen.players
    for card in moves if style == CAREFUL else b"":
        if _is_blunder(seen, card):
            moves = without(moves, card) or seen.legal()
        yield
    if len(moves) == 1:
        return moves[0]
    if level == MASTER and len(seen.stock) <= (2 if players == 2 else 0):
        known = list(b"".join(seen.hands) + seen.stock)
        hidden = [card for card in seen.unseen() if card not in known]
        return (yield from search(seen, moves, hidden, rng))
    noise, rated = _NOISE[level], []
    leaning = _LEANING + noise // 5  # or a novice would show no style
    for card, rating in zip(seen.legal(), (yield from rate(seen))):
        if card in list(moves):
            whim = rng.below(noise + 1) + (leaning if likes(seen, card, style) else 0)
            rated.append((rating + whim, card))
    _, card = max(rated)
    return card


def likes(seen: Game, card: int, style: int) -> bool:
    """The bold spend dominant cards, and the careful lead no Fame. The sly lead a little as bait,
    and let a poor trick go so as to play later in the next."""
    dominant = suit_of(card) == seen.dominant
    if style == BOLD:
        return dominant and seen.heads(card)
    if style == CAREFUL:
        return not (dominant or FAME[card] or seen.trick)
    if style == SLY and seen.trick:
        return fame(seen.trick) + FAME[card] < RICH and not seen.heads(card)
    return style == SLY and not dominant and 0 < FAME[card] < RICH


def _is_blunder(seen: Game, card: int) -> bool:
    """Spending a dominant card on a trick that the partner has won, or a 9 or 10 on a rival's."""
    if not seen.trick:
        return False
    if not seen.is_ally(seen.holder()):
        return FAME[card] >= RICH and not seen.heads(card)
    return suit_of(card) == seen.dominant and seen.heads(card) and not threats(seen, seen.trick)


def threats(seen: Game, trick: bytes) -> int:
    """How many unseen cards could take a trick from the card that heads it, after this turn."""
    if len(seen.trick) == seen.players - 1:
        return 0
    best = trick[seen.best(trick)]
    return sum([beats(card, best, seen.dominant) for card in seen.unseen()])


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
