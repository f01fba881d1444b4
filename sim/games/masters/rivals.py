"""Whom the opponents of Masters are measured against."""

from functools import partial
from typing import Any

from games.masters import pieces, rules
from games.masters.creatures import any_hand, equal_hand
from games.masters.deals import build_deal
from games.masters.opponent import think
from pocket.core.assets import choices
from pocket.core.rng import Random
from pocket.core.rules import ADEPT, MASTER, NOBODY
from sim import fields
from sim.bench.matchups import RANDOM, Audit, Matchup, Player, computer, ladder
from sim.catalog import Options, finished


def flip_most(seen: rules.Game, rng: Random) -> int:
    """Any one of the placements that flip the most cards."""
    owned = {}
    for move in seen.legal():
        if move < rules.CAST:
            owned[move] = seen.after(move).owners.count(seen.turn)
    most = max(owned.values())
    moves = [move for move, count in owned.items() if count == most]
    return moves[rng.below(len(moves))]


def flip_higher(seen: rules.Game, rng: Random) -> int:
    """A beginner, who flips what higher numbers can, and has not yet noticed Same or Sum."""
    plain = seen.copy()
    plain.options = {**seen.options, "same": 0, "sum": 0}
    return flip_most(plain, rng)


def same_five(options: Options, rng: Random) -> bytes:
    """A quick-match deal, but with seat 0's cards in both hands."""
    deal = rules.Game.make_deal(options, rng)
    return deal[: pieces.HAND_SIZE] * 2 + deal[pieces.TILES_AT :]


def play_perfectly(seen: rules.Game, rng: Random) -> int:
    """Any one of the moves that win by force; if there is none, any move."""
    from sim.games.masters import solver

    moves = bytearray(seen.legal())
    rng.shuffle(moves)
    if not solver.forces(seen, seen.turn, 1):
        return moves[0]
    return next(move for move in moves if solver.forces(seen.after(move), seen.turn, 1))


def throws_away(empty: int, player: Player, number: int) -> bool:
    """The position comes of random placements, by the default rules, and is won for the mover."""
    from sim.games.masters import solver

    rng = Random(number, empty)
    while True:
        game = rules.Game(rules.Game.defaults, rules.Game.make_deal(rules.Game.defaults, rng))
        for _ in range(pieces.CELLS - empty):
            game.apply(RANDOM.choose(game, rng))
        if solver.forces(game, game.turn, 1):
            move = player.choose(game.seen(game.turn), rng)
            return not solver.forces(game.after(move), game.turn, 1)


def play_mildly(seen: rules.Game, rng: Random) -> int:
    return finished(think(seen, MASTER, rng, mild=True))


def _starters_share(options: Options, number: int) -> float:
    rng = Random(number)
    game = rules.Game(options, rules.Game.make_deal(options, rng))
    if options["real"]:
        hand = any_hand(rng)
        hands = hand, equal_hand(hand, rng)
        game = rules.Game(options, build_deal(hands, game.tiles, game.spells))
    while game.turn != NOBODY:
        game.play(_ADEPT.choose(game.seen(game.turn), rng))
    return (0 in game.winners()) / len(game.winners())


def figures(games: int) -> list[dict[str, Any]]:
    """How far going first decides each preset, between two players who look one reply ahead."""
    rows = []
    for name, text, seats, _ in fields.asset("masters/presets"):
        if "R" in seats:
            options = rules.Game.defaults | dict(choices(text))
            share = sum(_starters_share(options, number) for number in range(games)) / games
            row = {"table": name, "figure": "the starter wins", "value": f"{share:.0%}"}
            rows.append(row | {"goal": "45% to 55%", "met": 0.45 <= share <= 0.55})
    return rows


GREEDY = Player("always flips the most", flip_most)
PERFECT = Player("perfect play", play_perfectly, needs="numba")
_MASTER, _ADEPT = computer("masters", MASTER), computer("masters", ADEPT)
_MILD = Player("mild master", play_mildly)

MATCHUPS = [
    Matchup("masters", _MASTER, PERFECT, goal=0.45, table="where 50% is the ceiling"),
    Matchup("masters", _MASTER, GREEDY, goal=0.88, table="same five cards", make_deal=same_five),
    *ladder("masters", {}, "quick match", Player("beginner", flip_higher)),
    Matchup("masters", _MASTER, _ADEPT, {"open": 0}, table="closed hands"),
    Matchup("masters", _MASTER, _ADEPT, {"spells": 2}, table="two spells each"),
    Matchup("masters", _MILD, _ADEPT, table="quick match"),
]
AUDITS = [
    Audit("masters", _MASTER, PERFECT, f"{empty} empty cells", goal, partial(throws_away, empty))
    for empty, goal in ((9, 0.07), (8, 0.25), (7, 0.02), (6, 0.0), (5, 0.0))
]
