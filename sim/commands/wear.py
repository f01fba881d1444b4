"""`pocket wear`: count the flash writes that a match causes."""

import argparse
from collections import Counter

from pocket.saves.record import NVM_BUDGET, RING
from sim import catalog
from sim.simulator.headless import Headless
from sim.storage.board import Pc

_SECTOR_ERASES = 100_000  # assumed for the drive's chip


def measure(game: str, pc: Pc = "unplugged") -> tuple[int, Counter[str]]:
    """The moves and writes of one visit to a game: choosing it, a whole match, and leaving."""
    handheld = Headless()
    handheld.storage.pc = pc
    with handheld:
        before = handheld.storage.writes()
        handheld.start(game.capitalize())
        handheld.play_out()
        moves = len(handheld.match.moves)
        handheld.press("B")
        return moves, handheld.storage.writes() - before


def run(arguments: argparse.Namespace) -> int:
    print("                  on battery                                 with a PC attached")
    print("game       moves  sector erases  NVM writes  matches: drive  NVM writes  matches")
    for game in catalog.having("notation"):
        moves, writes = measure(game)
        sectors, attached = writes["sectors"], measure(game, "attached")[1]["nvm"]
        drive_life = _SECTOR_ERASES * RING // sectors  # as if a slot's erases fell on one sector
        print(
            f"{game.capitalize():10} {moves:5} {sectors:14} {writes['nvm']:11} {drive_life:15,} "
            f"{attached:11} {NVM_BUDGET // attached:8,}"
        )
    return 0
