"""The handheld as every screen sees it: its parts, its settings and its two ways to wait."""

from __future__ import annotations

import gc
import time

from micropython import const
from supervisor import ticks_ms

from pocket.device.buttons import NO_KEY, START, A, Buttons, since
from pocket.device.speaker import Speaker
from pocket.draw import colors
from pocket.saves.store import Saves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket.device.board import Board
    from pocket.draw.screen import Screen

# Places in `Console.settings`.
EFFECTS = const(0)
BRIGHTNESS = const(1)
LIGHTS = const(2)
SPEED = const(3)
CLOTH = const(4)
MUSIC = const(5)

_DEFAULTS = b"\x02\x04\x01\x01\x00\x02"
_HIGHEST = b"\x04\x05\x01\x02\x03\x04"
_FRAME_MS = const(33)
_HOLD_FRAMES = const(9)
_DIM_AFTER_MS = const(60_000)
_QUARTERS_MV = (3500, 3700, 3800, 3950)  # a lithium cell at each quarter of its charge

ALL_LIGHTS = const(0b11111)


class Console:
    def __init__(self, board: Board, screen: Screen) -> None:
        self.board = board
        self.screen = screen
        self.buttons = Buttons(board)
        self.speaker = Speaker(board)
        self.saves = Saves()
        self.saves.before_write = self.speaker.await_refill
        self.settings = bytearray(_DEFAULTS)
        # What was pressed while nobody was being asked. Only the console changes these.
        self.skipping = False  # A or Start, during this animation
        self.pause_wanted = False  # Start
        self.warned = False  # of a low battery
        self._frame_start = ticks_ms()
        self._glow = (colors.NIGHT, 0)
        self._sound = ""  # waiting for its picture
        self._semitones = 0

    def load_settings(self) -> None:
        saved = self.saves.get("settings")
        self.settings = bytearray(map(min, saved + _DEFAULTS[len(saved) :], _HIGHEST))
        self.apply_settings()

    def apply_settings(self) -> None:
        self.speaker.set_volumes(self.settings[EFFECTS], self.settings[MUSIC])
        if self.board.dims:
            self.board.display.brightness = max(1, self.settings[BRIGHTNESS]) / 5
        self.glow(*self._glow)

    def sound(self, name: str, step: int = 0) -> None:
        """Play an effect, raised by up to 24 semitones, once the screen is next shown."""
        if not self.skipping:
            self._sound = name
            self._semitones = step

    def music(self, name: str, tense: bool = False) -> None:
        """Loop a piece from the next wait on, unless it is playing. With no name, fade out.

        A `tense` piece goes on from where it is, faster and higher.
        """
        self.speaker.cue(name, tense)

    def show(self) -> None:
        self.screen.show()
        if name := self._sound:
            self._sound = ""
            self.speaker.play(name, self._semitones)

    def glow(self, color: int = colors.NIGHT, lit: int = 0) -> None:
        """Turn on the lights whose bits are set in `lit`, and put out the rest."""
        self._glow = (color, lit)
        if self.board.lights:
            self.board.lights.show(colors.RGB[color], lit if self.settings[LIGHTS] else 0)

    def battery(self) -> int:
        """The charge in quarters; 0 is nearly flat."""
        if not self.board.battery:
            return len(_QUARTERS_MV)
        millivolts = self.board.battery.millivolts()
        return sum(millivolts >= level for level in _QUARTERS_MV)

    def key(self) -> int:
        """Show the screen, then sleep until a press. After a minute, dim until the next."""
        self.show()
        gc.collect()  # now, rather than between the next press and its pixels
        self.skipping = False
        start = ticks_ms()
        dimmed = False
        while True:
            key = self.buttons.poll()
            if key != NO_KEY:
                if not dimmed:
                    self.saves.pressed = True
                    return key
                self.apply_settings()  # a press in the dark only wakes the screen
                start = ticks_ms()
                dimmed = False
            elif not dimmed and self.board.dims and since(start) > _DIM_AFTER_MS:
                self.board.display.brightness = 0.05
                self.speaker.set_volumes(0, 0)
                if self.board.lights:
                    self.board.lights.show(0, 0)
                dimmed = True
            self.saves.watch()
            self.speaker.feed()
            time.sleep(0.008)

    def listen(self) -> None:
        """Read the buttons while nobody is being asked: A skips and Start will pause."""
        self.saves.watch()
        self.speaker.feed()
        while (key := self.buttons.poll()) != NO_KEY:
            if key == START:
                self.pause_wanted = True
            if key in (A, START):
                self.skipping = True

    def end_skip(self) -> bool:
        """What follows is to be seen. True if what went before was skipped."""
        skipped, self.skipping = self.skipping, False
        return skipped

    def forget_presses(self) -> None:
        self.skipping = self.pause_wanted = False

    def wait(self, frames: int = 1) -> None:
        """Show the screen for some 30ths of a second, or not at all once A has been pressed."""
        if frames > 1:  # the speed setting stretches or shortens rests
            frames = max(1, frames * (6, 4, 2)[self.settings[SPEED]] // 4)
        for frame in range(frames):
            self.listen()
            if self.skipping:
                self._sound = ""
                if frames > 1:
                    gc.collect()
                return
            self.show()
            if frame == 1:  # the first of a rest in which nothing is drawn
                gc.collect()  # often: what lives on is then packed low, and large holes stay whole
            spent = since(self._frame_start)
            if spent < _FRAME_MS:
                time.sleep((_FRAME_MS - spent) / 1000)
            self._frame_start = ticks_ms()

    def hold(self) -> None:
        """Show a new screen for a moment, so that a press meant for the last cannot close it."""
        for _ in range(_HOLD_FRAMES):
            self.end_skip()
            self.wait()

    def present(self, sound: str) -> None:
        """Hold a screen that ends a deal or gives an award, with its sound."""
        self.end_skip()
        self.sound(sound)
        self.hold()
        self.forget_presses()

    def glide(self, x: int, y: int, frames: int = 6) -> None:
        """Slide what `Screen.lift` took up to a place, slowing as it lands, and let go of it."""
        floater = self.screen.floater
        dx, dy = floater.x - x, floater.y - y
        frames = max(1, frames * (3, 2, 1)[self.settings[SPEED]] // 2)
        for left in range(frames - 1, -1, -1):
            floater.x = x + dx * left * left // (frames * frames)
            floater.y = y + dy * left * left // (frames * frames)
            self.wait()
            if left == 1:  # by now it barely moves, and its frames have time to spare
                gc.collect()
        floater.hidden = True
