"""Why a hinted move of Elemental is good. Each line is true of what the seat can see."""

from __future__ import annotations

from games.elemental.opponent import unseen
from games.elemental.rules import ARCH, DEATH, LIFE, PARADOX, THROWN, positive, signed, with_sign
from games.tricks.rules import RANKS, SUITS, suit_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.elemental.rules import Game


def reason(seen: Game, move: int) -> str:
    if len(seen.legal()) == 1:
        return "It is the only card that you may play"
    if seen.choosing():
        return _why_affinity(seen, suit_of(move))
    trick = seen.trick + bytes((move,))
    prize = seen.prize(trick, seen.turn)
    if seen.heads(move):
        return _why_head(seen, trick, prize)
    own = seen.prize(trick[-1:], seen.turn)
    thrown = signed(move, positive(trick)) == THROWN
    if prize < 0 and not thrown:
        return f"Ducks a trick worth {prize} to you"
    if own < 0:
        return f"Sheds a card worth {own} to you"
    if thrown:
        return "You can't follow, and can spare this"
    if any(seen.heads(other) for other in seen.legal()):
        return f"Lets {with_sign(prize)} go, and saves a winner"
    return "None of yours can take the crown"


def _why_affinity(seen: Game, suit: int) -> str:
    count = [suit_of(card) for card in seen.hands[seen.turn]].count
    kept, name = count(suit) - 1, SUITS[suit]
    if suit == DEATH:
        return "With Death, you always score 0"
    if suit == LIFE:
        return f"Life scores double; you keep {kept or 'none'}"
    if not kept:
        return f"Your only {name} scores +1 at once"
    return f"Keeps {kept} {name} to win, {count(suit ^ 1) or 'no'} {SUITS[suit ^ 1]} to lose"


def _why_head(seen: Game, trick: bytes, prize: int) -> str:
    points, threats = with_sign(prize), _threats(seen, trick)
    if seen.trick and prize < 0 and all(seen.heads(other) for other in seen.legal()):
        return "Whatever you play takes the crown"
    if len(trick) == seen.players:
        return f"Takes the trick and the lead: {points}"
    if not threats:
        return f"Sure to take the trick: {points} so far"
    if not seen.trick and prize < 0:
        return f"Sheds a {points}: {threats} unseen can take it"
    if seen.trick and positive(trick) != positive(seen.trick):
        return f"Turns it over; {threats} unseen can beat it"
    return f"{points} so far; {threats} unseen can beat it"


def _threats(seen: Game, trick: bytes) -> int:
    """How many unseen cards would beat the last of a trick, if a seat that is to come has them."""
    suit, out, deck = positive(trick), unseen(seen), seen.deck(seen.players)
    to_come = [(seen.leader + place) % seen.players for place in range(len(trick), seen.players)]
    if all(seen.voids[seat] >> suit // 2 & 1 for seat in to_come):
        return 0
    higher = list(range(suit * RANKS + signed(trick[-1], suit), (suit + 1) * RANKS))
    specials = [PARADOX + suit // 2, ARCH] if higher else [PARADOX + suit // 2]
    return sum(out[card] for card in higher + specials if card in deck)
