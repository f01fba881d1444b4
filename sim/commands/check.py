"""`pocket check`: find mistakes in the Quest's data, by file and line."""

import argparse

from sim import BOARD_TREE
from sim.errors import as_typed
from sim.games.quest.checker import Checker
from sim.simulator.headless import Headless


def run(arguments: argparse.Namespace) -> int:
    with Headless() as handheld:
        found = Checker(BOARD_TREE / "assets/quest", handheld.probe.console.screen.font).check()
    print(as_typed("\n".join(found)) or "The Quest's data is sound.")
    return 1 if found else 0
