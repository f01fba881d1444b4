"""What a PyGamer and a PyBadge have alike, and needs no answer from outside."""

from os import listdir, stat  # noqa: F401

A1 = A6 = BUTTON_CLOCK = BUTTON_LATCH = BUTTON_OUT = NEOPIXEL = SPEAKER = SPEAKER_ENABLE = None
annotations = None  # of __future__


def ignore(*args: object, **kwargs: object) -> None:
    pass


remount = neopixel_write = ignore


class DigitalInOut:
    def __init__(self, pin: object) -> None:
        self.value = 40000  # read as an AnalogIn, a full battery

    switch_to_output = ignore


def AnalogIn(pin: "DigitalInOut | None") -> DigitalInOut:  # noqa: N802
    """A pin whose level changes is its own input."""
    return pin or DigitalInOut(None)


class runtime:  # noqa: N801
    usb_connected = False


class Event:
    key_number = 0
    pressed = False


class KeyQueue:
    """A ShiftRegisterKeys that is its own queue of events, but for `get_into`."""

    overflowed = False

    def __init__(self, **kwargs: object) -> None:
        self.events = self
