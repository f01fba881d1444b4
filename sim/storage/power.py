"""The slide switch: it can go off in the middle of any step of a write."""

import random
from collections.abc import Callable


class PowerCut(BaseException):
    """The power has gone. Like the real thing, `except Exception` does not stop it."""


class Power:
    def __init__(self) -> None:
        self.on = True
        self.steps = 0  # erases and page writes so far
        self.on_check: Callable[[], None] = lambda: None  # a moment at which a PC may act
        self._fatal_step = -1
        self._rng = random.Random(0)

    def fail_in(self, steps: int, seed: int = 0) -> None:
        """Let so many more steps finish, and cut the power during the next."""
        self._fatal_step = self.steps + steps
        self._rng = random.Random(seed)

    def switch(self, on: bool) -> None:
        self.on = on
        self._fatal_step = -1

    def check(self) -> None:
        if not self.on:
            raise PowerCut
        self.on_check()

    def erase(self, cells: bytearray, start: int, size: int) -> None:
        """One step: set every bit."""
        self._step(cells, start, b"\xff" * size)

    def program(self, cells: bytearray, start: int, data: bytes) -> None:
        """One step. Flash can only clear bits, so what was not erased shows through."""
        old = int.from_bytes(cells[start : start + len(data)])
        self._step(cells, start, (old & int.from_bytes(data)).to_bytes(len(data)))

    def _step(self, cells: bytearray, start: int, goal: bytes) -> None:
        self.check()
        end = start + len(goal)
        fatal = self.steps == self._fatal_step
        self.steps += 1
        cells[start:end] = self._torn(bytes(cells[start:end]), goal) if fatal else goal
        if fatal:
            self.on = False
            raise PowerCut

    def _torn(self, old: bytes, goal: bytes) -> bytes:
        """Not begun, just done, done up to some byte, or with a random half of the bits done."""
        size = len(goal)
        done = self._rng.choice((0, size, self._rng.randrange(size), None))
        if done is not None:
            return goal[:done] + old[done:]
        mask = self._rng.getrandbits(8 * size)
        return (int.from_bytes(goal) & mask | int.from_bytes(old) & ~mask).to_bytes(size)
