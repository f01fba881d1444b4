"""The picture of the handheld, in parts, so that only what changes is drawn again.

Sizes are in the screen's pixels. Each part is a function that returns its image and corner.
"""

from collections.abc import Callable
from math import dist

from PIL import Image

from sim.simulator.display import HEIGHT, WIDTH
from sim.simulator.hardware import Hardware
from sim.simulator.pen import Pen

SIZE = (328, 204)
SCREEN = (84, 28)  # its top left corner

Part = tuple[Image.Image, tuple[int, int]]

_MIDDLE = SIZE[0] // 2
_PAD = (43, 84)
_WAYS = {"UP": (0, -1), "DOWN": (0, 1), "LEFT": (-1, 0), "RIGHT": (1, 0)}
# Each button's centre and radius, the colour of its cap, and its key.
BUTTONS = {
    "A": (299, 72, 12, (224, 68, 56), "X"),
    "B": (270, 90, 12, (248, 184, 64), "Z"),
    "SELECT": (50, 140, 6, (176, 184, 208), "Tab"),
    "START": (278, 140, 6, (176, 184, 208), "Enter"),
}
_PLACES = {
    **{name: button[:2] for name, button in BUTTONS.items()},
    **{name: (_PAD[0] + 15 * x, _PAD[1] + 15 * y) for name, (x, y) in _WAYS.items()},
}
# The circuit board's corner radius, and the colours of its face, tracks and edge.
_BOARDS = {
    "pygamer": (58, "#232438", "#2f3150", "#11111c"),
    "pybadge": (16, "#342a63", "#43377d", "#1b1538"),
}
_DESK, _SILK, _FAINT, _GOLD, _BLACK = "#565f7e", "#f0ecdf", "#a6aecb", "#d9b25a", "#0a0a10"
_ELEMENTS = ("#e04438", "#3f86f0", "#d8f0f8", "#70c448")


def parts(
    hardware: Hardware, held: frozenset[str], plugged: bool, message: str = ""
) -> list[tuple[Callable[..., Part], tuple[object, ...]]]:
    """From back to front, each part's function, and its arguments after the scale."""
    return [
        (body, (hardware.model.board_id,)),
        (cable, (plugged,)),
        (pad, (hardware.model.board_id, held.intersection(_WAYS))),
        *((button, (name, name in held)) for name in BUTTONS),
        *((light, state) for state in enumerate(hardware.lights)),
        (legend, (plugged, message)),
    ]


def button_at(x: float, y: float) -> str | None:
    name = min(_PLACES, key=lambda name: dist(_PLACES[name], (x, y)))
    return name if dist(_PLACES[name], (x, y)) <= 14 else None


def _shade(color: tuple[int, int, int], share: float) -> tuple[int, int, int]:
    red, green, blue = (min(255, round(part * share)) for part in color)
    return red, green, blue


def _keycap(pen: Pen, key: str, x: float, y: float) -> None:
    width = max(9, pen.measure(key, 6) + 6)
    pen.box(x, y + 0.8, width, 9, 2, "#7d849f")
    pen.box(x, y, width, 8.4, 2, _SILK)
    pen.text(key, x, y, 6, "#232438")


def body(scale: int, board: str) -> Part:
    pen = Pen(scale, (0, 0, *SIZE))
    radius, face, track, edge = _BOARDS[board]
    pen.box(_MIDDLE, 102, *SIZE, 0, _DESK)
    pen.box(_MIDDLE, 98, 320, 172, radius, "#434a66")
    pen.box(_MIDDLE, 9, 14, 6, 1, "#c3c8d6")
    pen.box(_MIDDLE, 96, 318, 170, radius, edge)
    pen.box(_MIDDLE, 94, 318, 170, radius, face)
    pen.box(_MIDDLE, 94, 312, 164, radius - 3, None, _GOLD)
    for side in (-1, 1):
        for row in range(4):
            x, y = _MIDDLE + side * (128 - 9 * row), 42 - 5 * row
            pen.line([(_MIDDLE + side * 80, y + 8), (x - side * 8, y + 8), (x, y)], track)
            pen.disc(x, y, 1.7, edge, _GOLD)
    pen.text("ELEMENTAL  POCKET", _MIDDLE, 18.5, 7.5, _GOLD)
    for place, color in zip((-58, -49, 49, 58), _ELEMENTS):
        x = _MIDDLE + place
        pen.polygon([(x - 3, 18.5), (x, 15.5), (x + 3, 18.5), (x, 21.5)], color)
    pen.box(_MIDDLE, SCREEN[1] + HEIGHT / 2, WIDTH + 9, HEIGHT + 9, 3, _BLACK, "#8a90a8")
    pen.text("PyGamer" if board == "pygamer" else "PyBadge", 82, 168, 7, _FAINT, "lm")
    for column in range(7):
        for row in range(2):
            pen.disc(221 + 4 * column, 166 + 4 * row, 1.1, _BLACK)
    _keycap(pen, "Arrow keys", _PAD[0], _PAD[1] + 32)
    for name, (x, y, size, _, key) in BUTTONS.items():
        _keycap(pen, key, x, y + size + 9)
        if len(name) > 1:
            pen.text(name, x, y - 12, 6, _SILK)
    return pen.finish(), (0, 0)


