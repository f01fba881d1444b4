"""Which of assets/duel/feats.txt a finished game has earned."""

from __future__ import annotations

from games.duel.rules import ELEMENT, POWER, find_set

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocket.core.match import Match
    from pocket.play.table import Seen


def earned(match: Match, seat: int) -> Iterator[str]:
    game: Seen = match.game
    for round in game.history:
        card, other = round.cards[seat], round.cards[1 - seat]
        weaker = ELEMENT[card] == ELEMENT[other] and POWER[card] < POWER[other]
        if round.winner == seat and weaker and game.sign > 0:  # which only a Rally allows
            yield "rally-upset"
    if game.winners() != [seat]:
        return
    if match.is_over() and match.deals and not match.standings()[1 - seat]:
        yield "clean-sweep"
    pile, last = game.piles[seat], game.history[-1]
    lead = sum(pile) - sum(game.piles[1 - seat])
    if not find_set(pile):
        if not lead:
            yield "won-tie-break"
        return
    if last.number == 3:
        yield "set-in-three"
    # One card may complete two sets.
    if any(all(pile[3 * element + color] for color in range(3)) for element in range(3)):
        yield "set-of-an-element"
    if any(all(pile[3 * element + color] for element in range(3)) for color in range(3)):
        yield "set-of-a-colour"
    if last.backwards:
        yield "set-in-undertow"
    if POWER[last.cards[seat]] == 1:
        yield "set-with-a-one"
    if lead < 0:
        yield "set-from-behind"
