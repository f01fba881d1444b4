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

from pocket.assets import entries
from pocket.buttons import A
from pocket.contract import NOVICE, PERSON
from pocket.dialog import choose, say
from pocket.match import Match
from pocket.modules import Borrowed, load
from pocket.runner import Runner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.contract import Options


def run(console: Console, name: str, script: str = "") -> bool:
    """Play `script`, or else the game's own lesson. False if the learner leaves early."""
    options: Options = {}
    borrowed = None
    stale = True  # whether the screen shows something other than the plain table
    for line in entries(script or name + "/lesson"):
        kind = line[0]
        console.skipping = False
        if kind == "options":
            pairs = (part.split("=") for part in "".join(line[1:]).split(",") if part)
            options = {key.strip(): int(value) for key, value in pairs}
        elif kind == "deal":
            match = Match(name, options, [])
            match.start(unhexlify(line[1]))
            match.levels = [PERSON] + [NOVICE] * (match.game.players - 1)
            match.totals = [0] * match.game.players
            runner = Runner(console, match, "")
            if not borrowed:  # now, before play has filled the heap with holes
                borrowed = Borrowed(console.screen)
                load(f"games.{name}.opponent")
            stale = True
        elif kind == "skip":
            for move in line[1].split():
                match.play(int(move))
            runner.view.seen = match.game.seen(0)
            stale = True
        elif kind == "free" and borrowed:
            with borrowed:  # the result is compiled in the opponent's room
                if not runner.run():
                    return False
            with Borrowed(console.screen):
                load("pocket.result").show(console, runner, "Ⓐ Next")
            stale = True
        else:
            if stale:
                runner.view.draw()
            if not _step(runner, line):
                return False
            stale = kind == "say"
    return True


def _step(runner: Runner, line: list[str]) -> bool:
    console, kind = runner.console, line[0]
    if kind == "say":
        while say(console, line[2], line[1] == "top", "Ⓐ Next   Ⓑ Leave the lesson") != A:
            runner.view.draw()
            if choose(console, "Leave the lesson?", ("No, go on", "Yes, leave")) == 1:
                return False
            runner.view.draw()
    else:
        wanted = int(line[1])
        console.pause_wanted = False
        if kind == "move":
            console.wait(8)
        while kind == "ask" and (move := runner.ask(wanted)) != wanted:
            if move is not None:
                say(console, line[2])
                runner.view.draw()
            elif not runner.pause():
                return False
        runner.make(wanted)
    return True
