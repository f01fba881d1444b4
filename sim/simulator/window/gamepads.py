"""Turns the events of game controllers and of plain joysticks into sources, pressed or let go."""

from collections.abc import Iterator

import pygame
from pygame._sdl2 import controller

_PUSHED, _RELEASED = 0.58, 0.37  # of an axis's travel
_FULL_TRAVEL = 32768
_WAYS = {"LEFT": (0, -1), "RIGHT": (0, 1), "DOWN": (1, -1), "UP": (1, 1)}  # of a hat


def _names(prefix: str) -> dict[int, str]:
    found = vars(pygame).items()
    return {code: name.removeprefix(prefix) for name, code in found if name.startswith(prefix)}


_BUTTONS, _AXES = _names("CONTROLLER_BUTTON_"), _names("CONTROLLER_AXIS_")

Change = tuple[str, bool]


class Gamepads:
    def __init__(self) -> None:
        self.news = ""  # for the player, of what was last plugged in
        # A device that is not kept sends no events.
        self._mapped: list[controller.Controller] = []
        self._plain: dict[int, pygame.joystick.JoystickType] = {}
        self._resting: dict[tuple[int, int], float] = {}
        self._pushed: set[str] = set()
        pygame.joystick.init()
        controller.init()

    @property
    def has_plain(self) -> bool:
        return bool(self._plain)

    def changes(self, event: pygame.event.Event) -> Iterator[Change]:
        is_plain = getattr(event, "instance_id", None) in self._plain  # the mapped send both kinds
        match event.type:
            case pygame.JOYDEVICEADDED:
                self._open(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                self._plain.pop(event.instance_id, None)
                self._pushed.clear()
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                name = _BUTTONS.get(event.button, event.button)
                yield f"pad {name}", event.type == pygame.CONTROLLERBUTTONDOWN
            case pygame.CONTROLLERAXISMOTION:
                yield from self._lean(f"stick {_AXES[event.axis]}", event.value / _FULL_TRAVEL)
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP if is_plain:
                yield f"button {event.button}", event.type == pygame.JOYBUTTONDOWN
            case pygame.JOYHATMOTION if is_plain:
                for way, (axis, sign) in _WAYS.items():
                    yield from self._set(f"hat {way}", event.value[axis] == sign)
            case pygame.JOYAXISMOTION if is_plain:
                # SDL first reports where an axis rests. A trigger rests at one end.
                rest = self._resting.setdefault((event.instance_id, event.axis), event.value)
                is_resting = abs(rest) > _PUSHED and rest * event.value > 0
                yield from self._lean(f"axis {event.axis}", 0 if is_resting else event.value)

    def _open(self, index: int) -> None:
        try:
            if controller.is_controller(index):
                self._mapped.append(controller.Controller(index))
                return
            joystick = pygame.joystick.Joystick(index)
        except pygame.error as error:
            self.news = f"Cannot open a controller: {error}"
            return
        self._plain[joystick.get_instance_id()] = joystick
        self.news = f"F1 sets the buttons of the unknown controller {joystick.get_name()}"

    def _lean(self, axis: str, value: float) -> Iterator[Change]:
        for source, lean in ((axis + "-", -value), (axis + "+", value)):
            yield from self._set(source, lean > (_RELEASED if source in self._pushed else _PUSHED))

    def _set(self, source: str, pushed: bool) -> Iterator[Change]:
        if pushed != (source in self._pushed):
            self._pushed ^= {source}
            yield source, pushed
