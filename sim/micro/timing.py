"""Turns logs into estimated times on the board."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from sim.micro.costs import Costs
from sim.micro.damage import SCREEN
from sim.micro.standins import kinds
from sim.micro.trace import Trace

PASS_ON_BOARD = 4.8  # microseconds, for a pass of the loop in `standins.hardware.calibrate`
# An import is mostly searches through the interned names, at which a PC is better than at the loop.
IMPORT_FACTOR = 2.2  # fitted to the emulator's loading times

_FRAME_MS = 33
_POLLING_MS = 7  # from a press until the game reads it
_WHOLE_SCREEN = SCREEN.size * 3 // 4
_OWN_LAYERS = 6  # the canvas, the floater and the cursor's corners
_SHOWING = (kinds.DIRTY, kinds.LAYER)
_SAVING = (kinds.WRITE, kinds.REFILL)
_NATIVE = (kinds.BLIT, kinds.FILL, kinds.READ, kinds.DIRTY, kinds.CLEAR, kinds.LAYER, kinds.SOUND)


def _scales(run: np.ndarray) -> np.ndarray:
    """How much slower the board is, by record: a busy PC's speed changes during a run."""
    places = np.flatnonzero(run[:, 1] == kinds.LOOP)
    passes = np.pad(run[places, 3] / run[places, 2], 3, "reflect")
    nearby = np.median(np.lib.stride_tricks.sliding_window_view(passes, 7), axis=1)
    return np.asarray(PASS_ON_BOARD / np.interp(np.arange(len(run)), places, nearby))


