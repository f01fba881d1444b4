"""`pocket tune`: learn an opponent's weights afresh, the same bytes every time."""

import argparse

from sim import BOARD_TREE, catalog
from sim.output import check_output

COURSES = {
    name: course
    for game in catalog.having("tuning")
    for name, course in catalog.part(game, "tuning").COURSES.items()
}


def _full_name(name: str) -> str:
    """A game's name will do, if it has only one file of weights."""
    return f"{name}/weights" if f"{name}/weights" in COURSES else name


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("name", type=_full_name, choices=list(COURSES), help="the file, under assets/")
    add("--check", action="store_true", help="compare with it, and write nothing")


def run(arguments: argparse.Namespace) -> int:
    path = BOARD_TREE / "assets" / f"{arguments.name}.bin"
    if not arguments.check:
        check_output(path)  # before minutes of work
    weights = COURSES[arguments.name].learn()
    if arguments.check:
        same = weights == path.read_bytes()
        print(f"{path} is {'reproduced' if same else 'DIFFERENT'}")
        return int(not same)
    path.write_bytes(weights)
    print(f"wrote {path}")
    return 0
