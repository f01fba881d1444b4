"""`pocket footprint`: show the heap that each part's modules and interned names take."""

import argparse

from sim.micro import footprint


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("part", nargs="?", default="", help="also list its linked modules")
    parser.add_argument("--names", action="store_true", help="list the names of each part")


def run(arguments: argparse.Namespace) -> int:
    print("\n".join(footprint.report(arguments.part, arguments.names)))
    return 0
