"""Whoever makes a move: a person or the computer. Lessons and puzzles have seats of their own."""

from __future__ import annotations

import gc

from micropython import const

from pocket.core.match import UNLIMITED
from pocket.core.rng import Random
from pocket.core.rules import MASTER, STEADY
from pocket.device.buttons import SELECT, START, A
from pocket.draw import colors
from pocket.loading import claim_heap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from pocket.console import Console
    from pocket.core.match import Match, Player
    from pocket.core.rules import Rules, Thought
    from pocket.play.runner import Runner

    class Seat(Protocol):
        def choose(self) -> int | None:
            """A legal move; None if Start was pressed. It is asked again after the pause."""


_SETTLE = const(10)  # frames without a tap, after a skip
_FORCED = const(8)  # frames in which to see that there is no choice

# Each position has a stream of the match's seed for each of these.
_MOVE = const(0)
_HINT = const(1)


def ponder(console: Console, thought: Thought) -> int | None:
    """Think to the end with the buttons live. None if Start interrupts it."""
    console.screen.show()
    console.screen.close_sheets()  # a search needs their memory
    _room = claim_heap()
    while not console.pause_wanted:
        try:
            next(thought)
        except StopIteration as done:
            return int(done.value)
        console.listen()
    return None


def _view(runner: Runner) -> Rules:
    """The game as the seat to move sees it, for a search.

    A search needs long stretches of free heap. What is made just after a collection goes into the
    small holes instead, so the runner's own view is made afresh too.
    """
    runner.console.screen.close_sheets()
    gc.collect()
    runner.look()
    return runner.match.game.seen(runner.match.game.turn)


def _stream(match: Match, purpose: int) -> Random:
    return Random(match.seed, 2 * len(match.moves) + purpose)


class Computer:
    def __init__(self, runner: Runner, player: Player) -> None:
        self.runner = runner
        self.player = player
        self._think = runner.cartridge.load_opponent()

    def choose(self) -> int | None:
        runner, player = self.runner, self.player
        if not runner.people:  # or else a skip lasts until a person's turn
            runner.console.end_skip()
        runner.console.wait(runner.table.beat)
        seen, rng = _view(runner), _stream(runner.match, _MOVE)
        thought = self._think(seen, player.level, rng, player.style, **player.quirks)
        return ponder(runner.console, thought)


class Person:
    """Whoever holds the handheld. Start pauses, Select is a hint, and the controls get the rest."""

    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self.console = runner.console
        controls, self._reason = runner.cartridge.load_controls()
        self.controls = controls(runner.table)
        self.note = ""  # stands in for the prompts until the next press
        self.hint: int | None = None
        self._warned = False  # by the very last press
        self._position: int | None = None  # that the hint is for, as a count of moves

    def choose(self) -> int | None:
        runner, console, controls = self.runner, self.console, self.controls
        if runner.match.game.is_forced(len(runner.people) > 1):
            console.wait(_FORCED)
            return runner.match.game.legal()[0]
        if self._position != len(runner.match.moves):
            self._position, self.hint = len(runner.match.moves), self.first_hint()
        while console.end_skip():  # taps meant to hurry the others must not make this move
            console.wait(_SETTLE)
        while not console.pause_wanted and runner.hand_over():
            offered = self.hint is not None or runner.match.has_hints()
            controls.hint_prompt = "ⓢ Hint" if offered else "No hints"
            key, move = self._take_presses()
            if key != SELECT:
                return move
            console.screen.bar("Thinking of a hint…", color=colors.GOLD)
            self.note = self.advise()
        return None

    def _take_presses(self) -> tuple[int, int | None]:
        """Until Start, Select or a move. The turn's memory is then free for a hint's search."""
        turn = self.controls.choose(self.runner.seen, self.hint)
        try:
            next(turn)
            while (key := self.read_key()) not in (START, SELECT):
                self._warned = False
                turn.send(key)
        except StopIteration as done:
            return A, done.value
        return key, None

    def first_hint(self) -> int | None:
        """The move on which a turn's cursor starts, unasked."""
        return None

    def read_key(self) -> int:
        screen, note = self.console.screen, self.note
        if not note:
            return self.console.key()
        prompts, self.note = screen.prompts, ""
        screen.bar(note, color=colors.GOLD)
        key = self.console.key()
        screen.bar(prompts)
        return key

    def insists(self) -> bool:
        """Whether the very last press also asked for a hint that has a cost."""
        warned, self._warned = self._warned, True
        if not warned:
            self.console.sound("refuse")
        return warned

    def advise(self) -> str:
        """Find a `hint` if there is none yet, and return what to say about it."""
        runner, match = self.runner, self.runner.match
        if self.hint is None:
            if not match.has_hints():
                self.console.sound("refuse")
                return "No hints are left in this match"
            if runner.risks_awards() and not self.insists():
                return "ⓢ again: a hint, but no awards"
            seen = _view(runner)
            think = runner.cartridge.load_opponent()
            self.hint = ponder(self.console, think(seen, MASTER, _stream(match, _HINT), STEADY))
            if self.hint is None:
                return ""
            match.hints += 1
            if match.hints == 1 or match.terms.hints != UNLIMITED:  # or switching off would undo it
                runner.save()
        self.console.sound("hint")
        return self._reason(runner.seen, self.hint)
