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

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sized

_SYNTHESIZER, _NOTE, _LFO, _BLOCK = 352, 144, 64, 512  # bytes on the board
_BLOCKS_A_TURN = 96  # of the music's ring
_PASSES = 1000
_CENTER = 32768
_MOST_FRAMES = 900  # a screen that moves for half a minute is waiting too

board_id = "pygamer"
sync = flash.sync
mem_alloc = gc.mem_alloc  # type: ignore[attr-defined]

_now = (1 << 29) - 65_000  # as on the board, the ticks first wrap after 65 s
_dummy = Bitmap(0, 0, 1)
_idle = _frames = 0
_key = bytearray(1)
_keys: list[int] = []  # presses, and as their complements, releases


class AudioOut:
    """It answers for the Synthesizer too, and holds the bytes that synthio's objects would."""

    def __init__(self, pin: object, right_channel: object = None) -> None:
        pass

    play = press = ignore

    def change(self, retrigger: object) -> None:
        log(ticks_us(), kinds.SOUND)


class _Lfo:
    """One stands for all, since an instance here would take thrice the bytes of the firmware's."""

    rate = scale = offset = phase_offset = phase = 0.0
    value = 1.0


_lfo = _Lfo()
_synthio: list[object] = [None] * 20


def _hold(size: int) -> None:
    _synthio[_synthio.index(None)] = buffer(size)


def Synthesizer(sample_rate: int, channel_count: int) -> AudioOut:  # noqa: N802
    """It has two blocks, and the output two more. Those of one channel are held back already."""
    _hold(_SYNTHESIZER + 2 * _BLOCK * (2 * channel_count - 1))
    return AudioOut(None)


def Note(frequency: float, **inputs: object) -> None:  # noqa: N802
    _hold(_NOTE)


def LFO(waveform: "Sized", **inputs: object) -> _Lfo:  # noqa: N802
    _hold(_LFO + len(waveform) // 2)  # its table is charged more too
    return _lfo


def delay_us(microseconds: int) -> None:
    """Board code spins until the next block of sound."""
    log(ticks_us(), kinds.REFILL)
    _next_block()


def _next_block() -> None:
    _lfo.phase = (_lfo.phase + 1 / _BLOCKS_A_TURN) % 1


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
    _next_block()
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
