"""The built-in modules through which board code reaches the host."""

from ..pins import *  # noqa: F403
from ..pins import Event, KeyQueue, ignore
from ..synth import LFO, Note, Playback, Synthesizer  # noqa: F401
from .graphics import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..layers import Group
    from .host import Host

_TICKS_PERIOD = 1 << 29

_host: "Host"
_playback: Playback
nvm = sync = sleep = urandom = print_exception = object()  # until `connect`
board_id = "pybadge"
collect = ignore  # the heap is large, and sweeping it at every press would only be slow


def connect(host: "Host") -> None:
    global _host, nvm, sync, sleep, urandom, print_exception
    _host, nvm, sync = host, host.nvm, host.sync
    sleep, urandom, print_exception = host.sleep, host.urandom, host.report


def ticks_ms() -> int:
    return _host.milliseconds() % _TICKS_PERIOD


class ShiftRegisterKeys(KeyQueue):
    def get_into(self, event: Event) -> bool:
        _playback.run_to(_host.milliseconds() / 1000, _host.hear)
        change = _host.poll()
        if change:
            event.key_number, event.pressed = change
        return bool(change)


class AudioOut:
    def __init__(self, pin: object) -> None:
        pass

    def play(self, synth: Synthesizer) -> None:
        global _playback
        _playback = Playback(synth, _host.milliseconds() / 1000)


def delay_us(microseconds: int) -> None:
    _playback.refill(_host.hear)


def neopixel_write(pin: object, colors: bytes) -> None:  # type: ignore[no-redef]
    _host.glow(colors)


class BusDisplay:
    width, height = 160, 128
    root_group: "Group"

    def __init__(self) -> None:
        self._panel = Panel(self.width, self.height)

    def _dim(self, level: float) -> None:
        _host.backlight(level)

    brightness = property(None, _dim)

    def refresh(self) -> None:
        _host.show(lambda: self._panel.paint(self.root_group))


DISPLAY = BusDisplay()
