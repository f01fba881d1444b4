"""Win shares of the opponents, at the very effort that the board uses."""

import statistics
from collections.abc import Sequence
from functools import partial
from typing import Any

from sim.bench.matchups import Matchup
from sim.bench.workers import workers
from sim.catalog import having, part
from sim.errors import UserError

GAMES = 2004  # at least 2,000, and a whole number of rotations for 2, 3, 4 or 6 seats


def matchups(game: str) -> list[Matchup]:
    return list(part(game, "rivals").MATCHUPS)


def _share(game: str, index: int, number: int) -> float:
    """Looked up by name, because a matchup's functions cannot be sent to another process."""
    return matchups(game)[index].share(number)


def summarise(matchup: Matchup, shares: Sequence[float]) -> dict[str, Any]:
    """The mean share, with a 95% interval from the normal approximation."""
    share = statistics.fmean(shares)
    margin = 1.96 * statistics.stdev(shares) / len(shares) ** 0.5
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


def measure(
    names: Sequence[str] = (), games: int = GAMES, only: str = "", jobs: int | None = None
) -> dict[str, Any]:
    """Play every matchup of the named games, or of all, whose "X against Y" contains `only`."""
    for name in set(names) - set(having("rivals")):
        raise UserError(f"there is no game {name}; choose from {', '.join(having('rivals'))}")
    if games < 2:
        raise UserError("an interval needs at least 2 games")
    rows = []
    with workers(jobs) as pool:
        for name in names or having("rivals"):
            for index, matchup in enumerate(matchups(name)):
                if only in f"{matchup.player.name} against {matchup.rival.name}":
                    shares = pool.map(partial(_share, name, index), range(games), chunksize=25)
                    rows.append(summarise(matchup, shares))
    return {"matchups": rows}


def describe(report: dict[str, Any]) -> str:
    lines = []
    for row in report["matchups"]:
        low, high = row["interval"]
        table = f"{row['game']}, {row['table']}" if row["table"] else row["game"]
        line = (
            f"{table}: {row['player']} against {row['against']} "
            f"{row['share']:.1%} ({low:.1%} to {high:.1%}, {row['games']} games)"
        )
        if row["goal"] is not None:
            line += f"; goal {row['goal']:.0%} {'met' if row['met'] else 'MISSED'}"
        lines.append(line)
    return "\n".join(lines)
