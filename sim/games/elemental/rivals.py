"""Who the Elemental opponent is measured against. With four equal players, a share is 25%."""

from games.elemental.rules import DEATH, LIFE, Game, positive, signed
from pocket.core.rng import Random
from pocket.core.rules import MASTER
from sim.bench.matchups import RANDOM, Matchup, Player, computer, ladder
from sim.games.elemental.habits import figures  # noqa: F401 (the benchmark looks for it here)


def _this_trick(seen: Game, rng: Random) -> int:
    """Someone who has just read the rules: high for a trick that looks good, else low."""
    moves = list(seen.legal())
    if seen.choosing():
        moves = [card for card in moves if card // 10 != DEATH] or moves
    if seen.choosing() or not seen.trick:
        return moves[rng.below(len(moves))]
    wanted = seen.prize(seen.trick, seen.turn) > 0

    def value(move: int) -> int:
        return signed(move, positive(seen.trick + bytes((move,))))

    return max(moves, key=value) if wanted else min(moves, key=value)


def _life_or_longest(seen: Game, rng: Random) -> int:
    """The master's play, after a draft by rote: Life if it is free, else the longest element."""
    if not seen.choosing():
        return _MASTER.choose(seen, rng)
    suits = [card // 10 for card in seen.legal()]
    suit = max(suits, key=lambda suit: (suit == LIFE, suit != DEATH, suits.count(suit)))
    return seen.legal()[suits.index(suit)]


BEGINNER = Player("beginner", _this_trick)
ROTE = Player("drafting by rote", _life_or_longest)
_MASTER = computer("elemental", MASTER)

MATCHUPS = [
    Matchup("elemental", _MASTER, RANDOM, {"players": 4}, goal=0.63, table="four players"),
    *ladder("elemental", {"players": 4}, "four players", BEGINNER),
    Matchup("elemental", _MASTER, ROTE, {"players": 4, "draft": 1}, table="a draft of four"),
]
