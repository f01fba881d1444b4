"""Why a hinted card is worth playing. The words are in assets/duel/hints.txt."""

from __future__ import annotations

from games.duel.rules import ELEMENTS, KIND, POWER, RALLY, SUIT, needs
from pocket.core.assets import entry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.duel.rules import Game


def reason(seen: Game, card: int) -> str:
    """The most pressing thing that is true of it, from what its seat can see."""
    seat, hand, unseen = seen.turn, seen.legal(), seen.unseen()
    pile = seen.piles[seat]
    mask = needs(pile) & sum({1 << KIND[other] for other in unseen + list(hand)})
    threat = needs(seen.piles[1 - seat]) & sum({1 << KIND[other] for other in unseen})
    wins = sum(
        seat == (seen.winner(other, card) if seat else seen.winner(card, other)) for other in unseen
    )
    strengths = [seen.sign * POWER[other] for other in hand]
    weakest = seen.sign * POWER[card] == min(strengths) < max(strengths)
    later = len(seen.played) // 2 + 1 < seen.options["rounds"]
    # To stop this element, the rival would play the one that this card beats.
    guarded = seen.beaten(seen.beaten(card) * SUIT)
    if mask >> KIND[card] & 1:
        key = "makes-a-set"
    elif seen.stops(card, threat):
        key = "stops-a-set"
    elif mask >> 3 * guarded & 0b111:
        key = "beats-the-guard"
    elif later and seen.special(card) == RALLY and seen.sign > 0:
        key = "rallies-next"
    elif 2 * wins > len(unseen) or not later:
        key = "has-the-odds"
    elif not pile[KIND[card]] and any(pile):
        key = "is-a-new-kind"
    else:
        key = "saves-the-rest" if weakest else "has-the-odds"
    return entry("duel/hints", key)[0].format(ELEMENTS[seen.beaten(card)], wins, len(unseen))
