"""Why a hinted move of Elemental is good. Each line is true of what the seat can see."""

from __future__ import annotations

from games.elemental.opponent import unseen
from games.elemental.rules import (
    ARCH,
    DEATH,
    LIFE,
    NAMED,
    THROWN,
    TURNED,
    positive,
    signed,
    with_sign,
    worth,
)
from games.tricks.rules import RANKS, SUITS, suit_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.elemental.rules import Game


def reason(seen: Game, move: int) -> str:
    if len(seen.legal()) == 1:
        return "It is the only card that you may play"
    if seen.choosing():
        return _why_affinity(seen, suit_of(move))
    if not seen.trick:
        return _why_lead(seen, move)
    trick = seen.trick + bytes((move,))
    prize = seen.prize(trick, seen.turn)
    points = with_sign(prize)
    if seen.heads(move):
        if prize < 0 and all(seen.heads(other) for other in seen.legal()):
            return "Whatever you play heads this trick"
        if TURNED <= move < NAMED and positive(trick) != positive(seen.trick):
            return f"Turns the trick your way: {points} to you"
        if len(trick) == seen.players:
            return f"Takes the trick and the lead: {points}"
        return f"Heads the trick: {points} to you so far"
    own = worth(seen.card(move), seen.affinities[seen.turn])
    if prize < 0 and signed(move, positive(trick)) != THROWN:
        return f"Ducks a trick worth {points} to you"
    if own < 0:
        return f"Sheds a card worth {own} to you"
    if signed(move, positive(trick)) == THROWN:
        return f"You can't follow: this is {with_sign(own)} to you"
    if any(seen.heads(other) for other in seen.legal()):
        return f"Lets {points} go, and saves a winner"
    return "None of yours can win this trick"


def _why_affinity(seen: Game, suit: int) -> str:
    count = [suit_of(card) for card in seen.hands[seen.turn]].count
    if suit == DEATH:
        return "With Death, you cannot score below 0"
    if suit == LIFE:
        return f"Life scores double, and you hold {count(suit)}"
    return f"{count(suit)} {SUITS[suit]} to lead, {count(suit ^ 1)} {SUITS[suit ^ 1]} to duck with"


def _why_lead(seen: Game, move: int) -> str:
    suit = positive(bytes((move,)))
    value, name = signed(move, suit), SUITS[suit]
    higher = sum(unseen(seen)[suit * RANKS + value : (suit + 1) * RANKS])
    points = worth(suit * RANKS, seen.affinities[seen.turn])
    if not higher:
        text = f"No unseen {name} is higher"
        return f"{text}: {with_sign(points)} each" if points > 0 else text
    if points < 0:
        return f"Sheds {name}: {higher} higher may take it"
    if points > 0 and seen.card(move) != ARCH:
        return f"Draws out {name}, {with_sign(points)} each to you"
    return f"Offers the lead to {higher} higher {name}"
