"""Win shares and mistakes of the opponents, at the very effort that the board uses."""

import statistics
from collections.abc import Sequence
from functools import partial
from importlib.util import find_spec
from typing import Any

from sim.bench.matchups import Audit, Matchup
from sim.bench.workers import workers
from sim.catalog import having, part
from sim.errors import UserError

GAMES = 2004  # at least 2,000, and a whole number of rotations for 2, 3, 4 or 6 seats
_Z = 1.96  # for 95% intervals


def matchups(game: str) -> list[Matchup]:
    return list(part(game, "rivals").MATCHUPS)


def _trials(game: str) -> list[Matchup | Audit]:
    return [*matchups(game), *getattr(part(game, "rivals"), "AUDITS", ())]


def _share(game: str, index: int, number: int) -> float:
    """Looked up by name, because a matchup's functions cannot be sent to another process."""
    return _trials(game)[index].share(number)


def summarise(matchup: Matchup, shares: Sequence[float]) -> dict[str, Any]:
    """The mean share, with a 95% interval from the normal approximation."""
    share = statistics.fmean(shares)
    margin = _Z * statistics.stdev(shares) / len(shares) ** 0.5
    return {
        "game": matchup.game,
        "table": matchup.table,
        "player": matchup.player.name,
        "against": matchup.rival.name,
        "games": len(shares),
        "share": round(share, 4),
        "interval": [round(max(0.0, share - margin), 4), round(min(1.0, share + margin), 4)],
        "goal": matchup.goal,
        "met": None if matchup.goal is None else share >= matchup.goal,
    }


def wilson(share: float, count: int) -> list[float]:
    """Wilson's 95% interval, which holds near zero too."""
    middle = (share * count + _Z**2 / 2) / (count + _Z**2)
    margin = _Z * (share * (1 - share) * count + _Z**2 / 4) ** 0.5 / (count + _Z**2)
    return [round(max(0.0, middle - margin), 4), round(middle + margin, 4)]


def summarise_audit(audit: Audit, thrown: Sequence[float]) -> dict[str, Any]:
    """The share thrown away."""
    count, share = len(thrown), statistics.fmean(thrown)
    return {
        "game": audit.game,
        "table": audit.table,
        "player": audit.player.name,
        "positions": count,
        "share": round(share, 4),
        "interval": wilson(share, count),
        "goal": audit.goal,
        "met": None if audit.goal is None else share <= audit.goal,
    }


def measure(
    names: Sequence[str] = (), games: int = GAMES, only: str = "", jobs: int | None = None
) -> dict[str, Any]:
    """Play every matchup of the named games, or of all, whose "X against Y" contains `only`."""
    for name in set(names) - set(having("rivals")):
        raise UserError(f"there is no game {name}; choose from {', '.join(having('rivals'))}")
    if games < 2:
        raise UserError("an interval needs at least 2 games")
    rows, audits, figures, missing = [], [], [], set()
    with workers(jobs) as pool:
        for name in names or having("rivals"):
            for index, trial in enumerate(_trials(name)):
                if only not in f"{trial.player.name} against {trial.rival.name}":
                    continue
                if trial.rival.needs and not find_spec(trial.rival.needs):
                    missing.add(trial.rival.needs)
                    continue
                shares = pool.map(partial(_share, name, index), range(games), chunksize=25)
                if isinstance(trial, Audit):
                    audits.append(summarise_audit(trial, shares))
                else:
                    rows.append(summarise(trial, shares))
            rivals = part(name, "rivals")
            if hasattr(rivals, "figures") and not only:
                figures += [{"game": name, **row} for row in pool.apply(rivals.figures, (games,))]
    return {"matchups": rows, "thrown_away": audits, "figures": figures, "missing": sorted(missing)}


def describe(report: dict[str, Any]) -> str:
    lines = []
    for row in report["matchups"] + report["thrown_away"]:
        low, high = row["interval"]
        table = f"{row['game']}, {row['table']}" if row["table"] else row["game"]
        if "against" in row:
            what, sample = f"against {row['against']}", f"{row['games']} games"
        else:
            what, sample = "throws away", f"{row['positions']} won positions"
        line = (
            f"{table}: {row['player']} {what} "
            f"{row['share']:.1%} ({low:.1%} to {high:.1%}, {sample})"
        )
        if row["goal"] is not None:
            line += f"; goal {row['goal']:.0%} {'met' if row['met'] else 'MISSED'}"
        lines.append(line)
    for row in report["figures"]:
        line = f"{row['game']}, {row['table']}: {row['figure']} {row['value']}"
        if row["goal"] is not None:
            line += f"; goal {row['goal']} {'met' if row['met'] else 'MISSED'}"
        lines.append(line)
    for package in report["missing"]:
        lines.append(f"The rows against perfect play need {package}: pip install {package}")
    return "\n".join(lines)
