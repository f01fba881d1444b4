"""For a board with seven buttons: a tap of Start is Start, and a long press is Select."""

from __future__ import annotations

from micropython import const
from supervisor import ticks_ms

from pocket.device.buttons import NO_KEY, SELECT, START, Buttons, since

_LONG_MS = const(400)


class SevenButtons(Buttons):
    _pressed_at: int | None = None  # while it is not yet known which the press is

    def poll(self) -> int:
        key = super().poll()
        earlier = self._pressed_at
        if key == START:
            self._pressed_at = ticks_ms()
            return NO_KEY if earlier is None else START
        if key != NO_KEY or earlier is None:
            return key
        is_down = self._down >> START & 1
        if is_down and since(earlier) < _LONG_MS:
            return NO_KEY
        self._pressed_at = None
        return SELECT if is_down else START
