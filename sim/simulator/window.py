"""The window: shows a live board inside the picture of a handheld."""

import os
import time
from collections.abc import Callable
from functools import lru_cache
from itertools import count
from pathlib import Path

import pygame
from PIL import Image

from sim.errors import UserError
from sim.simulator import skin
from sim.simulator.controls import Controls
from sim.simulator.display import HEIGHT, WIDTH, Picture
from sim.simulator.live import Live
from sim.simulator.loudspeaker import Loudspeaker
from sim.simulator.pictures import LARGEST_SCALE, enlarge
from sim.simulator.quiet import quietly

_DESKTOP_SHARE = 0.85
_MESSAGE_S = 3
_RESIZE = {pygame.K_PLUS: 1, pygame.K_EQUALS: 1, pygame.K_KP_PLUS: 1}
_RESIZE |= {pygame.K_MINUS: -1, pygame.K_KP_MINUS: -1}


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


def fitting_scale(desktop: tuple[int, int]) -> int:
    return max(1, min(int(room * _DESKTOP_SHARE / size) for room, size in zip(desktop, skin.SIZE)))


@lru_cache(64)
def _part(
    draw: Callable[..., skin.Part], scale: int, *state: object
) -> tuple[pygame.Surface, tuple[int, int]]:
    image, (x, y) = draw(scale, *state)
    return pygame.image.frombytes(image.tobytes(), image.size, "RGBA"), (x * scale, y * scale)


class Window:
    def __init__(self, board: Live, scale: int | None = None) -> None:
        """`open_display` comes first."""
        self.board = board
        self.is_open = True
        self.loudspeaker = Loudspeaker()
        self._controls = Controls(
            board.set_button, lambda at: skin.button_at(at[0] / self.scale, at[1] / self.scale)
        )
        self._message = ("", 0.0)  # and until when
        self._shown: tuple[object, Picture | None] = (None, None)
        board.hardware.on_track = self.loudspeaker.play
        pygame.display.set_caption("Elemental Pocket")
        pygame.display.set_icon(_part(skin.button, 2, "A", False)[0])
        self._resize(scale or fitting_scale(pygame.display.get_desktop_sizes()[0]))

    def run(self) -> None:
        clock = pygame.time.Clock()
        while self.is_open:
            self.update()
            clock.tick(60)

    def update(self) -> None:
        for event in pygame.event.get():
            self._controls.handle(event)
            if event.type == pygame.QUIT:
                self.is_open = False
            elif event.type == pygame.KEYDOWN:
                self._command(event.key, event.mod)
            elif event.type == pygame.WINDOWEXPOSED:
                self._shown = (None, None)
        self._draw()

    def _command(self, key: int, modifiers: int) -> None:
        if key == pygame.K_q and modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META):
            self.is_open = False
        elif key == pygame.K_F2:
            self.board.storage.usb_connected = self.board.storage.pc == "unplugged"
        elif key == pygame.K_F5:
            self.board.restart()
        elif key == pygame.K_F12:
            self._message = (self._screenshot(), time.monotonic() + _MESSAGE_S)
        elif key in _RESIZE:
            self._resize(min(LARGEST_SCALE, max(1, self.scale + _RESIZE[key])))

    def _resize(self, scale: int) -> None:
        self.scale = scale
        self.surface = pygame.display.set_mode((skin.SIZE[0] * scale, skin.SIZE[1] * scale))
        self._shown = (None, None)

    def _screenshot(self) -> str:
        """Save the screen in the current folder, and say how that went."""
        paths = (Path(f"pocket-{number:03}.png") for number in count(1))
        try:
            path = next(path for path in paths if not path.exists())
            enlarge(Image.fromarray(self.board.frame), self.scale).save(path)
        except OSError as error:
            return f"Cannot save a screenshot in this folder: {error.strerror}"
        print(f"Saved {path.resolve()}", flush=True)
        return f"Saved {path}"

    def _draw(self) -> None:
        board, held, scale = self.board, self._controls.held, self.scale
        plugged = board.storage.pc != "unplugged"
        message = self._message[0] if time.monotonic() < self._message[1] else ""
        parts = skin.parts(board.hardware, held, plugged, message)
        frame, look = board.frame, (parts, board.display.brightness)
        shown_look, shown_frame = self._shown
        self._shown = (look, frame)
        if look != shown_look:
            self.surface.blits([_part(draw, scale, *state) for draw, state in parts])
            self._draw_screen(frame)
            pygame.display.flip()
        elif frame is not shown_frame:
            pygame.display.update(self._draw_screen(frame))

    def _draw_screen(self, frame: Picture) -> pygame.Rect:
        screen = pygame.image.frombytes(frame.tobytes(), (WIDTH, HEIGHT), "RGB").convert()
        level = round(255 * self.board.display.brightness**0.35)  # as the eye takes a backlight
        screen.fill((level, level, level), special_flags=pygame.BLEND_RGB_MULT)
        corner = (skin.SCREEN[0] * self.scale, skin.SCREEN[1] * self.scale)
        return self.surface.blit(pygame.transform.scale_by(screen, self.scale), corner)
