"""Turns keyboard, game controller and mouse into the handheld's buttons."""

from collections.abc import Callable, Hashable

import pygame
from pygame._sdl2 import controller

_KEYS = {
    pygame.K_UP: "UP",
    pygame.K_DOWN: "DOWN",
    pygame.K_LEFT: "LEFT",
    pygame.K_RIGHT: "RIGHT",
    **dict.fromkeys((pygame.K_x, pygame.K_a, pygame.K_SPACE), "A"),
    **dict.fromkeys((pygame.K_z, pygame.K_b, pygame.K_BACKSPACE, pygame.K_ESCAPE), "B"),
    **dict.fromkeys((pygame.K_RETURN, pygame.K_KP_ENTER), "START"),
    **dict.fromkeys((pygame.K_TAB, pygame.K_RSHIFT), "SELECT"),
}
_PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "UP",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "DOWN",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "LEFT",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "RIGHT",
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_START: "START",
    pygame.CONTROLLER_BUTTON_BACK: "SELECT",
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("LEFT", "RIGHT"),
    pygame.CONTROLLER_AXIS_LEFTY: ("UP", "DOWN"),
}
_PUSHED, _RELEASED = 19000, 12000  # of an axis's 32,768


class Controls:
    def __init__(
        self,
        on_change: Callable[[str, bool], None],
        button_at: Callable[[tuple[int, int]], str | None],
    ) -> None:
        self._on_change = on_change
        self._button_at = button_at
        self._holding: dict[Hashable, str] = {}  # the button that each key or stick holds down
        self._pads: list[controller.Controller] = []  # one that is not kept sends no events
        controller.init()

    @property
    def held(self) -> frozenset[str]:
        return frozenset(self._holding.values())

    def handle(self, event: pygame.event.Event) -> None:
        match event.type:
            case pygame.KEYDOWN if not event.mod & pygame.KMOD_ALT:  # Alt+Tab is no hint
                self._hold(("key", event.key), _KEYS.get(event.key))
            case pygame.KEYUP:
                self._hold(("key", event.key), None)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._hold("mouse", self._button_at(event.pos))
            case pygame.MOUSEBUTTONUP:
                self._hold("mouse", None)
            case pygame.CONTROLLERBUTTONDOWN:
                self._hold(("pad", event.button), _PAD_BUTTONS.get(event.button))
            case pygame.CONTROLLERBUTTONUP:
                self._hold(("pad", event.button), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                source = ("axis", event.axis)
                pushed = abs(event.value) > (_RELEASED if source in self._holding else _PUSHED)
                self._hold(source, _AXES[event.axis][event.value > 0] if pushed else None)
            case pygame.CONTROLLERDEVICEADDED if controller.is_controller(event.device_index):
                self._pads.append(controller.Controller(event.device_index))
            case pygame.CONTROLLERDEVICEREMOVED | pygame.WINDOWFOCUSLOST:
                for held in list(self._holding):
                    self._hold(held, None)

    def _hold(self, source: Hashable, button: str | None) -> None:
        before = self.held
        self._holding.pop(source, None)
        if button:
            self._holding[source] = button
        for name in before - self.held:
            self._on_change(name, False)
        for name in self.held - before:
            self._on_change(name, True)
