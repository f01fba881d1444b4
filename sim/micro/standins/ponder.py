"""Runs in place of code.py: masters think about many positions, and long matches are resumed.

tables.json has a line with a game's name and how many moves to time, then lines of options.
"""

import json

from pocket.modules import load

from pocket.core.rules import MASTER, NOBODY
from pocket.main import power_on

hardware = __import__("board")  # the stand-in
kinds = hardware.kinds
console = power_on()
load("pocket.names").intern()
matches, runners = load("pocket.core.match"), load("pocket.runner")
rng = load("pocket.core.rng").Random(1)
thoughts = 0


def play(name: str, options: dict[str, int], thinking: bool) -> bytes:
    """Play a deal, in which some moves or else all are random. Return it as it would be saved."""
    global thoughts
    match = matches.Match(name, options, [])
    match.start()
    match.levels, match.totals = [MASTER] * match.game.players, [0] * match.game.players
    runner = runners.Runner(console, match, "")
    load(f"games.{name}.opponent")
    runner.view.draw()
    console.screen.show()
    while match.game.turn != NOBODY:
        legal = match.game.legal()
        move = legal[rng.below(len(legal))]
        if thinking and len(legal) > 1 and rng.below(4):
            thoughts += 1
            hardware.mark(kinds.THINKING)
            move = runner.think(MASTER)
            hardware.mark(0)
            hardware.calibrate()
        match.play(move)
    return bytes(match.pack())


def main() -> None:
    with open("tables.json") as file:
        name, count = json.loads(file.readline())
        longest = b""
        while thoughts < count:
            options = json.loads(file.readline())
            longest = max(longest, play(name, options, True), play(name, options, False), key=len)
            hardware.calibrate()
    hardware.mark(kinds.RESUMING)
    matches.unpack(longest)
    hardware.mark(0)


main()
