"""Where things are in the window, and the sizes at which they fit it."""

import pygame

from sim.simulator.models import Model
from sim.simulator.window import key_bar
from sim.simulator.window.frame import Frame, Size
from sim.simulator.window.keys_page import Listing
from sim.simulator.window.preferences import Preferences
from sim.simulator.window.skin import SCREEN, Skin

_FIRST_SHARE = 0.9  # of the desktop's room


class Layout:
    def __init__(self, model: Model, frame: Frame, preferences: Preferences) -> None:
        self.skin = Skin(model)
        self._screen = model.screen
        self._frame = frame
        self._preferences = preferences
        self._set_minimum()

    @property
    def scale(self) -> int:
        return self._scale_within(self._frame.size)

    @property
    def largest_scale(self) -> int:
        return self._scale_within(self._frame.room)

    @property
    def first_scale(self) -> int:
        width, height = (int(room * _FIRST_SHARE) for room in self._frame.room)
        return self._scale_within((width, height))

    @property
    def bar_height(self) -> int:
        return round(key_bar.HEIGHT * self._frame.density)

    @property
    def above_bar(self) -> Size:
        width, height = self._frame.size
        return width, max(1, height - self.bar_height)

    @property
    def view(self) -> pygame.Rect:
        """The handheld, or the screen alone."""
        width, height = self._view_size
        return self._centred((width * self.scale, height * self.scale))

    @property
    def screen(self) -> pygame.Rect:
        x, y = SCREEN if self._preferences.handheld else (0, 0)
        place = pygame.Rect([self.scale * length for length in (x, y, *self._screen)])
        return place.move(self.view.topleft)

    @property
    def listing(self) -> pygame.Rect:
        return self._centred(Listing.size_within(self.above_bar, self._frame.density))

    def _centred(self, size: Size) -> pygame.Rect:
        width, height = self.above_bar
        return pygame.Rect((width - size[0]) // 2, (height - size[1]) // 2, *size)

    def button_at(self, at: Size) -> str | None:
        """`at` is the mouse's place, in points."""
        if not self._preferences.handheld:
            return None
        view, (x, y) = self.view, self._frame.in_pixels(at)
        return self.skin.button_at((x - view.x) / self.scale, (y - view.y) / self.scale)

    def set_scale(self, scale: int) -> None:
        scale = max(1, min(scale, self.largest_scale))
        width, height = self._view_size
        self._frame.resize((width * scale, height * scale + self.bar_height))

    def change_view(self) -> None:
        """A plain window keeps about its height, and takes the new view's shape."""
        height = self.above_bar[1]
        self._preferences.handheld ^= True
        self._set_minimum()
        if not self._frame.is_filling:
            self.set_scale(round(height / self._view_size[1]))

    @property
    def _view_size(self) -> Size:
        return self.skin.size if self._preferences.handheld else self._screen

    def _scale_within(self, size: Size) -> int:
        width, height = self._view_size
        return max(1, min(size[0] // width, (size[1] - self.bar_height) // height))

    def _set_minimum(self) -> None:
        width, height = self._view_size
        self._frame.window.minimum_size = max(width, key_bar.NARROWEST), height + key_bar.HEIGHT
