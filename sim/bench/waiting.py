"""How long a person waits in each game's default match: every animation, at Normal speed.

The person presses only A, and never to skip. The simulator's clock stands still while the board
computes, so thinking is not counted.
"""

from statistics import mean

from sim.catalog import having
from sim.errors import UserError
from sim.simulator.headless import Headless

_SEEDS = (1, 2, 3)
_FIGURES = ("waiting_s", "deal_waiting_s", "longest_wait_s")
_GAMES = having("notation")
_CROWDS = {"dice": "4", "elemental": "6"}  # the most players, where the default has fewer


def _waits(game: str, seed: int, players: str = "") -> tuple[list[float], int]:
    """The seconds after each press of a match, and its number of deals."""
    waits: list[float] = []
    with Headless(seed=seed) as handheld:
        if players:
            handheld.start(game, {"Players": players})
        else:
            handheld.enter(game)
        while not (waits and handheld.at_result and handheld.match.is_over()):
            start = handheld.clock.seconds()
            handheld.press("A")
            waits.append(handheld.clock.seconds() - start)
        return waits, handheld.match.deals + 1


def figures(game: str) -> dict[str, float]:
    """None for a mode or the console, which have no default match."""
    if game not in _GAMES:
        return {}
    matches, deals = zip(*(_waits(game, seed) for seed in _SEEDS))
    totals = [sum(waits) for waits in matches]
    crowded = [_waits(game, seed, _CROWDS[game])[0] for seed in _SEEDS if game in _CROWDS]
    values = mean(totals), sum(totals) / sum(deals), max(map(max, [*matches, *crowded]))
    return {key: round(value, 1) for key, value in zip(_FIGURES, values)}


def measure(names: list[str] | None = None) -> dict[str, dict[str, float]]:
    for name in set(names or ()) - set(_GAMES):
        raise UserError(f"there is no game {name!r}; choose from {', '.join(_GAMES)}")
    return {game: figures(game) for game in names or _GAMES}


def describe(report: dict[str, dict[str, float]]) -> str:
    lines = [f"{'':10}" + "".join(f"{key:>18}" for key in _FIGURES)]
    for game, found in report.items():
        lines.append(f"{game:10}" + "".join(f"{found[key]:18}" for key in _FIGURES))
    return "\n".join(lines)
