"""A progress bar with the time left."""

import math
import time
from collections.abc import Callable

_CELLS = 24
_LINE = 56
_FIRST_GUESS_S = 3  # before which the pace is not known
_LOG_EVERY_S = 15


class ProgressBar:
    """A terminal has one line, drawn again and again. A pipe gets a new one now and then."""

    def __init__(self, write: Callable[[str], None], is_terminal: bool) -> None:
        self._write = write
        self._is_terminal = is_terminal
        self._started: float | None = None
        self._logged = -math.inf

    def show(self, share: float) -> None:
        now = time.monotonic()
        if self._started is None:
            self._started = now
        line = f"[{'#' * int(_CELLS * share):{_CELLS}}] {share:4.0%}"
        if share and (spent := now - self._started) >= _FIRST_GUESS_S:
            line += f"  {_roughly(spent / share - spent)} left"
        if self._is_terminal:
            self._write(f"\r{line:{_LINE}}")
        elif now >= self._logged + _LOG_EVERY_S:
            self._logged = now
            self._write(line + "\n")

    def close(self) -> None:
        if self._is_terminal and self._started is not None:
            self._write(f"\r{'':{_LINE}}\r")


def _roughly(seconds: float) -> str:
    if seconds > 90:
        return f"about {round(seconds / 60)} minutes"
    return f"about {5 * max(1, math.ceil(seconds / 5))} seconds"
