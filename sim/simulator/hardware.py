"""What is outside the processor: buttons, stick, lights, battery and speaker."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sim.simulator.models import Model

QUEUE_SIZE = 64


@dataclass(frozen=True)
class Track:
    """What synthio.MidiTrack was given."""

    notes: bytes
    tempo: int
    waveform: tuple[int, ...]
    envelope: tuple[float, ...]  # attack, decay and release times; attack and sustain levels


class Hardware:
    def __init__(self, model: Model) -> None:
        self.model = model
        self.held: frozenset[str] = frozenset()
        self.scanned: Sequence[str | None] = ()  # the button of each of keypad's key numbers
        self.events: deque[tuple[int, bool]] = deque()  # key number, pressed
        self.overflowed = False
        self.tilt = (0.0, 0.0)  # of an analogue stick, from -1 to 1, where no direction is held
        self.battery_volts = 4.0
        self.lights = [(0, 0, 0)] * model.lights
        self.amplifier = False
        self.on_track: Callable[[Track | None], None] = lambda track: None

    def power_off(self) -> None:
        self.events.clear()
        self.overflowed = self.amplifier = False
        self.lights = [(0, 0, 0)] * self.model.lights
        self.on_track(None)

    def set_button(self, name: str, pressed: bool) -> None:
        if pressed == (name in self.held):
            return
        self.held ^= {name}
        if name in self.scanned:
            if len(self.events) < QUEUE_SIZE:
                self.events.append((self.scanned.index(name), pressed))
            else:
                self.overflowed = True

    def analog(self, pin: str) -> int:
        """A pin's 16-bit reading."""
        battery = self.model.battery
        if battery and pin == battery[0]:
            return min(65535, round(self.battery_volts / battery[1] / 3.3 * 65536))
        low, high, axis = ("LEFT", "RIGHT", 0) if pin == "JOYSTICK_X" else ("UP", "DOWN", 1)
        lean = (high in self.held) - (low in self.held) or self.tilt[axis]
        return 32768 + round(lean * 32767)
