"""Why a hinted card of Wars is good. Each line is true of what the seat can see."""

from __future__ import annotations

from micropython import const

from games.tricks.rules import suit_of
from games.wars.rules import FAME, GOAL, fame
from pocket.core.rules import HIDDEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.wars.rules import Game

_PERCENT = const(100_000)  # so fine that no chance rounds to nothing


def reason(seen: Game, card: int) -> str:
    trick, heads = seen.trick + bytes((card,)), seen.heads(card)
    if not (heads or seen.is_ally(seen.holder())):
        return _why_lose(seen, trick, FAME[card])
    total, score, odds = fame(trick), seen.scores()[seen.turn], _odds(seen, trick, False)
    if not (heads or FAME[card]):
        return "Leaves the trick to your partner"
    if not total:
        return "Risks no Fame" if odds else "No rival can beat it"
    if odds:
        return f"Risks ★{total}: {odds}% a rival can beat it"
    if score < GOAL <= score + total:
        return f"Secures {total} Fame, and reaches 61"
    return f"Takes {total} Fame for certain" if heads else f"{total} Fame is safe with your partner"


def _why_lose(seen: Game, trick: bytes, given: int) -> str:
    hand = seen.legal()
    cheaper = [other for other in hand if FAME[other] < given]
    if len(seen.stock) == seen.players == 2:
        return "Lose this, and draw the face-up card"
    if cheaper and (odds := _odds(seen, trick, True)):
        return f"A gamble: {odds}% your partner can win"
    if any(seen.heads(other) for other in hand):
        return f"Lets {fame(trick) or 'no'} Fame go, to save a winner"
    if not cheaper:
        return f"You can't win it: give {'the least' if given else 'no'} Fame"
    if all(suit_of(other) == seen.dominant for other in cheaper):
        return "You can't win it: keep the dominant"
    return f"Gives up {given} Fame, to keep the rest"


def _odds(seen: Game, trick: bytes, ally: bool) -> int:
    """The percent chance that an ally, or else a rival, who is still to play holds a card that
    beats the trick so far. 0 and 100 are certain."""
    best = bytes((trick[seen.best(trick)],))
    pool = seen.hidden()
    size, safe = len(pool), sum(not seen.best(best + bytes((card,))) for card in pool)
    miss = 100 * _PERCENT
    for place in range(len(trick), seen.players):
        seat = (seen.leader + place) % seen.players
        for card in seen.hands[seat] if seen.is_ally(seat) == ally else b"":
            if card == HIDDEN:
                miss, safe, size = miss * safe // size, safe - 1, size - 1
            elif seen.best(best + bytes((card,))):
                return 100
    return 100 - (max(1, miss // _PERCENT) if miss else 0)
