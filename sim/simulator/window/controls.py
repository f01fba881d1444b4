"""Turns keyboard, game controller and mouse into the handheld's buttons."""

from collections.abc import Callable

import pygame

from sim.simulator.window import keyboard
from sim.simulator.window.bindings import Bindings, button_of

_SHORTCUT = pygame.KMOD_ALT | pygame.KMOD_CTRL | pygame.KMOD_META  # Alt+Tab is no hint


class Controls:
    def __init__(
        self,
        bindings: Bindings,
        on_change: Callable[[str, bool], None],
        button_at: Callable[[tuple[int, int]], str | None],
    ) -> None:
        self._bindings = bindings
        self._on_change = on_change
        self._button_at = button_at
        self._holding: dict[str, str] = {}  # the button that each source holds down

    @property
    def held(self) -> frozenset[str]:
        return frozenset(self._holding.values())

    def handle(self, event: pygame.event.Event) -> None:
        match event.type:
            case pygame.KEYDOWN if not event.mod & _SHORTCUT:
                # Where a key's place does nothing, its letter counts: Z on a German keyboard.
                source, letter = f"key {keyboard.position(event)}", f"key {keyboard.legend(event)}"
                bindings = self._bindings
                self._hold(source, button_of(bindings, source) or button_of(bindings, letter))
            case pygame.KEYUP:
                self._hold(f"key {keyboard.position(event)}", None)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._hold("mouse", self._button_at(event.pos))
            case pygame.MOUSEBUTTONUP:
                self._hold("mouse", None)
            case pygame.JOYDEVICEREMOVED | pygame.WINDOWFOCUSLOST:
                self.release_all()

    def set_source(self, source: str, pressed: bool) -> None:
        self._hold(source, button_of(self._bindings, source) if pressed else None)

    def release_all(self) -> None:
        for source in list(self._holding):
            self._hold(source, None)

    def _hold(self, source: str, button: str | None) -> None:
        before = self.held
        self._holding.pop(source, None)
        if button:
            self._holding[source] = button
        for name in before - self.held:
            self._on_change(name, False)
        for name in self.held - before:
            self._on_change(name, True)
