"""SDL's defaults suit a game that owns the screen. These suit one window among others."""

import os
import time
from ctypes.util import find_library

import pygame

from sim.errors import UserError
from sim.simulator.window.quiet import quietly

TITLE = "Elemental Pocket"

# SDL reads its hints from the environment, where the player's own win.
HINTS = {
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",  # or KDE stops compositing the whole desktop
    "SDL_WINDOWS_DPI_SCALING": "1",  # or Windows stretches the picture, and blurs it
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",  # the first click on a drawn button counts
    "SDL_ACCELEROMETER_AS_JOYSTICK": "0",  # tilting a laptop is no move
    "SDL_APP_NAME": TITLE,  # in the volume mixer
}
_AWAKE_S = 120


def open_display() -> None:
    """With no display, SDL falls back on a driver that shows nothing, and never complains."""
    for name, value in HINTS.items():
        os.environ.setdefault(name, value)
    # The task bar's name for it. Importing pygame has set that to "-c".
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "elemental-pocket"  # which Wayland takes too
    # SDL prefers XWayland, which a scaled desktop blurs. On GNOME a title bar needs libdecor.
    if os.environ.get("WAYLAND_DISPLAY") and find_library("decor-0"):
        os.environ.setdefault("SDL_VIDEODRIVER", "wayland,x11")
    try:
        with quietly():
            pygame.display.init()
        unseen = pygame.display.get_driver() in ("offscreen", "dummy")
    except pygame.error:
        unseen = True
    if not pygame.display.get_init() or unseen and not os.environ.get("SDL_VIDEODRIVER"):
        raise UserError("there is no display to open a window on; use --headless to run without")
    pygame.key.stop_text_input()  # or an input method takes the letter keys


class Wakefulness:
    """A desktop does not see a game controller, and would blank the screen in mid-game."""

    def __init__(self) -> None:
        self._until: float | None = None

    def note_controller(self) -> None:
        self._until = time.monotonic() + _AWAKE_S
        pygame.display.set_allow_screensaver(False)

    def update(self) -> None:
        if self._until is not None and time.monotonic() > self._until:
            self._until = None
            pygame.display.set_allow_screensaver(True)
