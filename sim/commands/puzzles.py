"""`pocket puzzles`: list the puzzles, print them as records, or make them afresh from seeds."""

import argparse
import json

from games.puzzles.progress import COUNT
from sim import BOARD_TREE
from sim.games.puzzles import maker, records
from sim.output import check_output

_POSITIONS = "assets/puzzles/positions.txt"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add("--json", action="store_true", help="print each as a record, one a line")
    add("--make", action="store_true", help=f"find and prove them again, and write {_POSITIONS}")
    add("--check", action="store_true", help="the same, but only compare with that file")


def run(arguments: argparse.Namespace) -> int:
    if arguments.make or arguments.check:
        return _make(arguments.check)
    for number in range(COUNT):
        record = records.record(number)
        print(json.dumps(record) if arguments.json else record["name"])
    return 0


def _make(check: bool) -> int:
    path = BOARD_TREE / _POSITIONS
    if not check:
        check_output(path)  # before the work
    text = maker.HEADING + "".join(maker.lines())
    if check:
        same = text == path.read_text("utf-8-sig")
        print(f"{path} is {'reproduced' if same else 'DIFFERENT'}")
        return int(not same)
    path.write_text(text, "utf-8", newline="\n")
    print(f"wrote {path}")
    return 0
