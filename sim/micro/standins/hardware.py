"""A PyGamer on its battery: pins, buttons, stick, sound, and a clock that only sleeping moves.

When the game wants input, a key's number is read from standard input. At its end the power goes.
"""

import gc
import sys
from random import getrandbits

from . import kinds
from .drive import flash, nvm  # noqa: F401 (microcontroller.nvm)
from .graphics import Bitmap, blit, buffer, log_layer
from .layers import Group
from .log import flush, log, power_off, print_exception, resume, ticks_us  # noqa: F401
from .pins import *  # noqa: F403
from .pins import DigitalInOut, Event, KeyQueue, ignore

_PASSES = 1000
_CENTER = 32768
_MOST_FRAMES = 900  # a screen that moves for half a minute is waiting too

board_id = "pygamer"
sync = flash.sync
mem_alloc = gc.mem_alloc  # type: ignore[attr-defined]
Envelope = ignore

_now = (1 << 29) - 65_000  # as on the board, the ticks first wrap after 65 s
_dummy = Bitmap(0, 0, 1)
_idle = _frames = 0
_key = bytearray(1)
_keys: list[int] = []  # presses, and as their complements, releases


class AudioOut(DigitalInOut):
    def play(self, sample: object) -> None:
        log(ticks_us(), kinds.SOUND)
        self.data = sample

    def stop(self) -> None:
        self.data = None


def MidiTrack(data: bytes, tempo: int, **kwargs: object) -> object:  # noqa: N802
    return data, buffer(512), buffer(512), buffer(400)  # two of 256 samples, and the voices


JOYSTICK_X, JOYSTICK_Y = DigitalInOut(None), DigitalInOut(None)
JOYSTICK_X.value = JOYSTICK_Y.value = _CENTER


class ShiftRegisterKeys(KeyQueue):
    def get_into(self, event: Event) -> bool:
        log(ticks_us(), kinds.POLL)
        if not _keys:
            return False
        key = _keys.pop()
        event.pressed = key >= 0
        event.key_number = max(key, ~key)
        return True


class BusDisplay:
    width, height = 160, 128

    @property
    def root_group(self) -> Group:
        return self._root

    @root_group.setter
    def root_group(self, group: Group) -> None:
        log(ticks_us(), kinds.ROOT)
        self._root = group

    def refresh(self) -> None:
        global _idle
        log(ticks_us(), kinds.LAYER)
        self._root.show(log_layer, 0, 0)
        _idle = 0
        log(resume(), kinds.REFRESH)


DISPLAY = BusDisplay()


def collect() -> None:
    now = ticks_us()
    gc.collect()
    log(now, kinds.COLLECT, mem_alloc())


def urandom(size: int) -> bytes:
    return bytes(getrandbits(8) for _ in range(size))


def ticks_ms() -> int:
    return _now


def sleep(seconds: float) -> None:
    global _now, _idle, _frames
    log(ticks_us(), kinds.SLEEP)
    _now = (_now + int(seconds * 1000)) % (1 << 29)
    JOYSTICK_X.value = JOYSTICK_Y.value = _CENTER
    _idle += 1
    _frames += 1
    if _idle > 1 or _frames > _MOST_FRAMES:
        _idle = _frames = 0
        _wait()
    resume()


def calibrate() -> None:
    """Time the loop whose speed on the board is known, and calls to a stand-in."""
    start = ticks_us()
    s = 0
    for i in range(_PASSES):
        s = (s + i) & 1023
    log(resume(), kinds.LOOP, _PASSES, ticks_us() - start)
    for _ in range(4):
        blit(_dummy, _dummy, 0, 0, x1=0, x2=0, skip_source_index=0)


def mark() -> None:
    log(ticks_us(), kinds.MARK)


def _wait() -> None:
    calibrate()
    log(resume(), kinds.WAIT, mem_alloc())
    flush()
    if not sys.stdin.buffer.readinto(_key):  # type: ignore[union-attr]
        power_off(0)
    key = _key[0]
    log(resume(), kinds.KEY, key)
    if key < 4:
        _keys.append(~key)
        _keys.append(key)
    else:  # right, down, up, left
        (JOYSTICK_X if key in (4, 7) else JOYSTICK_Y).value = 65535 if key < 6 else 0
