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
from pocket.loading import unloading
from pocket.play.runner import Runner
from pocket.play.seats import Person
from pocket.play.table import Table
from pocket.ui.dialogs import confirm, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocket.console import Console
    from pocket.core.rules import Options
    from pocket.play.seats import Seat
    from pocket.play.table import Cartridge

    Step = list[str]

_RIVALS = (4, 3, 5, 6, 9)  # always these portraits, so that a script can name them


class Script:
    """A rival who makes the move that is written."""

    def __init__(self, console: Console, move: int) -> None:
        self.console = console
        self.move = move

    def choose(self) -> int | None:
        self.console.wait(Table.beat)
        return self.move


class Learner(Person):
    """A person who has to press the buttons that are `due`, and then make any `move` wanted."""

    def __init__(self, runner: Runner) -> None:
        super().__init__(runner)
        self.due: list[tuple[int, str]] = []  # each with its prompt
        self.move: int | None = None
        self.reminder = ""

    def choose(self) -> int | None:
        while (move := super().choose()) not in (None, self.move) and self.move is not None:
            self.console.sound("refuse")
            say(self.console, self.reminder)
            self.runner.draw()
        self.move = self.move if move is None else None
        return move

    def first_hint(self) -> int | None:
        return None if SELECT in [button for button, _ in self.due] else self.move

    def read_key(self) -> int:
        while self.due:
            button, self.note = self.due[0]
            key = super().read_key()
            if key == button:
                self.due.pop(0)
            if key in (button, START):
                return key
            self.console.sound("refuse")
        return super().read_key()

    def advise(self) -> str:
        if self.move is not None:
            self.hint = self.move
        return super().advise()


def play(console: Console, cartridge: Cartridge, script: str) -> None:
    options: Options = {}
    steps = entries(script)
    step: Step | None = next(steps)
    while step:
        if step[0] == "options":
            options, step = dict(choices("".join(step[1:]))), next(steps)
            continue
        if step[0] == "deal":
            runner = _deal(console, cartridge, options, unhexlify(step[1]))
        else:  # it has been played out
            runner.show_result()
        with unloading(console):
            step = _teach(runner, steps)


def _deal(console: Console, cartridge: Cartridge, options: Options, deal: bytes) -> Runner:
    seats = options.get("players") or cartridge.rules.defaults.get("players", 2)
    players = [Player(PERSON)] + [Player(NOVICE, portrait) for portrait in _RIVALS[: seats - 1]]
    match = Match(cartridge.rules, options, players)
    match.start(deal)
    return Runner(console, cartridge, match, remarks=0)


def _teach(runner: Runner, steps: Iterator[Step]) -> Step | None:
    """Follow steps until a deal is played out or another begins. Return that step, if it comes."""
    console, learner = runner.console, Learner(runner)
    stale = True  # whether the screen shows something other than the plain table
    for step in steps:
        kind, stays = step[0], True
        console.forget_presses()
        if kind in ("options", "deal"):
            return step
        if kind == "press":
            learner.due.append((NAMES.index(step[1]), step[2]))
            continue
        if kind == "free":
            return step if runner.take_turns(learner) else None
        if stale and kind != "skip":
            runner.draw()
        stale = kind not in ("move", "ask")
        if kind == "skip":
            for move in step[1].split():
                runner.match.play(int(move))
            runner.look()
        elif kind == "say":
            stays = _say(runner, step)
        elif kind == "move":
            stays = _take_turn(runner, Script(console, int(step[1])))
        else:
            learner.move, learner.reminder = int(step[1]), step[2]
            stays = _take_turn(runner, learner)
        if not stays:
            break
    return None


def _take_turn(runner: Runner, seat: Seat) -> bool:
    while (move := seat.choose()) is None:
        if not runner.pause():
            return False
    runner.make(move)
    return True


def _say(runner: Runner, step: Step) -> bool:
    _, place, text, *point = step
    box = [int(word) for word in "".join(point).split()]
    while say(runner.console, text, place == "top", "Ⓐ Next   Ⓑ Leave the lesson", box) == B:
        runner.draw()
        if confirm(runner.console, "Leave the lesson?", "No, go on", "Yes, leave"):
            return False
        runner.draw()
    return True
