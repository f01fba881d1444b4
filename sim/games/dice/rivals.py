"""Whom Dice's opponents are measured against, and whether its default set-up is a contest.

Both counter-players know the master's exact mix, its guess at their habits included, but not its
random numbers. They answer with the best of every legal move, where the master weighs only some.
They value a contest as the master does, so with any addition they share its estimate.
"""

import statistics
from collections import Counter
from collections.abc import Sequence
from typing import Any

from games.dice.hero import FLOORS, Hero
from games.dice.opponent import mix, think
from games.dice.payoffs import estimate, payoffs
from games.dice.pools import SHIELD, spell_of
from games.dice.rules import Game, seeded
from pocket.core.assets import choices
from pocket.core.rng import Random
from pocket.core.rules import MASTER, NOBODY
from sim import fields
from sim.bench.matchups import RANDOM, Matchup, Player, computer, ladder
from sim.catalog import Options, finished

Pick = tuple[bytes, int]

DEFAULT = dict(choices(fields.asset("dice/presets")[0][1]))
EVERYTHING = {"level": 1, "bets": 1, "blends": 1, "hp": 1}

_LETTERS = "WAFESX"
_SLOPE = ((0.8, 1), (0.45, 0.75), (0.15, 0.45), (0.03, 0.2))  # for every third floor
_BETS = ("no bet", "a low bet", "a high bet")


def predicted(seen: Game) -> dict[Pick, int]:
    """The picks of the master in the other seat, each with its weight."""
    guess = seen.seen(NOBODY)
    guess.turn = guess.viewer = seen.rival(seen.turn)
    return {guess.pick(guess.turn, move): count for move, count in finished(mix(guess)).items()}


