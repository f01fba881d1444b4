"""The achievements of Elemental, by their keys in assets/elemental/feats.txt."""

from __future__ import annotations

from micropython import const

from games.elemental.rules import ARCH, DEATH, PARADOX
from games.tricks.rules import TAKEN, suit_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocket.core.match import Match
    from pocket.play.table import Seen

_HIGH_SCORE = const(10)
_RICH = const(3)  # points, in one trick
_MOST = const(8)  # cards of a suit
_BUSY = const(5)  # tricks


def earned(match: Match, seat: int) -> Iterator[str]:
    game: Seen
    for game, _, events in match.replay():
        if (TAKEN, seat) in events:
            card, prize = game.card(game.last[game.best(game.last)]), game.prize(game.last, seat)
            if PARADOX <= card < ARCH and prize > 0:
                yield "a paradox wins"
            if card == ARCH and prize >= _RICH:
                yield "the arch wins"
    pile, suit = game.piles[seat], suit_of(game.affinities[seat])
    count, won = [suit_of(card) for card in pile].count, game.winners() == [seat]
    for key, done in (
        ("a high score", game.score(seat) >= _HIGH_SCORE),
        ("no death taken", len(pile) >= _BUSY * game.players and not count(DEATH)),
        ("a suit gathered", count(suit) + 1 >= _MOST),
        ("death gathered", count(DEATH) >= _MOST),
        ("won with death", suit == DEATH and seat in game.winners()),
        ("won with no trick", not pile and seat in game.winners()),
        ("best of six", won and game.players == 6),
    ):
        if done:
            yield key
