"""Plays a lesson: a script under assets/, whose lines are these steps.

options | same=1, sum=0        the options of the deals that follow
deal | 0a1b2c                  start a deal, given in hex; the learner has seat 0
skip | 3 14 15                 make these moves unseen
say | top | Words              show a message, at the top or the bottom
move | 12                      the computer makes this move
ask | 12 | A reminder          the learner makes this move; any other gets the reminder
free                           play the deal out
"""

from __future__ import annotations

from binascii import unhexlify

from pocket.core.assets import choices, entries
from pocket.core.match import Match, Player
from pocket.core.rules import NOVICE, PERSON
from pocket.device.buttons import A
from pocket.play.runner import Runner
from pocket.ui.dialogs import confirm, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.core.rules import Options
    from pocket.play.table import Cartridge


def play(console: Console, cartridge: Cartridge, script: str) -> bool:
    """False if the learner leaves early."""
    options: Options = {}
    stale = True  # whether the screen shows something other than the plain table
    for line in entries(script):
        step = line[0]
        console.skipping = False
        if step == "options":
            options = dict(choices("".join(line[1:])))
        elif step == "deal":
            runner = _deal(console, cartridge, options, unhexlify(line[1]))
        elif step == "skip":
            for move in line[1].split():
                runner.match.play(int(move))
            runner.seen = runner.match.game.seen(0)
        elif step == "free":
            if runner.play() is None:
                return False
        else:
            if stale:
                runner.draw()
            if not (_say(runner, line) if step == "say" else _move(runner, line)):
                return False
        stale = step not in ("move", "ask")
    return True


def _deal(console: Console, cartridge: Cartridge, options: Options, deal: bytes) -> Runner:
    seats = options.get("players") or cartridge.rules.defaults.get("players", 2)
    players = [Player(NOVICE if seat else PERSON) for seat in range(seats)]
    match = Match(cartridge.rules, options, players)
    match.start(deal)
    return Runner(console, cartridge, match)


def _say(runner: Runner, line: list[str]) -> bool:
    _, place, text = line
    while say(runner.console, text, place == "top", "Ⓐ Next   Ⓑ Leave the lesson") != A:
        runner.draw()
        if confirm(runner.console, "Leave the lesson?", "No, go on", "Yes, leave"):
            return False
        runner.draw()
    return True


def _move(runner: Runner, line: list[str]) -> bool:
    console, step, wanted = runner.console, line[0], int(line[1])
    console.pause_wanted = False
    if step == "move":
        console.wait(8)
    while step == "ask" and (move := runner.ask(wanted)) != wanted:
        if move is not None:
            say(console, line[2])
            runner.draw()
        elif not runner.pause():
            return False
    runner.make(wanted)
    return True
