"""`pocket dialect`: list whatever board code uses that CircuitPython lacks."""

import argparse
from importlib.util import find_spec

from sim.errors import missing_extra


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", nargs="?", default="", help="list only lines that contain this")


def run(arguments: argparse.Namespace) -> int:
    if not find_spec("mypy"):
        raise missing_extra("mypy", "test")
    from sim.micro.dialect import check

    found = [line for line in check() if arguments.text in line]
    print("\n".join(found) or "The board has all that is used.")
    return int(bool(found))
