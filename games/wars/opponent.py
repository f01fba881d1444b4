"""The computer's Wars. A network rates each card, and the master searches the last tricks."""

from __future__ import annotations

from micropython import const

from games.tricks.rules import suit_of, without
from games.wars.judge import rate
from games.wars.rules import ALL_FAME, FAME, HAND, RICH, beats, fame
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

# With two players.
_FORESEEN = const(4)  # cards in the stock, from which on the master plays guessed deals out
_SHUFFLES = const(6)  # each of which makes a guess for every hidden card
_CERTAINTY = const(8000)  # in ratings: from a sure draw to a sure win
_BITS = const(6)  # of a card, in a hand or a stock that is packed into an integer
_CARD = const((1 << _BITS) - 1)
_DRAWN = const((HAND - 1) * _BITS)  # the place of a hand's last card


def think(seen: Game, level: int, rng: Random, style: int = STEADY) -> Thought:
    moves = seen.legal()
    for card in moves if style == CAREFUL else b"":
        if _is_blunder(seen, card):
            moves = without(moves, card) or seen.legal()
        yield
    if len(moves) == 1:
        return moves[0]
    if level == MASTER and not seen.stock:
        return (yield from search(seen, moves, rng))
    noise, rated, ratings = _NOISE[level], [], (yield from rate(seen))
    if level == MASTER and seen.players == 2 and len(seen.stock) <= _FORESEEN:
        ratings = list(map(sum, zip(ratings, (yield from prospects(seen, rng)))))
    leaning = _LEANING + noise // 5  # or a novice would show no style
    for card, rating in zip(seen.legal(), ratings):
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


def _guess(seen: Game, hidden: list[int]) -> list[bytes]:
    """Every hand and then the stock, with the hidden cards in this order."""
    pack = hidden[:]
    return [
        bytes([pack.pop() if card == HIDDEN else card for card in hand])
        for hand in seen.hands + [seen.stock]
    ]


def prospects(seen: Game, rng: Random) -> Generator[None, None, list[int]]:
    """For two players: how each card in hand does over guessed deals, in ratings."""
    hidden, hand = seen.hidden(), seen.legal()
    guesses = len(hidden) * (_SHUFFLES if len(seen.stock) > 2 else 1)
    totals = [0] * len(hand)
    for number in range(guesses):
        if not number % len(hidden):
            rng.shuffle(hidden)
        hidden.append(hidden.pop(0))  # each has every place in turn, which evens out the luck
        *hands, stock = _guess(seen, hidden)
        for index, move in enumerate(hand):
            totals[index] += yield from verdict(seen, hands[1 - seen.turn], stock, move)
    return [_CERTAINTY * total // guesses for total in totals]


def verdict(seen: Game, rival: bytes, stock: bytes, move: int) -> Generator[None, None, int]:
    """For two players with every card in view: 1 if a move wins, 0 if it draws, else -1."""
    dominant = seen.dominant

    def most(lead: int, follow: int, stock: int, tricks: int, pot: int, low: int, high: int) -> int:
        """The leader's share of the Fame that is left, by alpha-beta: exact between the bounds.

        It allocates nothing, and so is ten times as quick as `solve`.
        """
        if pot <= low:
            return pot
        if high <= 0 or not pot:
            return 0
        size = HAND if tricks > HAND else tricks
        last, tries = (size - 1) * _BITS, 1 if tricks == at_first else size
        first, second = (stock & _CARD) << _DRAWN, (stock >> _BITS & _CARD) << _DRAWN
        stock, tricks = stock >> 2 * _BITS, tricks - 1
        for _ in range(tries):
            card, kept, least = lead & _CARD, lead >> _BITS, high
            lead = kept | card << last
            for _ in range(tries):
                answer, held = follow & _CARD, follow >> _BITS
                stake = FAME[card] + FAME[answer]
                left = pot - stake
                if beats(answer, card, dominant):
                    value = left - most(
                        held | first, kept | second, stock, tricks, left, left - least, left - low
                    )
                else:
                    value = stake + most(
                        kept | first, held | second, stock, tricks, left, low - stake, least - stake
                    )
                if value < least:
                    least = value
                    if least <= low:
                        break  # the next lead meets this answer first
                follow = held | answer << last
            if least > low:
                low = least
                if low >= high:
                    break
        return low

    scores, ours = seen.scores(), _packed(seen.legal(), move)
    at_first, pot = HAND + len(stock) // 2, ALL_FAME - sum(scores)
    even, draws = ALL_FAME // 2 - scores[seen.leader], _packed(stock, stock[0])
    pairs = [(ours, _packed(rival, answer)) for answer in rival]
    if seen.trick:
        pairs = [(_packed(rival + seen.trick, seen.trick[0]), ours)]
    least = even + 1
    for lead, follow in pairs:
        least = min(least, most(lead, follow, draws, at_first, pot, even - 1, least))
        yield
        if least < even:
            least = even - 1
            break
    return even - least if seen.trick else least - even


def _packed(cards: bytes, first: int) -> int:
    """From the lowest bits up: one of some cards, and then the others."""
    packed = 0
    for card in reversed(without(cards, first)):
        packed = packed << _BITS | card
    return packed << _BITS | first


def search(seen: Game, moves: bytes, rng: Random) -> Thought:
    """Once the stock is gone: the move that does best over guesses at the hidden hands."""
    hidden, totals, work = seen.hidden(), [0] * len(moves), 0
    for _ in range(_GUESSES if seen.players > 2 else 1):
        rng.shuffle(hidden)
        hands = _guess(seen, hidden)[:-1]
        for index, move in enumerate(moves):
            value, tricks = yield from solve(seen, hands, move)
            totals[index] += value
            work += tricks
        if work >= _EFFORT:
            break
    return moves[totals.index(max(totals))]


def solve(seen: Game, hands: list[bytes], move: int) -> Generator[None, None, tuple[int, int]]:
    """A move's final lead with every hand in view, and how many tricks it took to find.

    It is an alpha-beta search in which all other sides oppose us.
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
                trick = b""
                tricks += 1
                yield
                if len(left[seat]) == 1:  # the last trick plays itself
                    trick = b"".join(left[seat:] + left[:seat])
                    left = [b""] * players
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
