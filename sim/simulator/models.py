"""The handhelds that can be simulated: how each is wired, and what its firmware has."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from sim.storage.chip import RP2040, SAMD51, Chip


@dataclass(frozen=True)
class Model:
    """Pins go by their names in the `board` module. The defaults are a bare board's."""

    board_id: str
    screen: tuple[int, int]
    chip: Chip
    switches: Mapping[str, str] = field(default_factory=dict)  # the button that grounds each pin
    shift_register: tuple[str, ...] = ()  # the button of each bit
    stick: bool = False
    battery: tuple[str, int] | None = None  # the pin, and what the voltage is divided by
    lights: int = 0
    dims: bool = False
    other_pins: tuple[str, ...] = ()
    fixed_pwm: Mapping[str, int] = field(default_factory=dict)  # frequencies that are imposed
    lacks: tuple[str, ...] = ()  # modules
    marks: Mapping[str, str] = field(default_factory=dict)  # on buttons that have other names

    @property
    def pins(self) -> list[str]:
        pins = [*self.switches, *self.other_pins]
        pins += ["BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH"] * bool(self.shift_register)
        pins += ["JOYSTICK_X", "JOYSTICK_Y"] * self.stick
        return [*pins, self.battery[0]] if self.battery else pins

    def has(self, button: str) -> bool:
        """Whether a switch is this button. The directions of a stick are not."""
        return button in self.shift_register or button in self.switches.values()


# In the order of a PyBadge's shift register.
BUTTONS = ("B", "A", "START", "SELECT", "RIGHT", "DOWN", "UP", "LEFT")


def _adafruit(board_id: str, stick: bool) -> Model:
    return Model(
        board_id,
        (160, 128),
        SAMD51,
        shift_register=BUTTONS[:4] if stick else BUTTONS,
        stick=stick,
        battery=("A6", 2),
        lights=5,
        dims=True,
        other_pins=("SPEAKER", "A1", "SPEAKER_ENABLE", "NEOPIXEL"),
        lacks=("audiopwmio",),
    )


_PICOSYSTEM_MARKS = {"START": "X", "SELECT": "Y"}

MODELS = {
    "pygamer": _adafruit("pygamer", stick=True),
    "pybadge": _adafruit("pybadge", stick=False),
    "picosystem": Model(
        "pimoroni_picosystem",
        (240, 240),
        RP2040,
        switches={f"SW_{_PICOSYSTEM_MARKS.get(name, name)}": name for name in BUTTONS},
        battery=("BAT_SENSE", 3),
        lights=1,
        dims=True,
        other_pins=("AUDIO", "LED_R", "LED_G", "LED_B"),
        fixed_pwm={"LED_G": 50_000},  # it shares a timer with the backlight
        lacks=("audioio",),
        marks=_PICOSYSTEM_MARKS,
    ),
}
