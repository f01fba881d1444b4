"""`pocket mash`: press buttons at random and report any fault."""

import argparse
from contextlib import nullcontext

from sim.masher import mash
from sim.simulator.models import MODELS
from sim.simulator.reach import unreached


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--presses", type=int, default=100_000, metavar="N", help="default: 100000")
    add("--seed", type=int, default=0, metavar="N", help="default: 0")
    add("--board", choices=MODELS, default="pygamer", help="default: pygamer")
    add("--unreached", action="store_true", help="list the board's functions that never ran")


def run(arguments: argparse.Namespace) -> int:
    with unreached() if arguments.unreached else nullcontext(None) as functions:
        masher = mash(arguments.presses, arguments.seed, arguments.board)
    for title, counts in (("Deeds", masher.deeds), ("Screens", masher.screens)):
        print(title)
        for name, count in sorted(counts.items()):
            print(f"{count:8}  {name}")
    if functions is not None:
        print("Never reached", *functions.values(), sep="\n    ")
    for fault, press in masher.faults.items():
        print(f"\nAt press {press}: {fault}")
    print(f"{masher.presses} presses, {len(masher.screens)} screens, {len(masher.faults)} faults")
    return 1 if masher.faults else 0
