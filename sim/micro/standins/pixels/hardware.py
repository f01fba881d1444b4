"""The built-in modules through which board code reaches the host."""

from ..pins import *  # noqa: F403
from ..pins import DigitalInOut, Event, KeyQueue, ignore
from .graphics import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..layers import Group
    from .host import Host, Track

_TICKS_PERIOD = 1 << 29

_host: "Host"
nvm = sync = sleep = urandom = print_exception = object()  # until `connect`
board_id = "pybadge"
collect = ignore  # the heap is large, and sweeping it at every press would only be slow
Envelope = dict


def connect(host: "Host") -> None:
    global _host, nvm, sync, sleep, urandom, print_exception
    _host, nvm, sync = host, host.nvm, host.sync
    sleep, urandom, print_exception = host.sleep, host.urandom, host.report


def ticks_ms() -> int:
    return _host.milliseconds() % _TICKS_PERIOD


class ShiftRegisterKeys(KeyQueue):
    def get_into(self, event: Event) -> bool:
        change = _host.poll()
        if change:
            event.key_number, event.pressed = change
        return bool(change)


def MidiTrack(notes: bytes, tempo: int, **voice: "Any") -> "Track":  # noqa: N802
    return notes, tempo, voice


class AudioOut(DigitalInOut):
    def play(self, track: "Track") -> None:
        _host.play(track)

    def stop(self) -> None:
        _host.play(None)


class BusDisplay:
    width, height = 160, 128
    root_group: "Group"

    def __init__(self) -> None:
        self._panel = Panel(self.width, self.height)

    def refresh(self) -> None:
        _host.show(lambda: self._panel.paint(self.root_group))


DISPLAY = BusDisplay()
