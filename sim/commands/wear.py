"""`pocket wear`: count the flash writes that a match causes."""

import argparse
from collections import Counter

from pocket.saves.record import SLOTS
from sim import catalog
from sim.simulator.headless import Headless

_SECTOR_ERASES = 100_000  # assumed for the drive's chip
_NVM_ERASES = 10_000  # assumed for the processor's


def measure(game: str) -> tuple[int, Counter[str]]:
    """The moves and writes of one visit to a game: choosing it, a whole match, and leaving."""
    with Headless() as handheld:
        before = handheld.storage.writes()
        handheld.start(game.capitalize())
        handheld.play_out()
        moves = len(handheld.match.moves)
        handheld.press("B")
        return moves, handheld.storage.writes() - before


def run(arguments: argparse.Namespace) -> int:
    print("game       moves  sector erases  NVM writes  directory  matches: drive      NVM")
    for game in catalog.having("notation"):
        moves, writes = measure(game)
        sectors, nvm = writes["sectors"], writes["nvm"]
        drive_life = _SECTOR_ERASES * SLOTS // sectors  # as if a slot's erases fell on one sector
        print(
            f"{game.capitalize():10} {moves:5} {sectors:14} {nvm:11} {writes['directory']:10} "
            f"{drive_life:15,} {_NVM_ERASES // nvm:8,}"
        )
    return 0
