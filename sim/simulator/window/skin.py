"""The picture of the handheld, in parts, so that only what changes is drawn again.

Sizes are in the screen's pixels. Each part is a function that returns its image and corner.
"""

from collections.abc import Callable
from math import dist

from PIL import Image

from sim.simulator.hardware import Hardware
from sim.simulator.models import Model
from sim.simulator.window.pen import BLACK, DESK, FAINT, GOLD, SILK, Pen

SCREEN = (84, 28)  # its top left corner

Part = tuple[Image.Image, tuple[int, int]]
Parts = list[tuple[Callable[..., Part], tuple[object, ...]]]
Rgb = tuple[int, int, int]

_BELOW = 30  # from the screen to the picture's foot
_WAYS = {"UP": (0, -1), "DOWN": (0, 1), "LEFT": (-1, 0), "RIGHT": (1, 0)}
# Its name, its corners' radius, and the colours of its face, tracks and edge.
_BOARDS = {
    "pygamer": ("PyGamer", 58, "#232438", "#2f3150", "#11111c"),
    "pybadge": ("PyBadge", 16, "#342a63", "#43377d", "#1b1538"),
    "pimoroni_picosystem": ("PicoSystem", 30, "#1d1d24", "#2a2a35", "#0e0e12"),
}
_RED, _YELLOW, _GREY = (224, 68, 56), (248, 184, 64), (176, 184, 208)
_ELEMENTS = ("#e04438", "#3f86f0", "#d8f0f8", "#70c448")


def _shade(color: Rgb, share: float) -> Rgb:
    red, green, blue = (min(255, round(part * share)) for part in color)
    return red, green, blue