def _answer(seen: Game, weights: dict[Pick, int]) -> int:
    mine = [seen.pick(seen.turn, move)[0] for move in seen.legal()]
    mine = mine[: len(mine) // seen.bets]
    rows: Sequence[Sequence[int]]
    if not seen.plain:
        rows = [finished(estimate(seen, seen.turn, mine, pick)) for pick in weights]
    else:
        rows = finished(payoffs(seen, mine, [pool for pool, _ in weights]))
    worths = [sum(map(int.__mul__, weights.values(), column)) for column in zip(*rows)]
    place, bet = divmod(worths.index(max(worths)), seen.bets)
    return seen.move_for(mine[place], bet)


def counter_likeliest(seen: Game, rng: Random) -> int:
    weights = predicted(seen)
    return _answer(seen, {max(weights, key=weights.__getitem__): 1})


def counter_all(seen: Game, rng: Random) -> int:
    return _answer(seen, predicted(seen))


def habitual(kinds: Sequence[int], bet: int) -> Player:
    """It always rolls one die of each of these kinds, as far as its dice go, and then more of
    its primary if that is among them, or else of the first. With no kinds it only presses A."""

    def choose(seen: Game, rng: Random) -> int:
        primary, count = seen.primaries[seen.turn], seen.dice[seen.turn]
        order = sorted(kinds or [primary], key=lambda kind: kind != primary)
        return seen.move_for(bytes(order + order[:1] * count)[:count], bet)

    pool = "".join(_LETTERS[kind] for kind in kinds) or "its primary"
    return Player(f"always {pool} and {_BETS[bet]}", choose)


def figures(games: int) -> list[dict[str, Any]]:
    """Of the default set-up between masters; and of a fighter against a mage, masters both."""
    lengths, leaders, spells, bets = [], [], Counter[int](), Counter[int]()
    for number in range(games):
        game, leads = _between_masters(DEFAULT, number, spells, bets)
        lengths.append(len(leads))
        if lead := leads[max(0, round(len(leads) / 4) - 1)]:
            leaders.append(game.winners() == [int(lead < 0)])
    fights = [
        _between_masters(EVERYTHING, number, Counter(), Counter(), number % 2)[0].winners()
        == [number % 2]
        for number in range(games)
    ]
    rows = (
        (_DEFAULT, "median contests", statistics.median(lengths), 12, 30),
        (_DEFAULT, "wins of the leader after a quarter", statistics.fmean(leaders), 0, 0.75),
        (_DEFAULT, "share of the commonest spell", max(spells.values()) / spells.total(), 0, 0.5),
        (_DEFAULT, "share of the commonest bet", max(bets.values()) / bets.total(), 0, 0.67),
        (_EVERYTHING, "wins of a fighter against a mage", statistics.fmean(fights), 0.25, 0.5),
        *(
            ("the Tower", f"wins on floor {floor}, pressing only A", _only_a(floor, games), *bounds)
            for floor, bounds in zip(range(1, FLOORS, 3), _SLOPE)
        ),
    )
    return [
        {
            "table": table, "figure": figure, "value": round(value, 3),
            "goal": f"{low} to {high}", "met": low <= value <= high,
        }
        for table, figure, value, low, high in rows
    ]  # fmt: skip


def _only_a(floor: int, games: int) -> float:
    """Every calling in turn, with the level and the gear that the floors below have brought."""
    wins, gear = 0, [(floor + slot) // 3 for slot in (1, 0, -1)]
    for number in range(games):
        match = Hero(bytes((number % 5, floor, 0, floor - 1, 3, *gear))).challenge(floor)
        foe, rng = match.players[1], Random(number)
        game = Game(match.options, seeded(match.deal[:-4], rng))
        while game.turn != NOBODY:
            seen = game.seen(game.turn)
            thought = think(seen, foe.level, rng, **foe.quirks)
            game.play(finished(thought) if game.turn else _HABITS[0].choose(seen, rng))
        wins += game.winners() == [0]
    return wins / games


def _between_masters(
    changes: Options, number: int, spells: Counter[int], bets: Counter[int], fighter: int = NOBODY
) -> tuple[Game, list[int]]:
    """A finished game, and seat 0's lead after each contest. Every pick is counted."""
    options = {**Game.defaults, **changes}
    game, rng, leads = Game(options, Game.make_deal(options, Random(number))), Random(number, 1), []
    if fighter != NOBODY:
        game.primaries[fighter] = SHIELD
    while game.turn != NOBODY:
        move = _MASTER.choose(game.seen(game.turn), rng)
        pool, bet = game.pick(game.turn, move)
        spells[spell_of(pool)] += 1
        bets[bet] += 1
        if len(game.play(move)) > 1:
            leads.append(game.points[0] - game.points[1])
    return game, leads


def _counters(options: Options, table: str) -> list[Matchup]:
    likeliest = Player("a counter to its likeliest pick", counter_likeliest)
    return [
        Matchup("dice", _MASTER, likeliest, options, goal=0.47, table=table),
        Matchup(
            "dice", _MASTER, Player("a counter to its whole mix", counter_all), options, table=table
        ),
    ]


_MASTER = computer("dice", MASTER)
_TWO = "two players"
_DEFAULT = "the default set-up"
_EVERYTHING = "level dice and every addition"
# Pressing only A, and the two fixed picks that do best: Blaze and Steam with a high bet.
_HABITS = (habitual((), 0), habitual((1, 2), 2), habitual((0, 1, 2), 2))

MATCHUPS = [
    Matchup("dice", _MASTER, RANDOM, goal=0.72, table=_TWO),
    *ladder("dice", {}, _TWO),
    *_counters({}, _TWO),
    *ladder("dice", DEFAULT, _DEFAULT),
    *_counters(DEFAULT, _DEFAULT),
    *_counters(EVERYTHING, _EVERYTHING),
    *(
        Matchup("dice", _MASTER, player, options, goal=0.75, table=table)
        for options, table in ((DEFAULT, _DEFAULT), (EVERYTHING, _EVERYTHING))
        for player in _HABITS
    ),
]