def cable(scale: int, plugged: bool) -> Part:
    pen = Pen(scale, (_MIDDLE - 10, 0, 20, 8))
    if plugged:
        pen.box(_MIDDLE, 0, 18, 13, 2, _SILK, _FAINT)
    return pen.finish(), (_MIDDLE - 10, 0)


def pad(scale: int, board: str, held: frozenset[str]) -> Part:
    """The PyGamer's stick, or the PyBadge's four buttons."""
    x, y = _PAD
    pen = Pen(scale, (x - 28, y - 28, 56, 56))
    if board == "pygamer":
        pen.disc(x, y, 24, _BLACK, "#8a90a8")
    for name, (dx, dy) in _WAYS.items():
        reach = 22
        if board == "pybadge":
            reach = 19
            pen.box(*_PLACES[name], 15, 15, 3.5, _BLACK)
            pen.box(*_PLACES[name], 13, 13, 3, "#3c4059" if name in held else "#6a7194")
        tip, base = (x + dx * reach, y + dy * reach), (x + dx * (reach - 4), y + dy * (reach - 4))
        wings = [(base[0] + dy * side, base[1] + dx * side) for side in (-3, 3)]
        pen.polygon([tip, *wings], _GOLD if name in held else _FAINT)
    if board == "pygamer":
        x += 4 * (("RIGHT" in held) - ("LEFT" in held))
        y += 4 * (("DOWN" in held) - ("UP" in held))
        pen.disc(x, y + 1.5, 14.5, "#2b2e44")
        pen.disc(x, y - 0.5, 14, "#6a7194")
        pen.disc(x, y - 0.5, 10, "#4b5070")
        pen.disc(x, y + 0.3, 9, "#585e80")
    return pen.finish(), (_PAD[0] - 28, _PAD[1] - 28)


def button(scale: int, name: str, pressed: bool) -> Part:
    x, y, radius, color, _ = BUTTONS[name]
    pen = Pen(scale, (x - 16, y - 16, 32, 32))
    pen.disc(x, y + 0.5, radius + 2, _BLACK)
    pen.disc(x, y + 1, radius, _shade(color, 0.5))
    top = y + (0.8 if pressed else -1)
    pen.disc(x, top, radius, _shade(color, 0.7 if pressed else 1.2))
    pen.disc(x, top + 0.4, radius - 1, _shade(color, 0.7 if pressed else 1))
    if len(name) == 1:
        pen.text(name, x, top, 14, _SILK if name == "A" else "#4a3010")
    return pen.finish(), (x - 16, y - 16)


def light(scale: int, place: int, color: tuple[int, int, int]) -> Part:
    """A NeoPixel. Even a low value is bright to the eye."""
    x, y = _MIDDLE + 16 * (place - 2), 168
    pen = Pen(scale, (x - 8, y - 8, 16, 16))
    glow = _shade(color, 255 / max(color)) if any(color) else None
    if glow:
        for step in range(8):
            pen.disc(x, y, 8 - step / 2, "#{:02x}{:02x}{:02x}{:02x}".format(*glow, 14 + 22 * step))
    pen.box(x, y, 6.5, 6.5, 1, _SILK if glow else "#8a90a8")
    pen.disc(x, y, 2.6, glow or "#565a70")
    return pen.finish(), (x - 8, y - 8)


def legend(scale: int, plugged: bool, message: str) -> Part:
    """The simulator's own keys, or for a moment, a message."""
    pen = Pen(scale, (0, 186, SIZE[0], 18))
    if message:
        pen.text(message, _MIDDLE, 194, 7, _SILK)
    else:
        keys = {
            "F2": "Unplug the PC" if plugged else "Plug in a PC",
            "F5": "Switch off and on",
            "F12": "Screenshot",
            "+ / -": "Size",
        }
        for x, (key, words) in zip((24, 102, 190, 266), keys.items()):
            _keycap(pen, key, x, 194)
            pen.text(words, x + pen.measure(key, 6) / 2 + 6, 194, 7, _SILK, "lm")
    return pen.finish(), (0, 186)