def interpreter_times(logs: list[bytes]) -> np.ndarray:
    """For each record, the board's microseconds of Python before it, from runs of the same keys.

    A sample over twice the least was interrupted by the PC's scheduler, and is left out. The rest
    are averaged: the least would be too low, as the clock is coarse and the scales vary both ways.
    """
    runs = np.array([np.frombuffer(log, np.int32).reshape(-1, kinds.SIZE // 4) for log in logs])
    scales = np.array([_scales(run) for run in runs])
    times = runs[:, :, 0] * scales
    kept = times <= 2 * times.min(axis=0) + 2 * scales.max(axis=0)
    means = np.asarray((times * kept).sum(axis=0) / kept.sum(axis=0))
    # Entering a stand-in with as many arguments as these takes time that the real one does not.
    kind, first = runs[0, :, 1], runs[0, :, 2]
    empty = (kind == kinds.BLIT) & (first == 0) & (np.roll(kind, 1) == kinds.BLIT)
    if empty.any():
        means[np.isin(kind, (kinds.BLIT, kinds.FILL, kinds.READ))] -= means[empty].mean()
    return means


@dataclass(frozen=True)
class Span:
    """A stretch of a run. Times are in milliseconds."""

    python: float
    native: float  # bitmaptools and sound
    reading: float
    redrawing: float
    writing: float
    importing: float  # all that happened inside imports; the others leave it out
    pixels: int
    after: int  # the record before its first
    last: int
    resting: float = 0

    @property
    def total(self) -> float:
        drawing = self.python + self.native + self.reading + self.redrawing
        return drawing + self.writing + self.importing + self.resting

    def follows(self, other: "Span | None") -> bool:
        return other is not None and other.last == self.after

    @property
    def is_screen(self) -> bool:
        return self.pixels >= _WHOLE_SCREEN

    def __str__(self) -> str:
        return (
            f"{self.total:6.0f} ms = python {self.python:.0f} + bitmaptools {self.native:.0f}"
            f" + reading {self.reading:.0f} + {self.pixels} pixels {self.redrawing:.0f}"
            + (f" + saving {self.writing:.0f}" if self.writing else "")
            + (f" + rests {self.resting:.0f}" if self.resting else "")
            + (f" + imports {self.importing:.0f}" if self.importing >= 1 else "")
        )


class Timeline:
    """From the logs of runs of the same keys. Press 0 is the start of the script."""

    def __init__(self, logs: list[bytes]) -> None:
        trace, native = Trace(logs[0]), Costs(logs[0])
        self.kinds = np.array(trace.kinds)
        self._starts = [*self.places(kinds.HEAP), *self.places(kinds.KEY), len(self.kinds)]
        self.pixels = np.array(native.pixels)
        python, costs = interpreter_times(logs), np.array(native.microseconds)
        opened = self._is(kinds.IMPORT).astype(int)
        inside = np.cumsum(opened - self._is(kinds.IMPORTED)) + self._is(kinds.IMPORTED) > opened
        parts = [
            (python + costs * self._is(kinds.COLLECT)) * ~inside,
            *(
                costs * self._is(*chosen) * ~inside
                for chosen in (_NATIVE, [kinds.SECTORS], [kinds.REFRESH], _SAVING)
            ),
            (python * IMPORT_FACTOR + costs) * inside,
        ]
        self._sums = np.cumsum(np.pad(np.array(parts) / 1000, ((0, 0), (1, 0))), axis=1)
        self._drawn = np.pad(np.cumsum(self.pixels), (1, 0))

    def _is(self, *wanted: int) -> np.ndarray:
        return np.isin(self.kinds, wanted)

    def places(self, kind: int, start: int = 0, end: int | None = None) -> list[int]:
        return [start + int(place) for place in np.flatnonzero(self.kinds[start:end] == kind)]

    def span(self, after: int, last: int) -> Span:
        """From just after one record to the end of a later one."""
        python, native, reading, redrawing, writing, importing = (
            self._sums[:, last + 1] - self._sums[:, after + 1]
        )
        pixels = int(self._drawn[last + 1] - self._drawn[after + 1])
        return Span(python, native, reading, redrawing, writing, importing, pixels, after, last)

    def lengths(self, places: list[int]) -> list[float]:
        """The milliseconds from each of some records to the next."""
        return list(np.diff(self._sums[:, np.array(places) + 1].sum(axis=0)))

    def response(self, press: int) -> Span:
        """From a press to the last pixels that are drawn before the game rests."""
        start, end = self._starts[press : press + 2]
        rest = self.places(kinds.SLEEP, start, end)[0]
        drawn = [at for at in self.places(kinds.REFRESH, start, rest) if self.pixels[at]]
        return replace(self.span(start, drawn[-1] if drawn else start), resting=_POLLING_MS)

    def once_loaded(self, span: Span) -> Span:
        """What follows the last import, saving apart."""
        if span.importing >= 1 and (imports := self.places(kinds.IMPORTED, span.after, span.last)):
            span = self.span(imports[-1], span.last)
        return replace(span, writing=0, importing=0)

    def has_labels(self, screen: Span) -> bool:
        """Whether its last refresh showed more layers than a Screen has of its own."""
        first = screen.last - _OWN_LAYERS - 2  # a refresh opens with a LAYER record of no layer
        return bool((self.kinds[first : screen.last] == kinds.LAYER).all())

    def whole(self, press: int) -> Span:
        return self.span(self._starts[press], self._starts[press + 1] - 1)

    def first_picture(self, press: int) -> Span:
        """From a press until a whole new screen is showing."""
        start, end = self._starts[press : press + 2]
        for place in self.places(kinds.REFRESH, start, end):
            if self.pixels[place] >= _WHOLE_SCREEN:
                rests = len(self.places(kinds.SLEEP, start, place))
                return replace(self.span(start, place), resting=_POLLING_MS + rests * _FRAME_MS)
        return self.response(press)

    def frames(self, press: int) -> Iterator[Span]:
        """The work between rests. Thinking is left out, and a whole screen ends a frame."""
        start, end = self._starts[press : press + 2]
        after = start
        for place in range(start + 1, end):
            kind, before = self.kinds[place], self.kinds[place - 1]
            waiting = place + 1 < end and self.kinds[place + 1] in _SHOWING  # it polls, then shows
            thinking = kind == kinds.POLL and (
                before == kinds.POLL or before == kinds.REFRESH and not waiting
            )
            whole = kind == kinds.REFRESH and self.pixels[place] >= _WHOLE_SCREEN
            if thinking or whole or kind == kinds.SLEEP:
                if self._drawn[place + 1] > self._drawn[after + 1]:
                    yield self.span(after, place - thinking)
                elif thinking and set(self.kinds[after + 1 : place]) & {kinds.WRITE, *_NATIVE[:4]}:
                    continue  # no thought, but a button let go while a frame was being drawn
                after = place
