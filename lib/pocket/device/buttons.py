"""Buttons and stick, as a stream of presses in which held directions repeat."""

from __future__ import annotations

import keypad
from micropython import const
from supervisor import ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.device.board import Board

# The directions come last.
B = const(0)
A = const(1)
START = const(2)
SELECT = const(3)
RIGHT = const(4)
DOWN = const(5)
UP = const(6)
LEFT = const(7)
NO_KEY = const(-1)
NAMES = ("B", "A", "START", "SELECT", "RIGHT", "DOWN", "UP", "LEFT")

_TICKS_MASK = const((1 << 29) - 1)
_FIRST_REPEAT_MS = const(350)
_REPEAT_MS = const(110)
_CENTER = const(32768)
_PUSHED = const(17500)  # from the centre; a pushed stick counts until it is back inside _RELEASED
_RELEASED = const(11000)


def since(ticks: int) -> int:
    """The milliseconds since `ticks_ms` gave this value. It wraps round at 2 ** 29.

    adafruit_ticks has this one line too, but would keep a KB of the heap for it.
    """
    return ticks_ms() - ticks & _TICKS_MASK


def step(key: int) -> tuple[int, int]:
    """A key's direction as (x, y); (0, 0) if it has none."""
    return (key == RIGHT) - (key == LEFT), (key == DOWN) - (key == UP)


class Buttons:
    def __init__(self, board: Board) -> None:
        self._keys = board.keys
        self._layout = board.layout
        self._stick = board.stick
        self._event = keypad.Event()
        self._down = 0  # a bit for each key
        self._held = NO_KEY  # the direction that repeats
        self._start = self._delay = 0  # when it last counted, and how long until it repeats

    def poll(self) -> int:
        """The next press, or NO_KEY. Buttons pressed together come one after the other."""
        event = self._event
        events = self._keys.events
        if events.overflowed:  # a release may be lost, and its key would repeat for ever
            events.clear()
            self._down = 0
            self._held = NO_KEY
        while events.get_into(event):
            key = self._layout[event.key_number]
            if event.pressed:
                self._down |= 1 << key
                return self._hold(key) if key >= RIGHT else key
            self._down &= ~(1 << key)
            if key == self._held:
                self._held = NO_KEY
        if self._stick:
            key = self._tilt(self._stick[0].value - _CENTER, self._stick[1].value - _CENTER)
            if key != self._held:
                return self._hold(key)
        if self._held != NO_KEY and since(self._start) >= self._delay:
            return self._hold(self._held, _REPEAT_MS)
        return NO_KEY

    def _hold(self, key: int, delay: int = _FIRST_REPEAT_MS) -> int:
        self._held = key
        self._start = ticks_ms()
        self._delay = delay
        return key

    def _tilt(self, x: int, y: int) -> int:
        if self._held != NO_KEY and (x, y, -y, -x)[self._held - RIGHT] > _RELEASED:
            return self._held
        if max(abs(x), abs(y)) < _PUSHED:
            return NO_KEY
        if abs(x) > abs(y):
            return RIGHT if x > 0 else LEFT
        return DOWN if y > 0 else UP
