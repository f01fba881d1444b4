"""The built-in modules through which board code reaches the hardware."""

from collections.abc import Callable, Sequence
from typing import Any

from sim.micro.standins.synth import LFO, Note, Playback, Synthesizer
from sim.simulator.checks import Native, within
from sim.simulator.clock import Clock
from sim.simulator.hardware import Hardware

Members = dict[str, Any]

_LED_PINS = ("LED_R", "LED_G", "LED_B")


class Pin:
    def __init__(self, name: str) -> None:
        self.name = name
        self.in_use = False


class _PinUser(Native):
    def __init__(self, *pins: Pin) -> None:
        for pin in pins:
            if not isinstance(pin, Pin):
                raise TypeError(f"pin must be of type Pin, not {type(pin).__name__}")
            if pin.in_use:
                raise ValueError(f"{pin.name} in use")
            pin.in_use = True
        self._pins = pins

    def deinit(self) -> None:
        for pin in self._pins:
            pin.in_use = False
        self._pins = ()


class Event(Native):
    key_number = 0
    pressed = True


def _keypad(hardware: Hardware, on_poll: Callable[[], None]) -> Members:
    class EventQueue(Native):
        @property
        def overflowed(self) -> bool:
            return hardware.overflowed

        def get_into(self, event: Event) -> bool:
            on_poll()
            if not hardware.events:
                return False
            event.key_number, event.pressed = hardware.events.popleft()
            return True

        def clear(self) -> None:
            hardware.events.clear()
            hardware.overflowed = False

    class ShiftRegisterKeys(_PinUser):
        events = EventQueue()

        def __init__(
            self, *, clock: Pin, data: Pin, latch: Pin, key_count: int,
            value_when_pressed: bool, interval: float = 0.02,
        ) -> None:  # fmt: skip
            super().__init__(clock, data, latch)
            hardware.scanned = hardware.model.shift_register[:key_count]

    class Keys(_PinUser):
        events = EventQueue()

        def __init__(
            self, pins: Sequence[Pin], *, value_when_pressed: bool, pull: bool = True,
            interval: float = 0.02,
        ) -> None:  # fmt: skip
            super().__init__(*pins)
            works = pull and not value_when_pressed  # the switches only ground their pins
            hardware.scanned = [hardware.model.switches.get(pin.name) for pin in pins if works]

    return {"Event": Event, "Keys": Keys, "ShiftRegisterKeys": ShiftRegisterKeys}


def peripheral_modules(
    hardware: Hardware, clock: Clock, on_poll: Callable[[], None]
) -> dict[str, Members]:
    """Each module's members, with every pin free."""
    model = hardware.model

    class AnalogIn(_PinUser):
        @property
        def value(self) -> int:
            return hardware.analog(self._pins[0].name)

    class DigitalInOut(_PinUser):
        _output = _level = False

        @property
        def value(self) -> bool:
            return self._level

        @value.setter
        def value(self, level: bool) -> None:
            if not self._output:
                raise AttributeError("Cannot set value when direction is input.")
            self._level = bool(level)
            if self._pins[0].name == "SPEAKER_ENABLE":
                hardware.amplifier = self._level

        def switch_to_output(self, value: bool = False) -> None:
            self._output = True
            self.value = value

    class AudioOut(_PinUser):
        def __init__(self, left_channel: Pin, *, right_channel: Pin | None = None) -> None:
            super().__init__(*filter(None, (left_channel, right_channel)))

        def play(self, sample: Synthesizer) -> None:
            hardware.ears = min(len(self._pins), sample.channel_count)
            hardware.playback = Playback(sample, clock.seconds())

        def stop(self) -> None:
            hardware.playback = None

    class PWMOut(_PinUser):
        def __init__(self, pin: Pin, *, frequency: int = 500) -> None:
            super().__init__(pin)
            if model.fixed_pwm.get(pin.name, frequency) != frequency:
                raise ValueError("Invalid frequency")
            self._duty = 0

        @property
        def duty_cycle(self) -> int:
            return self._duty

        @duty_cycle.setter
        def duty_cycle(self, duty: int) -> None:
            self._duty = within(duty, 0, 65535, "duty_cycle")
            name = self._pins[0].name
            if name in _LED_PINS:
                levels = dict(zip(_LED_PINS, hardware.lights[0])) | {name: duty >> 8}
                red, green, blue = levels.values()
                hardware.lights = [(red, green, blue)]

    def neopixel_write(pin: DigitalInOut, data: bytes) -> None:
        colors = list(zip(data[1::3], data[0::3], data[2::3]))[: model.lights]  # sent green first
        hardware.lights = colors + hardware.lights[len(colors) :]

    modules: dict[str, Members] = {
        "board": {"board_id": model.board_id, **{name: Pin(name) for name in model.pins}},
        "keypad": _keypad(hardware, on_poll),
        "analogio": {"AnalogIn": AnalogIn},
        "digitalio": {"DigitalInOut": DigitalInOut},
        "audioio": {"AudioOut": AudioOut},
        "audiopwmio": {"PWMAudioOut": AudioOut},
        "pwmio": {"PWMOut": PWMOut},
        "synthio": {"LFO": LFO, "Note": Note, "Synthesizer": Synthesizer},
        "neopixel_write": {"neopixel_write": neopixel_write},
    }
    return {name: members for name, members in modules.items() if name not in model.lacks}
