"""Drives the simulated board with no window, on a virtual clock, the same way every time."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

from sim import BOARD_TREE
from sim.driver.driver import Driver
from sim.simulator.clock import VirtualClock
from sim.simulator.display import HEIGHT, WIDTH
from sim.simulator.machine import Machine
from sim.simulator.models import Model
from sim.simulator.script import parse_keys

FRAME = 1 / 30

_PATIENCE_S = 30 * 60  # of the board's time, which a match between computers fits into
_GLANCE_S = 0.4
_LONG_PRESS = 15  # frames
_HUNG_S = 120  # of real time


class StuckError(Exception):
    """The board does not come to want input."""


class Headless(Machine, Driver):
    """The board's thread and the caller's take turns, so the caller always finds it asleep."""

    clock: VirtualClock

    def __init__(
        self, data_dir: Path | None = None, board: str | Model = "pygamer", seed: int = 0,
        tree: Path = BOARD_TREE, program: str | None = None,
    ) -> None:  # fmt: skip
        super().__init__(data_dir, board, seed, tree, program)
        self.clock = VirtualClock()
        self.on_refresh: Callable[[], None] = lambda: None
        self.on_poll: Callable[[], None] = lambda: None
        self._board_turn = threading.Semaphore(0)
        self._caller_turn = threading.Semaphore(0)
        self._done: Callable[[], bool] = lambda: True
        self._sleeps = 0  # since the last refresh or press
        self._tapped: tuple[str, ...] = ()

    def __enter__(self) -> Self:
        self.power_on()
        return self

    def __exit__(self, *error: object) -> None:
        self.power_off()

    def power_on(self) -> None:
        """Boot, and run until the game wants input."""
        self._board_turn, self._caller_turn = threading.Semaphore(0), threading.Semaphore(0)
        super().power_on()
        self.settle()

    def power_off(self) -> None:
        if self.running:
            self.picture()  # now, since board code takes the screen apart as it unwinds
        super().power_off()

    # Buttons and time.

    def press(self, keys: str, purpose: str = "") -> None:
        """A word is a press, after which it runs until input is wanted; a number is frames."""
        for step in parse_keys(keys):
            if isinstance(step, int):
                self.run(step)
            else:
                if self.film:
                    self.film.linger(_GLANCE_S)
                if step == ("SELECT",) and not self.model.has("SELECT"):
                    self._long_press("START")
                else:
                    self.tap(*step)
                self.settle()

    def tap(self, *buttons: str) -> None:
        """Press buttons, to be let go at the board's next sleep. No time passes yet."""
        for name in buttons:
            self.hardware.set_button(name, True)
        self._tapped += buttons

    def _long_press(self, button: str) -> None:
        self.hardware.set_button(button, True)
        self.run(_LONG_PRESS)
        self.hardware.set_button(button, False)

    def run(self, frames: float) -> None:
        end = self.clock.now + frames * FRAME * 1e9
        if frames:
            self.run_until(lambda: self.clock.now >= end)

    def settle(self) -> None:
        self.run_until(lambda: self.idle)

    @property
    def idle(self) -> bool:
        """Whether it wants input: it has slept twice with nothing shown in between."""
        return self._sleeps >= 2

    def run_until(self, done: Callable[[], bool]) -> None:
        """Run until `done`, which is asked at each of the board's sleeps, or until it stops."""
        if not self.running:
            return
        limit = self.clock.now + _PATIENCE_S * 10**9
        self._done = lambda: done() or self.clock.now > limit and not self.idle
        self._sleeps = 0
        self._board_turn.release()
        if not self._caller_turn.acquire(timeout=_HUNG_S):
            raise StuckError(f"the board has not slept for {_HUNG_S} s, after {self.texts}")
        if self.running and not done():
            raise StuckError(f"the board never wants input, after {self.texts}")
        if self.model.screen == (WIDTH, HEIGHT):  # elsewhere displayio never places the labels
            self.probe.lettering.check_labels(self.display.root_group)

    # What can be seen.

    @property
    def texts(self) -> list[str]:  # type: ignore[override]
        """A prompt says Start and Select, whatever this board's font shows in their place."""
        lettering = self.probe.lettering
        enlarged = lettering.screen and self.model.screen != (WIDTH, HEIGHT)
        return lettering.texts(lettering.screen.root if enlarged else self.display.root_group)

    @property
    def misfits(self) -> list[str]:
        return self.probe.lettering.misfits

    @property
    def match(self) -> Any:
        return self.probe.match

    # On the board's thread.

    def _boot(self) -> None:
        self._board_turn.acquire()
        super()._boot()

    def rest(self, seconds: float) -> None:
        self.clock.advance(seconds)
        self._sleeps += 1
        if self._tapped:
            for name in self._tapped:
                self.hardware.set_button(name, False)
            self._tapped = ()
            self._sleeps = 1
        if self._done():
            self._caller_turn.release()
            self._board_turn.acquire()

    def polled(self) -> None:
        super().polled()
        self.on_poll()

    def refreshed(self) -> None:
        super().refreshed()
        self._sleeps = 0
        self.on_refresh()

    def wake(self) -> None:
        self._board_turn.release()

    def stopped(self) -> None:
        self._caller_turn.release()
