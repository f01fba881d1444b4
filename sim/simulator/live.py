"""The board in real time, on its own thread, for a window to show."""

import threading
from collections import deque
from pathlib import Path

import numpy as np

from sim import BOARD_TREE
from sim.simulator.clock import Clock
from sim.simulator.display import Picture
from sim.simulator.machine import Machine


class Live(Machine):
    def __init__(
        self, data_dir: Path | None, board: str = "pygamer", seed: int | None = None,
        tree: Path = BOARD_TREE, program: str | None = None,
    ) -> None:  # fmt: skip
        super().__init__(data_dir, board, seed, tree, program)
        self.clock = Clock()
        self._dark: Picture = np.zeros((*self.model.screen[::-1], 3), np.uint8)
        self.frame = self._dark  # the picture last shown; the only one that other threads may read
        self._changes: deque[tuple[str, bool]] = deque()
        self._woken = threading.Event()

    def power_on(self) -> None:
        self.frame = self._dark
        self._changes.clear()
        self._woken.clear()
        self.hardware.held = frozenset()
        super().power_on()

    def set_button(self, name: str, pressed: bool) -> None:
        self._changes.append((name, pressed))

    def polled(self) -> None:
        """One change a reading, or the stick could miss a key that is tapped quickly."""
        super().polled()
        if self._changes and not self.hardware.events:
            self.hardware.set_button(*self._changes.popleft())

    def refreshed(self) -> None:
        self.frame = self.picture()
        super().refreshed()

    def rest(self, seconds: float) -> None:
        if self.display.auto_refresh:
            self.refreshed()
        self._woken.wait(seconds)

    def wake(self) -> None:
        self._woken.set()

    def last_shown(self) -> Picture:
        return self.frame
