"""The parts of a handheld. Each file in boards/ has a `build()` that returns its Board."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from analogio import AnalogIn
    from audiobusio import I2SOut
    from audioio import AudioOut
    from audiopwmio import PWMAudioOut
    from busdisplay import BusDisplay
    from digitalio import DigitalInOut
    from keypad import Keys, ShiftRegisterKeys

    class Lights(Protocol):
        def show(self, rgb: int, lit: int) -> None: ...


class NeoPixels:
    def __init__(self, pin: DigitalInOut, count: int) -> None:
        self._pin = pin
        self._pin.switch_to_output()
        self._count = count

    def show(self, rgb: int, lit: int) -> None:
        """Light, dimly, those whose bits are set in `lit`."""
        from neopixel_write import neopixel_write  # not every firmware has it

        red, green, blue = [value >> 4 for value in rgb.to_bytes(3, "big")]
        on, off = bytes((green, red, blue)), bytes(3)
        pixels = [on if lit >> place & 1 else off for place in range(self._count)]
        neopixel_write(self._pin, b"".join(pixels))


class Battery:
    def __init__(self, pin: AnalogIn, divider: int) -> None:
        """The pin has the cell's voltage divided by `divider`."""
        self._pin = pin
        self._full_scale_mv = 3300 * divider

    def millivolts(self) -> int:
        return self._pin.value * self._full_scale_mv >> 16


class Board:
    """`layout` names the button of each key number. What a board lacks is None.

    `names` are the marks on its Start and Select, if they have others. Where the layout has no
    Select, a long press of Start is Select. `audio` has one or two `channels`, or drives a `piezo`.
    """

    def __init__(
        self,
        display: BusDisplay,
        keys: Keys | ShiftRegisterKeys,
        layout: tuple[int, ...],
        stick: tuple[AnalogIn, AnalogIn] | None = None,
        audio: AudioOut | PWMAudioOut | I2SOut | None = None,
        amplifier: DigitalInOut | None = None,
        lights: Lights | None = None,
        battery: Battery | None = None,
        names: tuple[str, ...] = (),
        channels: int = 1,
        piezo: bool = False,
    ) -> None:
        self.display = display
        self.keys = keys
        self.layout = layout
        self.stick = stick
        self.audio = audio
        self.channels = channels
        self.piezo = piezo
        self.amplifier = amplifier
        self.lights = lights
        self.battery = battery
        self.names = names
        self.dims = True
        try:
            display.brightness = 1
        except RuntimeError:  # its backlight is wired on
            self.dims = False
