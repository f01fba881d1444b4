"""How long a person waits in each game's default match: every animation, at Normal speed.

The person presses only A, and never to skip. The simulator's clock stands still while the board
computes, so thinking is not counted.
"""

from statistics import mean

from sim.errors import UserError
from sim.simulator.headless import Headless

_SEEDS = (1, 2, 3)
_FIGURES = ("waiting_s", "deal_waiting_s", "longest_wait_s")
_RELEASED = {  # the same in 1.1.0
    "dice": (100.4, 100.4, 10.2),
    "duel": (64.9, 27.8, 5.6),
    "elemental": (253.1, 63.3, 6.4),
    "masters": (33.2, 11.1, 6.1),
    "wars": (276.8, 48.9, 8.6),
}


def _waits(game: str, seed: int) -> tuple[list[float], int]:
    """The seconds after each press of a match, and its number of deals."""
    waits: list[float] = []
    with Headless(seed=seed) as handheld:
        handheld.enter(game)
        while not (waits and handheld.at_result and handheld.match.is_over()):
            start = handheld.clock.seconds()
            handheld.press("A")
            waits.append(handheld.clock.seconds() - start)
        return waits, handheld.match.deals + 1


def figures(game: str) -> dict[str, float]:
    """None for what is not one of our five games."""
    if game not in _RELEASED:
        return {}
    matches, deals = zip(*(_waits(game, seed) for seed in _SEEDS))
    totals = [sum(waits) for waits in matches]
    values = mean(totals), sum(totals) / sum(deals), max(map(max, matches))
    found = {key: round(value, 1) for key, value in zip(_FIGURES, values)}
    return found | {"old_waiting_s": _RELEASED[game][0]}


def measure(names: list[str] | None = None) -> dict[str, dict[str, float]]:
    for name in set(names or ()) - set(_RELEASED):
        raise UserError(f"there is no game {name!r}; choose from {', '.join(_RELEASED)}")
    return {game: figures(game) for game in names or _RELEASED}


def describe(report: dict[str, dict[str, float]]) -> str:
    lines = [f"{'':10}" + "".join(f"{key:>18}" for key in _FIGURES)]
    for game, found in report.items():
        cells = (f"{found[key]} ({old})" for key, old in zip(_FIGURES, _RELEASED[game]))
        lines.append(f"{game:10}" + "".join(f"{cell:>18}" for cell in cells))
    return "\n".join([*lines, "In brackets: release 1.1.0."])
