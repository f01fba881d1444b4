"""Time since power-on, real or virtual."""

import time

_TICKS_PERIOD = 1 << 29
_FIRST_TICK = 0x1FFF0000  # as on the board, the counter first wraps after 65 seconds


class Clock:
    """Real time."""

    def __init__(self) -> None:
        self._start = time.monotonic_ns()

    def restart(self) -> None:
        self._start = time.monotonic_ns()

    def nanoseconds(self) -> int:
        return time.monotonic_ns() - self._start

    def seconds(self) -> float:
        return self.nanoseconds() / 1e9

    def ticks_ms(self) -> int:
        return (_FIRST_TICK + self.nanoseconds() // 1_000_000) % _TICKS_PERIOD


class VirtualClock(Clock):
    """Time that passes only when it is told to."""

    def __init__(self) -> None:
        self.now = 0

    def restart(self) -> None:
        self.now = 0

    def nanoseconds(self) -> int:
        self.now += 1000  # so that a loop which only watches the clock ends
        return self.now

    def seconds(self) -> float:
        return self.now / 1e9

    def advance(self, seconds: float) -> None:
        self.now += round(seconds * 1e9)

    def skip_to_wrap(self, lead_ms: int) -> bool:
        """Jump to just before the tick counter's first wrap. False if that is already past."""
        goal = (_TICKS_PERIOD - _FIRST_TICK - lead_ms) * 1_000_000
        self.now = max(self.now, goal)
        return self.now == goal
