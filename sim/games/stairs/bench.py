"""`pocket bench stairs`: whether building wins runs, in how many ways, and with which charms."""

from collections import Counter
from collections.abc import Callable
from statistics import fmean
from typing import Any

from games.masters.pieces import SLOTS
from games.masters.powers import POWERS
from games.quest.cards import element
from games.stairs import route
from games.stairs.charms import CHARMS, ELEMENT_NAMES, charm, total
from games.stairs.run import CLIMBERS, GRADES, MOST_CARDS, Climber, Run
from sim.bench.strength import wilson
from sim.bench.workers import workers
from sim.errors import UserError
from sim.games.stairs.bot import Climb, climb

RUNS = 300  # for each bot at the first grade, and a fifth as many at each of the others

# Guesses at a person's pace, from which a won run's length is worked out.
_DUEL_SECONDS = 130
_FLOOR_SECONDS = 30

_STOPS = {"duel": route.DUEL, "hard": route.HARD, "boss": route.BOSS}


def _wears(run: Run, *words: str) -> bool:
    """Whether a charm's effect has one of these words."""
    effects = [effect for number in run.charms for effect in charm(number).effects]
    return any({effect.whom, effect.per} & set(words) for effect in effects)


def _of_element(number: int, name: str) -> Callable[[Run], bool]:
    def test(run: Run) -> bool:
        share = fmean(element(card) == number for card, _, _ in run.deck)
        return share >= 0.5 and _wears(run, name)

    return test


# A run has each build for which it ends with both the charm, and the deck or the purse.
BUILDS: dict[str, Callable[[Run], bool]] = {
    **{name: _of_element(at, name) for at, name in enumerate(ELEMENT_NAMES)},
    "many elements": lambda run: _wears(run, "variety"),
    "thin deck": lambda run: len(run.deck) <= SLOTS + 1 and _wears(run, "thin"),
    "full deck": lambda run: len(run.deck) == MOST_CARDS and _wears(run, "full"),
    "hoarding": lambda run: run.shells >= 20 and _wears(run, "fortune"),
    "Same and Sum": lambda run: _wears(run, "same", "sum", "chain"),
}  # fmt: skip


def _rate(climbs: list[Climb]) -> dict[str, Any]:
    wins = sum(each.won for each in climbs)
    share = round(wins / len(climbs), 3) if climbs else 0.0
    interval = wilson(share, len(climbs)) if climbs else [0.0, 1.0]
    return {"runs": len(climbs), "wins": wins, "win_rate": share, "interval": interval}


def measure(games: int = RUNS) -> dict[str, Any]:
    """Both bots get the same seeds, and take the climbers in turn."""
    if games < CLIMBERS:
        raise UserError(f"--games must be at least {CLIMBERS}, one for each climber")
    with workers() as pool:

        def runs(bot: str, count: int, grade: int = 0) -> list[Climb]:
            jobs = [(bot, seed, seed % CLIMBERS, grade) for seed in range(count)]
            return pool.starmap(climb, jobs)

        building, at_random = runs("building", games), runs("choosing_at_random", games)
        grades = [building] + [runs("building", games // 5, grade) for grade in range(1, GRADES)]
    built, chanced = _rate(building), _rate(at_random)
    builds = {name: _rate([c for c in building if has(c.run)]) for name, has in BUILDS.items()}
    return {
        "powers": POWERS,
        "charms": CHARMS,
        "runs": games,
        "win_rate_building": built["win_rate"],
        "interval_building": built["interval"],
        "win_rate_choosing_at_random": chanced["win_rate"],
        "interval_choosing_at_random": chanced["interval"],
        "builds_that_win": sum(build["wins"] > 0 for build in builds.values()),
        "builds": builds,
        "grades": [_rate(climbs) for climbs in grades],
        "climbers": {Climber(at).name: _rate(building[at::CLIMBERS]) for at in range(CLIMBERS)},
        **_report_charms(building),
        **_report_pace(building),
    }


def _report_charms(climbs: list[Climb]) -> dict[str, Any]:
    offered, taken = Counter[int](), Counter[int]()
    for each in climbs:
        offered += each.offered
        taken += each.taken
    rows = {
        charm(number).name: {
            "offered": offered[number],
            "taken": taken[number],
            "when_taken": _rate([each for each in climbs if each.taken[number]]),
        }
        for number in range(CHARMS)
    }
    seen = {name: row for name, row in rows.items() if row["offered"]}
    return {
        "charm_choices": rows,
        "charms_always_taken": [
            name for name, row in seen.items() if row["taken"] == row["offered"]
        ],
        "charms_never_taken": [name for name, row in seen.items() if not row["taken"]],
    }


def _report_pace(climbs: list[Climb]) -> dict[str, Any]:
    duels, won = [duel for each in climbs for duel in each.duels], [c for c in climbs if c.won]

    def unbeaten(act: int, kind: int) -> float:
        results = [
            kept
            for floor, stop, kept in duels
            if ((floor - 1) // route.FLOORS, stop) == (act, kind)
        ]
        return round(fmean(results or [0]), 2)

    count = fmean([len(each.duels) for each in won] or [0])
    sides = fmean([total(card) / 4 for each in won for card in each.last_hand] or [0])
    return {
        "duels_not_lost": {
            name: [unbeaten(act, kind) for act in range(route.ACTS)]
            for name, kind in _STOPS.items()
        },
        "duels_in_a_won_run": round(count, 1),
        "estimated_minutes": round((count * _DUEL_SECONDS + route.TOP * _FLOOR_SECONDS) / 60),
        "mean_side_at_the_top": round(sides, 1),
    }


def _told(rate: dict[str, Any]) -> str:
    low, high = rate["interval"]
    return f"{rate['wins']} of {rate['runs']}, {rate['win_rate']:.0%} ({low:.0%} to {high:.0%})"


def describe(report: dict[str, Any]) -> str:
    lines = ["{charms} charms and {powers} powers; {runs} runs for each bot.".format_map(report)]
    for bot in ("building", "choosing_at_random"):
        (low, high), share = report[f"interval_{bot}"], report[f"win_rate_{bot}"]
        lines.append(f"Won by {bot.replace('_', ' ')}: {share:.0%} ({low:.0%} to {high:.0%})")
    lines += [f"Grade {at}: {_told(rate)}" for at, rate in enumerate(report["grades"], 1)]
    lines += [f"{name}: {_told(rate)}" for name, rate in report["climbers"].items()]
    lines += [f"Build, {name}: {_told(rate)}" for name, rate in report["builds"].items()]
    for name, row in report["charm_choices"].items():
        won = row["when_taken"]["win_rate"]
        lines.append(f"{name}: taken {row['taken']} of {row['offered']} times; {won:.0%} then won")
    for name, shares in report["duels_not_lost"].items():
        lines.append(f"Not lost, {name}, by act: " + ", ".join(f"{share:.0%}" for share in shares))
    lines.append(
        "A won run has {duels_in_a_won_run} duels, about {estimated_minutes} minutes, and ends with"
        " a mean side of {mean_side_at_the_top}.".format_map(report)
    )
    return "\n".join(lines)
