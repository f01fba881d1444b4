"""`pocket profile`: find one game's least heap and slowest presses, on MicroPython."""

import argparse

from sim.bench import board


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("parts", nargs="*", metavar="PART", help="a folder of games/, or console")
    parser.add_argument("--think", action="store_true", help="time the master's moves too")


def run(arguments: argparse.Namespace) -> int:
    print(board.describe(board.measure(arguments.parts, arguments.think, profile=True)))
    return 0
