"""Runs in place of code.py: masters think about many positions, and a long match is resumed.

tables.json has a line with a game's name and how many moves to time, then lines of options.
"""

import json

from pocket.core.match import Match, Player, unpack
from pocket.core.rng import Random
from pocket.core.rules import MASTER, NOBODY, STEADY
from pocket.loading import import_named
from pocket.play.runner import Runner
from pocket.play.seats import ponder
from pocket.startup import power_on

hardware = __import__("board")  # the stand-in
console = power_on()
console.skipping = True  # or the frames of a table's opening would add up to a wait for a key
tables = open("tables.json")  # noqa: SIM115 (open until the end)
name, wanted = json.loads(tables.readline())
cartridge = import_named(f"games.{name}.main").CARTRIDGE
think = cartridge.load_opponent()
rng = Random(1)


def play(options: dict[str, int], thinking: bool) -> bytes:
    """Play a deal, in which some moves or else all are random. Return it as it would be saved."""
    global wanted
    players = options.get("players", cartridge.rules.defaults.get("players", 2))
    match = Match(cartridge.rules, options, [Player(MASTER) for _ in range(players)])
    match.start()
    runner = Runner(console, cartridge, match)
    runner.draw()
    console.screen.show()
    while match.game.turn != NOBODY:
        legal = match.game.legal()
        move = legal[rng.below(len(legal))]
        if thinking and len(legal) > 1 and rng.below(4):
            wanted -= 1
            hardware.mark()
            seen = match.game.seen(match.game.turn)
            thought = ponder(console, think(seen, MASTER, Random(wanted), STEADY))
            hardware.mark()
            hardware.calibrate()
            move = move if thought is None else thought
        match.play(move)
    return match.pack()


longest = b""
while wanted > 0:
    table = json.loads(tables.readline())
    longest = max(longest, play(table, True), play(table, False), key=len)
    hardware.calibrate()
hardware.mark()
unpack(cartridge.rules, longest)
hardware.mark()
