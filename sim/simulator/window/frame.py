"""The window as the desktop sees it: its size, and whether it is maximised or full screen."""

import os
import time

import pygame

from sim.errors import UserError
from sim.simulator.window.preferences import Preferences
from sim.simulator.window.quiet import quietly

Size = tuple[int, int]

_TRIM = (16, 96)  # left for the window's border and title, and the desktop's panel
_SETTLED_S = 0.3


def open_display() -> None:
    """With no display, SDL falls back on a driver that shows nothing, and never complains."""
    try:
        with quietly():
            pygame.display.init()
        unseen = pygame.display.get_driver() in ("offscreen", "dummy")
    except pygame.error:
        unseen = True
    if not pygame.display.get_init() or unseen and not os.environ.get("SDL_VIDEODRIVER"):
        raise UserError("there is no display to open a window on; use --headless to run without")


class Frame:
    """Keeps `preferences` up to date with what is done to the window."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._display = 0
        self._changed_at: float | None = None
        self._is_returning = False  # to the state that is remembered
        self.window = pygame.Window("Elemental Pocket", resizable=True, hidden=True)

    @property
    def room(self) -> Size:
        """The largest size that stays on the desktop."""
        desktops = pygame.display.get_desktop_sizes()
        width, height = desktops[min(self._display, len(desktops) - 1)]
        return width - _TRIM[0], height - _TRIM[1]

    @property
    def is_filling(self) -> bool:
        return self._preferences.maximised or self._preferences.full_screen

    def show(self) -> None:
        self.window.show()
        self._centre()  # again, now that it has a border
        self._changed_at = time.monotonic()
        self._is_returning = True

    def resize(self, size: Size) -> None:
        """It is centred too, or it would grow over the desktop's edge."""
        width, height = map(min, map(max, size, self.window.minimum_size), self.room)
        self.window.size = self._preferences.width, self._preferences.height = width, height
        self._centre()

    def toggle_full_screen(self) -> None:
        self._preferences.full_screen ^= True
        if self._preferences.full_screen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
            self.window.restore()  # SDL may still take it to be maximised
            self._changed_at = time.monotonic()
            self._is_returning = True

    def handle(self, event: pygame.event.Event) -> None:
        match event.type:
            case pygame.WINDOWSIZECHANGED:
                self._changed_at = time.monotonic()
            case pygame.WINDOWMAXIMIZED | pygame.WINDOWRESTORED:
                if not (self._preferences.full_screen or self._is_returning):
                    self._preferences.maximised = event.type == pygame.WINDOWMAXIMIZED
            case pygame.WINDOWDISPLAYCHANGED:
                self._display = event.display_index

    def settle(self, closing: bool = False) -> None:
        """Act once changes have stopped: a window manager tells of them late, and in any order."""
        if not self._changed_at or not closing and time.monotonic() < self._changed_at + _SETTLED_S:
            return
        self._changed_at = None
        preferences = self._preferences
        if self._is_returning:
            self._is_returning = False
            if preferences.full_screen:
                self.window.set_fullscreen(desktop=True)
            elif preferences.maximised:
                self.window.maximize()
        elif not self.is_filling:
            preferences.width, preferences.height = self.window.size

    def _centre(self) -> None:
        self.window.position = pygame.WINDOWPOS_CENTERED | self._display
