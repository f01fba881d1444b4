"""Paints the window, and only when what it shows has changed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import pygame
from PIL import Image

from sim.simulator.display import Picture
from sim.simulator.window.frame import Size
from sim.simulator.window.key_bar import Hints, key_bar
from sim.simulator.window.keys_page import Listing
from sim.simulator.window.layout import Layout
from sim.simulator.window.pen import BLACK, DESK
from sim.simulator.window.skin import Part, Parts


@dataclass(frozen=True)
class Scene:
    """All that is shown, but for the board's picture."""

    size: Size
    bar: tuple[Hints, Hints, str]
    parts: Parts
    backlight: float
    listing: Listing | None  # which covers the rest


def _surface(image: Image.Image) -> pygame.Surface:
    return pygame.image.frombytes(image.tobytes(), image.size, "RGBA")


@lru_cache(64)
def _part(draw: Callable[..., Part], scale: int, *state: object) -> tuple[pygame.Surface, Size]:
    image, (x, y) = draw(scale, *state)
    return _surface(image), (x * scale, y * scale)


@lru_cache(4)
def _bar(size: Size, bar: tuple[Hints, Hints, str]) -> pygame.Surface:
    return _surface(key_bar(size, *bar))


class Painter:
    def __init__(self, window: pygame.Window, layout: Layout) -> None:
        self.scene: Scene | None = None  # the one last painted
        self._window = window
        self._layout = layout
        self._picture: Picture | None = None
        self._scale = 0
        window.set_icon(_part(layout.skin.button, 2, "A", False)[0])

    def paint(self, scene: Scene, picture: Picture) -> None:
        if scene == self.scene and (picture is self._picture or scene.listing):
            return
        surface, layout = self._window.get_surface(), self._layout
        if scene != self.scene:
            surface.fill(DESK if scene.parts else BLACK)
            if scene.listing:
                place = layout.listing
                surface.blit(_surface(scene.listing.draw(place.size)), place)
            else:
                self._paint_parts(surface, scene.parts)
            bar = _bar((scene.size[0], layout.bar_height), scene.bar)
            surface.blit(bar, (0, layout.above_bar[1]))
        if not scene.listing:
            self._paint_screen(surface, picture, scene.backlight)
        self.scene, self._picture = scene, picture
        self._window.flip()

    def _paint_parts(self, surface: pygame.Surface, parts: Parts) -> None:
        view, scale = self._layout.view, self._layout.scale
        if scale != self._scale:
            self._scale = scale
            _part.cache_clear()  # the body alone can take 20 MB
        for draw, state in parts:
            image, corner = _part(draw, scale, *state)
            surface.blit(image, view.move(corner))

    def _paint_screen(self, surface: pygame.Surface, picture: Picture, backlight: float) -> None:
        screen = pygame.Surface(picture.shape[1::-1], 0, surface)
        pygame.surfarray.blit_array(screen, picture.swapaxes(0, 1))
        level = round(255 * backlight**0.35)  # as the eye takes it
        screen.fill((level, level, level), special_flags=pygame.BLEND_RGB_MULT)
        place = self._layout.screen
        surface.blit(pygame.transform.scale(screen, place.size), place)
