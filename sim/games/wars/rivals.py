"""Who the Wars opponent is measured against."""

from games.wars.rules import FAME, Game, fame
from pocket.core.rng import Random
from pocket.core.rules import MASTER
from sim.bench.matchups import RANDOM, Matchup, Player, computer, ladder
from sim.games.wars.habits import figures  # noqa: F401 (the benchmark looks for it here)


def _takers(seen: Game) -> list[int]:
    """The cards that would head the trick."""
    return [card for card in seen.legal() if seen.heads(card)]


def _grab(seen: Game, rng: Random) -> int:
    """Someone who has just read the rules: takes any trick it can, else lets go its lowest."""
    takers = _takers(seen) if seen.trick else []
    return takers[rng.below(len(takers))] if takers else min(seen.legal(), key=lambda c: c % 10)


def _by_the_book(seen: Game, rng: Random) -> int:
    """The usual advice: lead low, cash Fame in the suit led, and save dominant cards for Fame."""
    dominant = seen.face_up // 10

    def cost(card: int) -> tuple[int, int]:
        return FAME[card] + 5 * (card // 10 == dominant), card % 10

    cheapest = min(seen.legal(), key=cost)
    if not seen.trick:
        return cheapest
    plain = [card for card in seen.legal() if card // 10 != dominant]
    if seen.players == 4 and seen.best(seen.trick) == len(seen.trick) - 2:  # the partner's
        return max(plain, key=cost) if plain and len(seen.trick) == 3 else cheapest
    takers = _takers(seen)
    richest = max((card for card in takers if card in plain), key=cost, default=None)
    if richest is not None and fame(seen.trick) + FAME[richest]:
        return richest
    return min(takers, key=cost) if takers and fame(seen.trick) >= 4 else cheapest


BEGINNER = Player("beginner", _grab)
SCRIPTED = Player("scripted", _by_the_book)
_MASTER = computer("wars", MASTER)

MATCHUPS = [
    Matchup("wars", _MASTER, RANDOM, {"players": 2}, goal=0.89, table="two players"),
    *ladder("wars", {"players": 2}, "two players", BEGINNER),
    Matchup("wars", _MASTER, SCRIPTED, {"players": 2}, table="two players"),
    Matchup("wars", _MASTER, SCRIPTED, {"players": 3}, table="three players"),
    Matchup("wars", _MASTER, SCRIPTED, {"players": 4}, table="teams", teams=True),
]
