"""The scripted part of a lesson, and its two seats. lesson.py lists the steps."""

from __future__ import annotations

from pocket.device.buttons import NAMES, SELECT, START, B
from pocket.play.seats import Person
from pocket.play.table import Table
from pocket.ui.dialogs import confirm
from pocket.ui.messages import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocket.console import Console
    from pocket.play.runner import Runner
    from pocket.play.seats import Seat

    Step = list[str]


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


def teach(runner: Runner, steps: Iterator[Step]) -> Step | None:
    """Follow steps until play is free or another deal begins. Return that step, if it comes."""
    console, learner = runner.console, Learner(runner)
    stale = True  # whether the screen shows something other than the plain table
    for step in steps:
        kind, stays = step[0], True
        console.forget_presses()
        console.screen.close_sheets()  # as a search would, between the moves of a match
        if kind in ("options", "deal") or kind == "free" and not learner.due:
            return step
        if kind == "press":
            learner.due.append((NAMES.index(step[1]), step[2]))
            continue
        if stale and kind != "skip":
            runner.draw()
        stale = kind not in ("move", "ask")
        if kind == "skip":
            for move in step[1].split():
                runner.match.play(int(move))
            runner.look()
        elif kind == "free":  # once the buttons that are due have been pressed
            return step if _take_turn(runner, learner) else None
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
