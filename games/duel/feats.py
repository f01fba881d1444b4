"""Which of assets/duel/feats.txt a finished game has earned."""

from __future__ import annotations

from games.duel.rules import POWER, SUIT, find_set

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocket.core.match import Match
    from pocket.play.table import Seen


def earned(match: Match, seat: int) -> Iterator[str]:
    game: Seen = match.game
    history = game.history()
    for *cards, winner in history:
        card, other = cards[seat], cards[1 - seat]
        weaker = card // SUIT == other // SUIT and POWER[card] < POWER[other]
        if winner == seat and weaker and game.sign > 0:  # which only a Rally allows
            yield "rally-upset"
    if game.winners() != [seat]:
        return
    if match.is_over() and match.deals and not match.standings()[1 - seat]:
        yield "clean-sweep"
    pile, lead = game.piles[seat], game.scores()[seat] - game.scores()[1 - seat]
    if not find_set(pile):
        if not lead:
            yield "won-tie-break"
        return
    if len(history) == 3:
        yield "set-in-three"
    for index in range(3):  # one card may complete two sets
        if all(pile[3 * index : 3 * index + 3]):
            yield "set-of-an-element"
        if pile[index] and pile[index + 3] and pile[index + 6]:
            yield "set-of-a-colour"
    if game.backwards(1):
        yield "set-in-undertow"
    if POWER[history[-1][seat]] == 1:
        yield "set-with-a-one"
    if lead < 0:
        yield "set-from-behind"
