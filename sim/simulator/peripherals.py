"""The built-in modules through which board code reaches the hardware."""

from array import array
from collections.abc import Callable
from typing import Any

from sim.simulator.checks import Native, integer, within
from sim.simulator.hardware import Hardware, Track

Members = dict[str, Any]

_PINS = (
    "BUTTON_CLOCK",
    "BUTTON_OUT",
    "BUTTON_LATCH",
    "SPEAKER",
    "SPEAKER_ENABLE",
    "NEOPIXEL",
    "A6",
)
_STICK = ("JOYSTICK_X", "JOYSTICK_Y")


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


class Envelope(Native):
    def __init__(
        self, *, attack_time: float = 0.1, decay_time: float = 0.05, release_time: float = 0.2,
        attack_level: float = 1.0, sustain_level: float = 0.8,
    ) -> None:  # fmt: skip
        self._shape = (attack_time, decay_time, release_time, attack_level, sustain_level)
        if min(self._shape) < 0 or max(attack_level, sustain_level) > 1:
            raise ValueError("times must be >= 0, and levels 0-1")


class MidiTrack(Native):
    def __init__(
        self, buffer: bytes, tempo: int, *, sample_rate: int = 11025,
        waveform: "array[int] | None" = None, envelope: Envelope | None = None,
    ) -> None:  # fmt: skip
        if waveform is not None and memoryview(waveform).format != "h":
            raise ValueError("waveform must be array of type 'h'")
        wave = (-32768, 32767) if waveform is None else tuple(waveform)
        within(len(wave), 2, 16384, "waveform length")
        shape = envelope._shape if envelope else (0, 0, 0, 1, 1)
        self._track = Track(bytes(buffer), integer(tempo), wave, shape)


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

    return {"Event": Event, "ShiftRegisterKeys": ShiftRegisterKeys}


def peripheral_modules(hardware: Hardware, on_poll: Callable[[], None]) -> dict[str, Members]:
    """Each module's members, with every pin free."""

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
        def play(self, sample: MidiTrack) -> None:
            hardware.on_track(sample._track if hardware.amplifier else None)

        def stop(self) -> None:
            hardware.on_track(None)

    def neopixel_write(pin: DigitalInOut, data: bytes) -> None:
        colors = list(zip(data[1::3], data[0::3], data[2::3]))[:5]  # sent green first
        hardware.lights = colors + hardware.lights[len(colors) :]

    names = _PINS + _STICK if hardware.board == "pygamer" else _PINS
    return {
        "board": {"board_id": hardware.board, **{name: Pin(name) for name in names}},
        "keypad": _keypad(hardware, on_poll),
        "analogio": {"AnalogIn": AnalogIn},
        "digitalio": {"DigitalInOut": DigitalInOut},
        "audioio": {"AudioOut": AudioOut},
        "synthio": {"Envelope": Envelope, "MidiTrack": MidiTrack},
        "neopixel_write": {"neopixel_write": neopixel_write},
    }