class Skin:
    def __init__(self, model: Model) -> None:
        self._model = model
        width, height = model.screen
        self.size = (width + 2 * SCREEN[0], SCREEN[1] + height + _BELOW)
        self._middle = self.size[0] // 2
        self._foot = self.size[1] - 18  # the row of lights
        level, right = SCREEN[1] + height // 2 - 8, self.size[0] - 43
        self._pad = (43, level)
        # Each button's centre and radius, and the colour of its cap.
        self.buttons = {
            "A": (right + 14, level - 12, 12, _RED),
            "B": (right - 15, level + 6, 12, _YELLOW),
            "SELECT": (50, level + 56, 6, _GREY),
            "START": (right - 7, level + 56, 6, _GREY),
        }
        if model.marks:  # four alike, in a diamond
            self.buttons = {
                "A": (right + 19, level, 10, _RED),
                "B": (right, level + 19, 10, _YELLOW),
                "SELECT": (right - 19, level, 10, _GREY),
                "START": (right, level - 19, 10, _GREY),
            }
        self._places = {name: button[:2] for name, button in self.buttons.items()}
        self._places |= {name: (43 + 15 * x, level + 15 * y) for name, (x, y) in _WAYS.items()}

    def parts(self, hardware: Hardware, held: frozenset[str], plugged: bool) -> Parts:
        """From back to front, each part's function, and its arguments after the scale."""
        return [
            (self.body, ()),
            (self.cable, (plugged,)),
            (self.pad, (held.intersection(_WAYS),)),
            *((self.button, (name, name in held)) for name in self.buttons),
            *((self.light, state) for state in enumerate(hardware.lights)),
        ]

    def button_at(self, x: float, y: float) -> str | None:
        name = min(self._places, key=lambda name: dist(self._places[name], (x, y)))
        return name if dist(self._places[name], (x, y)) <= 14 else None

    def body(self, scale: int) -> Part:
        pen = Pen(scale, (0, 0, *self.size))
        title, radius, face, track, edge = _BOARDS[self._model.board_id]
        middle, level = self._middle, self.size[1] / 2 + 1
        width, height = self.size[0] - 10, self.size[1] - 16
        pen.box(middle, level, self.size[0] + 4, self.size[1] + 4, 0, DESK)
        pen.box(middle, level + 4, width + 2, height + 2, radius, "#434a66")
        pen.box(middle, 9, 14, 6, 1, "#c3c8d6")
        pen.box(middle, level + 2, width, height, radius, edge)
        pen.box(middle, level, width, height, radius, face)
        pen.box(middle, level, width - 6, height - 6, radius - 3, None, GOLD)
        across, down = self._model.screen
        for side in (-1, 1):
            bezel = middle + side * across / 2
            for row in range(4):
                x, y = bezel + side * (48 - 9 * row), 42 - 5 * row
                pen.line([(bezel, y + 8), (x - side * 8, y + 8), (x, y)], track)
                pen.disc(x, y, 1.7, edge, GOLD)
        pen.text("ELEMENTAL  POCKET", middle, 18.5, 7.5, GOLD)
        for place, color in zip((-58, -49, 49, 58), _ELEMENTS):
            x = middle + place
            pen.polygon([(x - 3, 18.5), (x, 15.5), (x + 3, 18.5), (x, 21.5)], color)
        pen.box(middle, SCREEN[1] + down / 2, across + 9, down + 9, 3, BLACK, "#8a90a8")
        pen.text(title, SCREEN[0] - 2, self._foot, 7, FAINT, "lm")
        for column in range(7):
            for row in (-2, 2):
                pen.disc(SCREEN[0] + across + 1 - 4 * column, self._foot + row, 1.1, BLACK)
        for name, (x, y, *_) in self.buttons.items():
            if len(self._model.marks.get(name, name)) > 1:
                pen.text(name, x, y - 13, 6, SILK)
        return pen.finish(), (0, 0)

    def cable(self, scale: int, plugged: bool) -> Part:
        pen = Pen(scale, (self._middle - 10, 0, 20, 8))
        if plugged:
            pen.box(self._middle, 0, 18, 13, 2, SILK, FAINT)
        return pen.finish(), (self._middle - 10, 0)

    def pad(self, scale: int, held: frozenset[str]) -> Part:
        """A stick, or four buttons."""
        (x, y), stick = self._pad, self._model.stick
        corner = (x - 28, y - 28)
        pen = Pen(scale, (*corner, 56, 56))
        if stick:
            pen.disc(x, y, 24, BLACK, "#8a90a8")
        for name, (dx, dy) in _WAYS.items():
            reach = 22 if stick else 19
            if not stick:
                pen.box(*self._places[name], 15, 15, 3.5, BLACK)
                pen.box(*self._places[name], 13, 13, 3, "#3c4059" if name in held else "#6a7194")
            tip = (x + dx * reach, y + dy * reach)
            base = (x + dx * (reach - 4), y + dy * (reach - 4))
            wings = [(base[0] + dy * side, base[1] + dx * side) for side in (-3, 3)]
            pen.polygon([tip, *wings], GOLD if name in held else FAINT)
        if stick:
            x += 4 * (("RIGHT" in held) - ("LEFT" in held))
            y += 4 * (("DOWN" in held) - ("UP" in held))
            pen.disc(x, y + 1.5, 14.5, "#2b2e44")
            pen.disc(x, y - 0.5, 14, "#6a7194")
            pen.disc(x, y - 0.5, 10, "#4b5070")
            pen.disc(x, y + 0.3, 9, "#585e80")
        return pen.finish(), corner

    def button(self, scale: int, name: str, pressed: bool) -> Part:
        x, y, radius, color = self.buttons[name]
        pen = Pen(scale, (x - 16, y - 16, 32, 32))
        pen.disc(x, y + 0.5, radius + 2, BLACK)
        pen.disc(x, y + 1, radius, _shade(color, 0.5))
        top = y + (0.8 if pressed else -1)
        pen.disc(x, top, radius, _shade(color, 0.7 if pressed else 1.2))
        pen.disc(x, top + 0.4, radius - 1, _shade(color, 0.7 if pressed else 1))
        if len(mark := self._model.marks.get(name, name)) == 1:
            pen.text(mark, x, top, radius + 2, SILK if name == "A" else "#4a3010")
        return pen.finish(), (x - 16, y - 16)

    def light(self, scale: int, place: int, color: Rgb) -> Part:
        """Even a low value is bright to the eye."""
        x, y = self._middle + 16 * (place - self._model.lights // 2), self._foot
        pen = Pen(scale, (x - 8, y - 8, 16, 16))
        glow = _shade(color, 255 / max(color)) if any(color) else None
        if glow:
            for step in range(8):
                halo = "#{:02x}{:02x}{:02x}{:02x}".format(*glow, 14 + 22 * step)
                pen.disc(x, y, 8 - step / 2, halo)
        pen.box(x, y, 6.5, 6.5, 1, SILK if glow else "#8a90a8")
        pen.disc(x, y, 2.6, glow or "#565a70")
        return pen.finish(), (x - 8, y - 8)
