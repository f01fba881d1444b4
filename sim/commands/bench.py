"""`pocket bench`: measure memory, board time, waiting, strength, the campaigns or the page."""

import argparse
import importlib
import inspect
import json

from sim.errors import UserError

_BENCHMARKS = {  # each module has `measure()` and `describe(report)`
    "board": ("sim.bench.board", "heap and estimated board times, on MicroPython"),
    "waiting": ("sim.bench.waiting", "the seconds of animation in each default match"),
    "strength": ("sim.bench.strength", "the opponents' win shares"),
    "quest": ("sim.games.quest.bench", "the Quest, played through by a bot"),
    "stairs": ("sim.games.stairs.bench", "runs of the Stairs, by a bot that builds and by chance"),
    "web": ("sim.web.bench", "the page of `pocket web`, in Chromium"),
}
_NARROWING = {"names": "GAME", "games": "--games", "only": "--only"}  # by `measure`'s parameter


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    summary = "; ".join(f"{name}: {what}" for name, (_, what) in _BENCHMARKS.items())
    add("benchmark", choices=_BENCHMARKS, help=summary)
    add("names", nargs="*", metavar="GAME", help="measure only these games")
    add("--games", type=int, metavar="N", help="strength: games a row, at least 2; stairs: runs")
    add("--only", metavar="TEXT", help='strength: rows such as "master against random"')
    add("--json", action="store_true", help="print the report as JSON")


def run(arguments: argparse.Namespace) -> int:
    benchmark = importlib.import_module(_BENCHMARKS[arguments.benchmark][0])
    given = {key: value for key in _NARROWING if (value := vars(arguments)[key]) not in (None, [])}
    for key in given.keys() - inspect.signature(benchmark.measure).parameters:
        raise UserError(f"{arguments.benchmark} takes no {_NARROWING[key]}")
    report = benchmark.measure(**given)
    print(json.dumps(report) if arguments.json else benchmark.describe(report))
    return 0
