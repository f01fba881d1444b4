"""`pocket tune`: learn an opponent's weights afresh, the same bytes every time."""

import argparse

from sim import BOARD_TREE, catalog
from sim.games.tricks.learner import Learner
from sim.output import check_output

COURSES = {
    name: course
    for game in catalog.having("tuning")
    for name, course in catalog.part(game, "tuning").COURSES.items()
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", choices=list(COURSES), help="the file, under assets/")
    parser.add_argument("--check", action="store_true", help="compare with it, and write nothing")


def run(arguments: argparse.Namespace) -> int:
    path = BOARD_TREE / "assets" / f"{arguments.name}.bin"
    if not arguments.check:
        check_output(path)  # before minutes of work
    weights = Learner(COURSES[arguments.name]).run()
    if arguments.check:
        same = weights == path.read_bytes()
        print(f"{path} is {'reproduced' if same else 'DIFFERENT'}")
        return int(not same)
    path.write_bytes(weights)
    print(f"wrote {path}")
    return 0
