"""Plays a lesson: a script under assets/, whose lines are these steps.

options | same=1, sum=0        the options of the deals that follow
deal | 0a1b2c                  start a deal, given in hex; the learner has seat 0
skip | 3 14 15                 make these moves unseen
say | top | Words | 4 8 28 36  show a message at the top or bottom; point at x, y, width, height
move | 12                      the computer makes this move
press | B | Press Ⓑ to look    the learner's next turn starts with this button, and no other
ask | 12 | A reminder          the learner makes this move; any other gets the reminder
free                           play the deal out

`ask` starts with the cursor on its move, unless a `press` of SELECT is to put it there.
"""

from __future__ import annotations

from binascii import unhexlify

from pocket.core.assets import choices, entries
from pocket.core.match import Match, Player
from pocket.core.rules import NOVICE, PERSON
from pocket.device.buttons import NAMES, SELECT, START, B
from pocket.play.runner import Runner
from pocket.ui.dialogs import confirm, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.console import Console
    from pocket.core.rules import Options
    from pocket.play.table import Cartridge

_RIVALS = (4, 3, 5, 6, 9)  # always these portraits, so that a script can name them


class Tutor(Runner):
    """A runner that can insist on some buttons, and whose hint is the move that it wants."""

    due: list[tuple[int, str]]  # each with its prompt
    wanted: int | None = None

    def read_key(self, note: str) -> int:
        if not self.due:
            return super().read_key(note)
        button, prompt = self.due[0]
        while (key := super().read_key(prompt)) not in (button, START):
            self.console.sound("refuse")
        if key == button:
            self.due.pop(0)
        return key

    def advise(self) -> str:
        self.hint = self.hint if self.wanted is None else self.wanted
        return super().advise()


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
            runner: Tutor = None  # type: ignore[assignment] # two tables do not fit in memory
            runner = _deal(console, cartridge, options, unhexlify(line[1]))
        elif step == "skip":
            for move in line[1].split():
                runner.match.play(int(move))
            runner.seen = runner.match.game.seen(0)
        elif step == "press":
            runner.due.append((NAMES.index(line[1]), line[2]))
            continue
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


def _deal(console: Console, cartridge: Cartridge, options: Options, deal: bytes) -> Tutor:
    seats = options.get("players") or cartridge.rules.defaults.get("players", 2)
    players = [Player(PERSON)] + [Player(NOVICE, "", face) for face in _RIVALS[: seats - 1]]
    match = Match(cartridge.rules, options, players)
    match.start(deal)
    runner = Tutor(console, cartridge, match)
    runner.due, runner.remarks = [], 0
    return runner


def _say(runner: Tutor, line: list[str]) -> bool:
    _, place, text, *point = line
    box = [int(word) for word in "".join(point).split()]
    while say(runner.console, text, place == "top", "Ⓐ Next   Ⓑ Leave the lesson", box) == B:
        runner.draw()
        if confirm(runner.console, "Leave the lesson?", "No, go on", "Yes, leave"):
            return False
        runner.draw()
    return True


def _move(runner: Tutor, line: list[str]) -> bool:
    console, step, wanted = runner.console, line[0], int(line[1])
    console.pause_wanted = False
    if step == "move":
        console.wait(8)
    runner.wanted = wanted
    runner.hint = None if SELECT in [button for button, _ in runner.due] else wanted
    while step == "ask" and (move := runner.ask()) != wanted:
        if move is not None:
            console.sound("refuse")
            say(console, line[2])
            runner.draw()
        elif not runner.pause():
            return False
    runner.wanted = None
    runner.make(wanted)
    return True
