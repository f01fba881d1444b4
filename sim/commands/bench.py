"""`pocket bench`: runs one of the benchmarks in sim/bench."""

import argparse
import importlib
import json

_BENCHMARKS = {
    "board": "heap and estimated board times, on MicroPython",
    "strength": "the opponents' win shares",
    "quest": "the Quest, played through by a bot",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    summary = "; ".join(f"{name}: {what}" for name, what in _BENCHMARKS.items())
    parser.add_argument("benchmark", choices=_BENCHMARKS, help=summary)
    parser.add_argument("--json", action="store_true", help="print the report as JSON")


def run(arguments: argparse.Namespace) -> int:
    benchmark = importlib.import_module(f"sim.bench.{arguments.benchmark}")
    report = benchmark.measure()
    print(json.dumps(report) if arguments.json else benchmark.describe(report))
    return 0
