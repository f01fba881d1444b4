"""What is outside the processor: buttons, stick, lights, battery and speaker."""

from array import array
from collections import deque
from collections.abc import Callable, Sequence

from sim.micro.standins.synth import Playback
from sim.simulator.models import Model

QUEUE_SIZE = 64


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
        self.ears = 0  # how many of the audio's channels are driven
        self.playback: Playback | None = None
        self.on_sound: Callable[[array[int], int], None] | None = None  # a block, and its rate

    def power_off(self) -> None:
        self.events.clear()
        self.overflowed = self.amplifier = False
        self.lights = [(0, 0, 0)] * self.model.lights
        self.playback = None

    def sound_until(self, seconds: float) -> None:
        if self.playback:
            self.playback.run_to(seconds, self.on_sound)

    def refill(self) -> None:
        if self.playback:
            self.playback.refill(self.on_sound)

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
