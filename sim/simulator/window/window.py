"""The window: shows a live board, alone or inside the picture of its handheld."""

import sys
import time
from copy import deepcopy
from itertools import count
from pathlib import Path

import pygame
from PIL import Image

from sim.errors import explain
from sim.simulator.live import Live
from sim.simulator.pictures import enlarge
from sim.simulator.window import keyboard
from sim.simulator.window.controls import Controls
from sim.simulator.window.desktop import Wakefulness
from sim.simulator.window.frame import Frame
from sim.simulator.window.gamepads import Gamepads
from sim.simulator.window.hints import button_hints, button_titles, command_hints, power_hints
from sim.simulator.window.keys_page import KeysPage
from sim.simulator.window.layout import Layout
from sim.simulator.window.loudspeaker import Loudspeaker
from sim.simulator.window.painter import Painter, Scene
from sim.simulator.window.preferences import Preferences

_MESSAGE_S = 5
_RESIZE = {"+": 1, "=": 1, "KP_PLUS": 1, "-": -1, "KP_MINUS": -1}


class Window:
    def __init__(self, board: Live, folder: Path, scale: int | None = None) -> None:
        """`open_display` comes first. The window's preferences are kept in `folder`."""
        self.board = board
        self.is_open = True
        self.preferences = preferences = Preferences.load(folder)
        self.loudspeaker = Loudspeaker()
        self.frame = Frame(preferences)
        self.layout = Layout(board.model, self.frame, preferences)
        self.painter = Painter(self.frame.window, self.layout)
        self._page = KeysPage(preferences.bindings, button_titles(board.model))
        self._folder = folder
        self._saved = deepcopy(preferences)
        self._gamepads = Gamepads()
        self._wakefulness = Wakefulness()
        self._controls = Controls(preferences.bindings, board.set_button, self.layout.button_at)
        self._message = ("", 0.0)  # and until when
        board.hardware.on_sound = self.loudspeaker.hear
        if scale:
            preferences.maximised = preferences.full_screen = False
        if preferences.width and preferences.height and not scale:
            self.frame.resize(self.frame.in_pixels((preferences.width, preferences.height)))
        else:
            asked = round((scale or 0) * self.frame.density)
            self.layout.set_scale(asked or self.layout.first_scale)
        self.frame.show()

    def run(self) -> None:
        clock = pygame.time.Clock()
        while self.is_open:
            self.update()
            clock.tick(5 if self.frame.is_minimised else 60)

    def update(self) -> None:
        for event in pygame.event.get():
            self._handle(event)
        if self._gamepads.news:
            self._tell(self._gamepads.news)
            print(self._gamepads.news, file=sys.stderr)
            self._gamepads.news = ""
        self.frame.settle(closing=not self.is_open)
        self._remember()
        self._wakefulness.update()
        self.loudspeaker.update()
        if not self.frame.is_minimised:
            self.painter.paint(self._scene(), self.board.frame)

    def _handle(self, event: pygame.event.Event) -> None:
        page = self._page
        is_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        self.frame.handle(event)
        for source, pressed in self._gamepads.changes(event):
            self._wakefulness.note_controller()
            if not page.is_open:
                self._controls.set_source(source, pressed)
            elif pressed:
                page.offer(source)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.is_open = False
        elif event.type == pygame.WINDOWEXPOSED:
            self.painter.scene = None
        elif event.type == pygame.KEYMAPCHANGED:
            keyboard.label.cache_clear()
        elif event.type == pygame.KEYDOWN and self._command(keyboard.legend(event), event.mod):
            pass
        elif not page.is_open:
            self._controls.handle(event)
            if is_click and not self.layout.button_at(event.pos):
                self._point_at_the_keys()
        elif event.type == pygame.KEYDOWN:
            page.key(event)
        elif is_click:
            place = self.layout.listing
            page.click((self.frame.in_pixels(event.pos)[1] - place.y) / place.height)

    def _command(self, key: str, modifiers: int) -> bool:
        """Whether the key is one of the window's own."""
        escape_leaves = self.preferences.full_screen and not self._page.is_open
        if key == "Q" and modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META):
            self.is_open = False
        elif key == "F1":
            self._controls.release_all()
            self._page.toggle()
        elif key == "F2":
            self.board.storage.usb_connected = self.board.storage.pc == "unplugged"
        elif key == "F3":
            self.layout.change_view()
        elif key == "F5":
            self.board.restart()
        elif key == "F11" or key == "ESCAPE" and escape_leaves:
            self.frame.toggle_full_screen()
        elif key == "F12":
            self._tell(self._screenshot())
        elif key in _RESIZE:
            self._step_scale(_RESIZE[key])
        else:
            return False
        return True

    def _point_at_the_keys(self) -> None:
        other = (
            "click its buttons" if self.preferences.handheld else "press F3 for buttons to click"
        )
        self._tell(f"Play with the keys above, or {other}")

    def _step_scale(self, step: int) -> None:
        if self.frame.is_filling:
            self._tell("The size is fixed while the window fills the desktop")
        elif self.layout.scale + step > self.layout.largest_scale:
            self._tell("The desktop has room for no more. F11 is full screen")
        else:
            self.layout.set_scale(self.layout.scale + step)

    def _screenshot(self) -> str:
        """Save the screen in the current folder, and say how that went."""
        paths = (Path(f"pocket-{number:03}.png") for number in count(1))
        try:
            path = next(path for path in paths if not path.exists())
            enlarge(Image.fromarray(self.board.frame), self.layout.scale).save(path)
        except OSError as error:
            return f"Cannot save a screenshot in this folder: {error.strerror}"
        print(f"Saved {path.resolve()}", flush=True)
        return f"Saved {path}"

    def _tell(self, message: str) -> None:
        self._message = (message, time.monotonic() + _MESSAGE_S)

    def _remember(self) -> None:
        if self.preferences != self._saved:
            self._saved = deepcopy(self.preferences)
            try:
                self.preferences.save(self._folder)
            except OSError as error:
                self._tell(f"Cannot remember this: {explain(error)}")

    def _scene(self) -> Scene:
        board, page, preferences = self.board, self._page, self.preferences
        plugged = board.storage.pc != "unplugged"
        commands = command_hints(preferences.handheld, preferences.full_screen)
        message = self._message[0] if time.monotonic() < self._message[1] else ""
        size, backlight = self.frame.size, board.display.backlight
        if page.is_open:
            listing = page.listing(commands + power_hints(plugged), self._gamepads.has_plain)
            return Scene(size, (page.hints, (), message), [], backlight, listing)
        buttons = button_hints(board.model, preferences.bindings, keyboard.label)
        parts = self.layout.skin.parts(board.hardware, self._controls.held, plugged)
        bar = (buttons, commands, message)
        return Scene(size, bar, parts if preferences.handheld else [], backlight, None)
