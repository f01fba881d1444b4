"""The window as the desktop sees it: its size, and whether it is maximised or full screen."""

import time
from math import ceil

import pygame

from sim.simulator.window.desktop import TITLE
from sim.simulator.window.preferences import Preferences

Size = tuple[int, int]

_TRIM = (16, 96)  # left for the window's border and title, and the desktop's panel
_SETTLED_S = 0.3


class Frame:
    """Keeps `preferences` up to date with what is done to the window.

    The desktop and the preferences count in points. To all else, sizes are in the display's pixels.
    """

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._display = 0
        self._changed_at: float | None = None
        self._is_returning = False  # to the state that is remembered
        self.is_minimised = False
        self.window = pygame.Window(TITLE, resizable=True, hidden=True, allow_high_dpi=True)

    @property
    def size(self) -> Size:
        return self.window.get_surface().size

    @property
    def density(self) -> float:
        """Pixels to a point. Desktops scale in steps of 5% or more."""
        return round(20 * self.size[0] / self.window.size[0]) / 20

    def in_pixels(self, points: Size) -> Size:
        return round(points[0] * self.density), round(points[1] * self.density)

    def in_points(self, pixels: Size) -> Size:
        return ceil(pixels[0] / self.density), ceil(pixels[1] / self.density)

    @property
    def room(self) -> Size:
        """The largest size that stays on the desktop."""
        desktops = pygame.display.get_desktop_sizes()
        width, height = desktops[min(self._display, len(desktops) - 1)]
        return self.in_pixels((width - _TRIM[0], height - _TRIM[1]))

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
        room = self.in_points(self.room)
        width, height = map(min, map(max, self.in_points(size), self.window.minimum_size), room)
        self.window.size = self._preferences.width, self._preferences.height = width, height
        self._centre()

    def toggle_full_screen(self) -> None:
        self._preferences.full_screen ^= True
        pygame.mouse.set_visible(True)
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
            case pygame.WINDOWMINIMIZED:
                self.is_minimised = True
            case pygame.WINDOWEXPOSED | pygame.WINDOWFOCUSGAINED:
                self.is_minimised = False
            case pygame.WINDOWMAXIMIZED | pygame.WINDOWRESTORED:
                self.is_minimised = False
                if not (self._preferences.full_screen or self._is_returning):
                    self._preferences.maximised = event.type == pygame.WINDOWMAXIMIZED
            case pygame.WINDOWDISPLAYCHANGED:
                self._display = event.display_index
            case pygame.KEYDOWN | pygame.MOUSEMOTION:  # in full screen it has nowhere else to lie
                is_playing = event.type == pygame.KEYDOWN and self._preferences.full_screen
                pygame.mouse.set_visible(not is_playing)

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
