"""Seeded games between two kinds of player, with the seats rotated.

`sim/games/<name>/rivals.py` lists `MATCHUPS`: its goal first, then `ladder(...)`, then any others.
A game with an exact solver also lists `AUDITS`, and `figures(games)` may give rows on its balance.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from pocket.core.rng import Random
from pocket.core.rules import ADEPT, LEVELS, MASTER, NOBODY, NOVICE
from sim import catalog
from sim.catalog import Options, best_move


@dataclass(frozen=True)
class Player:
    name: str
    choose: Callable[[Any, Random], int]  # from what its seat can see, as `Game.seen` gives it
    needs: str = ""  # an optional package, without which its rows are left out


def computer(game: str, level: int) -> Player:
    return Player(LEVELS[level].lower(), lambda seen, rng: best_move(game, seen, level, rng))


def _any_move(seen: Any, rng: Random) -> int:
    moves: bytes = seen.legal()
    return moves[rng.below(len(moves))]


RANDOM = Player("random", _any_move)


@dataclass(frozen=True)
class Matchup:
    """`player` takes one seat, or with `teams` every other seat; `rival` takes the rest."""

    game: str
    player: Player
    rival: Player
    options: Options = field(default_factory=dict)  # over the rules' defaults
    goal: float | None = None  # the share that `player` must reach
    table: str = ""  # for the report: "four players"
    teams: bool = False
    make_deal: Callable[[Options, Random], bytes] | None = None  # else the rules' own

    def share(self, number: int) -> float:
        """Play game `number`. Return `player`'s share of the win: ties are split."""
        rules = catalog.rules(self.game)
        options = {**rules.Game.defaults, **self.options}
        make_deal = self.make_deal or rules.Game.make_deal
        game = rules.Game(options, make_deal(options, Random(number)))
        stride = 2 if self.teams else game.players
        seats = range(number % stride, game.players, stride)
        sources = [Random(number, 1 + seat) for seat in range(game.players)]
        while game.turn != NOBODY:
            player = self.player if game.turn in seats else self.rival
            game.play(player.choose(game.seen(game.turn), sources[game.turn]))
        winners = game.winners()
        return sum(seat in seats for seat in winners) / len(winners)


@dataclass(frozen=True)
class Audit:
    """How often `player` throws away a position that `rival`, which is exact, knows to be won."""

    game: str
    player: Player
    rival: Player
    table: str
    goal: float | None  # the most that it may throw away
    throws: Callable[[Player, int], bool]  # whether a player loses its hold on position `number`

    def share(self, number: int) -> float:
        return self.throws(self.player, number)


def ladder(game: str, options: Options, table: str, beginner: Player = RANDOM) -> list[Matchup]:
    """Each level against the one below, and a beginner against the novice."""
    novice, adept, master = (computer(game, level) for level in (NOVICE, ADEPT, MASTER))
    pairs = ((master, adept), (adept, novice), (beginner, novice))
    return [Matchup(game, player, rival, options, table=table) for player, rival in pairs]
