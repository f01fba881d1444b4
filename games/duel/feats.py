"""Which of assets/duel/feats.txt a finished game has earned."""

from __future__ import annotations

from games.duel.rules import POWER, SHOWN, SUIT, find_set

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from games.duel.rules import Game
    from pocket.core.match import Match


def earned(match: Match, seat: int) -> Iterator[str]:
    game: Game
    for game, _, events in match.replay():  # type: ignore[assignment]
        if events[-1][0] == SHOWN and events[-1][-1] == seat:
            card, other = game.played[seat - 2], game.played[-1 - seat]
            if card // SUIT == other // SUIT and game.sign > 0 and POWER[card] < POWER[other]:
                yield "rally-upset"
    if game.winners() != [seat]:
        return
    if match.is_over() and match.deals and not match.standings()[1 - seat]:
        yield "clean-sweep"
    kinds = find_set(game.piles[seat])
    if not kinds:
        if game.scores()[0] == game.scores()[1]:
            yield "won-tie-break"
        return
    if len(game.played) == 6:
        yield "set-in-three"
    if kinds[0] // 3 == kinds[1] // 3:
        yield "set-of-an-element"
    if kinds[0] % 3 == kinds[1] % 3:
        yield "set-of-a-colour"
    if game.backwards(1):
        yield "set-in-undertow"
    if POWER[game.played[seat - 2]] == 1:
        yield "set-with-a-one"
    if game.scores()[seat] < game.scores()[1 - seat]:
        yield "set-from-behind"
