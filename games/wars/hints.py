"""Why a hinted card of Wars is good. Each line is true of what the seat can see."""

from __future__ import annotations

from games.tricks.rules import suit_of
from games.wars.opponent import threats
from games.wars.rules import FAME, GOAL, fame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.wars.rules import Game


def reason(seen: Game, card: int) -> str:
    hand, trick = seen.legal(), seen.trick + bytes((card,))
    if len(hand) == 1:
        return "It is your last card"
    total, count = fame(trick), threats(seen, trick)
    if not seen.trick:
        if not count:
            return "No card still out can beat it"
        if not total:
            return "A lead that risks no Fame"
        if total == min([FAME[other] for other in hand]):
            return "The lead that risks least Fame"
        return f"Risks {total} Fame; {count} out can beat it"
    if seen.heads(card):
        score = seen.scores()[seen.turn]
        if count:
            return f"Heads a trick of {total} Fame, so far"
        if score < GOAL <= score + total:
            return "Takes the trick, and reaches 61"
        return f"Takes {total} Fame for certain" if total else "Takes the trick, and the lead"
    if seen.is_ally(seen.holder()):
        if not FAME[card]:
            return "Leaves the trick to your partner"
        if count:
            return f"Adds {FAME[card]} Fame: your partner is ahead"
        return f"{FAME[card]} Fame is safe with your partner"
    return _why_lose(seen, card)


def _why_lose(seen: Game, card: int) -> str:
    hand = seen.legal()
    cheaper = [other for other in hand if FAME[other] < FAME[card]]
    if len(seen.stock) == seen.players == 2:
        return "Lose this, and draw the face-up card"
    if len(seen.trick) + seen.sides < seen.players and FAME[card]:
        return "Your partner may yet win this Fame"
    if any(seen.heads(other) for other in hand):
        total = fame(seen.trick) + FAME[card]
        return f"Lets {total or 'no'} Fame go, to save a winner"
    if not cheaper:
        return f"You can't win it: give {'the least' if FAME[card] else 'no'} Fame"
    if all(suit_of(other) == seen.dominant for other in cheaper):
        return "You can't win it: keep the dominant"
    return "You can't win it: keep a cheap card"
