"""The parts of a handheld. Each file in boards/ has a `build()` that returns its Board."""

from __future__ import annotations

from analogio import AnalogIn
from digitalio import DigitalInOut
from neopixel_write import neopixel_write

TYPE_CHECKING = False
if TYPE_CHECKING:
    from audioio import AudioOut
    from busdisplay import BusDisplay
    from keypad import Keys, ShiftRegisterKeys
    from microcontroller import Pin


class NeoPixels:
    def __init__(self, pin: Pin, count: int) -> None:
        self._pin = DigitalInOut(pin)
        self._pin.switch_to_output()
        self._count = count

    def show(self, rgb: int, lit: int) -> None:
        """Light, dimly, those whose bits are set in `lit`."""
        red, green, blue = (value >> 4 for value in rgb.to_bytes(3, "big"))
        on, off = bytes((green, red, blue)), bytes(3)
        pixels = [on if lit >> place & 1 else off for place in range(self._count)]
        neopixel_write(self._pin, b"".join(pixels))


class Battery:
    def __init__(self, pin: Pin, divider: int) -> None:
        """The pin has the cell's voltage divided by `divider`."""
        self._pin = AnalogIn(pin)
        self._full_scale_mv = 3300 * divider

    def millivolts(self) -> int:
        return self._pin.value * self._full_scale_mv >> 16


class Board:
    """`layout` names the button of each key number. What a board lacks is None."""

    def __init__(
        self,
        display: BusDisplay,
        keys: Keys | ShiftRegisterKeys,
        layout: tuple[int, ...],
        stick: tuple[AnalogIn, AnalogIn] | None = None,
        audio: AudioOut | None = None,
        amplifier: DigitalInOut | None = None,
        lights: NeoPixels | None = None,
        battery: Battery | None = None,
    ) -> None:
        self.display = display
        self.keys = keys
        self.layout = layout
        self.stick = stick
        self.audio = audio
        self.amplifier = amplifier
        self.lights = lights
        self.battery = battery
