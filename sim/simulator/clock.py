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

    def advance(self, seconds: float) -> None:
        self.now += round(seconds * 1e9)

    def skip_to_wrap(self, lead_ms: int) -> None:
        """Jump ahead until the tick counter is about to wrap."""
        self.now += (-self.ticks_ms() - lead_ms) % _TICKS_PERIOD * 1_000_000
