"""Whom the opponents of Masters are measured against."""

from games.masters import rules
from pocket.core.rng import Random
from pocket.core.rules import ADEPT, MASTER
from sim.bench.matchups import Matchup, Player, computer, ladder
from sim.catalog import Options


def flip_most(seen: rules.Game, rng: Random) -> int:
    """Any one of the placements that flip the most cards."""
    owned = {}
    for move in seen.legal():
        if move < rules.CAST:
            game = seen.seen(seen.turn)
            game.apply(move)
            owned[move] = game.owners.count(seen.turn)
    most = max(owned.values())
    moves = [move for move, count in owned.items() if count == most]
    return moves[rng.below(len(moves))]


def flip_higher(seen: rules.Game, rng: Random) -> int:
    """A beginner, who flips what higher numbers can, and has not yet noticed Same or Sum."""
    plain = seen.seen(seen.turn)
    plain.options = {**seen.options, "same": 0, "sum": 0}
    return flip_most(plain, rng)


def same_five(options: Options, rng: Random) -> bytes:
    """A quick-match deal, but with seat 0's cards in both hands."""
    deal = rules.Game.make_deal(options, rng)
    return deal[:30] * 2 + deal[60:]


GREEDY = Player("always flips the most", flip_most)
_MASTER, _ADEPT = computer("masters", MASTER), computer("masters", ADEPT)

MATCHUPS = [
    Matchup("masters", _MASTER, GREEDY, goal=0.88, table="same five cards", make_deal=same_five),
    *ladder("masters", {}, "quick match", Player("beginner", flip_higher)),
    Matchup("masters", _MASTER, _ADEPT, {"open": 0}, table="closed hands"),
    Matchup("masters", _MASTER, _ADEPT, {"spells": 2}, table="two spells each"),
]
