"""The bar at the foot of every view, which says what the keys do. Sizes are in points."""

from math import ceil

from PIL import Image

from sim.simulator.window.pen import BLACK, FAINT, GOLD, SILK, Pen

Hints = tuple[tuple[str, str], ...]  # each key, and what it does

HEIGHT = 48
NARROWEST = 400

_ROWS = (13, 36)
_LARGEST_TEXT, _SMALLEST_TEXT = 15, 10


def key_bar(pixels: tuple[int, int], buttons: Hints, commands: Hints, message: str) -> Image.Image:
    """The handheld's buttons, and under them the window's own keys or, for a moment, a message."""
    density = pixels[1] / HEIGHT
    width = round(pixels[0] / density)
    pen = Pen(ceil(density), (0, 0, width, HEIGHT))
    pen.box(width / 2, HEIGHT / 2, width, HEIGHT, 0, BLACK)
    sizes = range(_LARGEST_TEXT, _SMALLEST_TEXT - 1, -1)
    size = next((size for size in sizes if _length(pen, buttons, size) < width), _SMALLEST_TEXT)
    _row(pen, buttons, width, _ROWS[0], size, SILK)
    size = min(size, 12)
    if message:
        pen.text(
            message, max(4, (width - pen.measure(message, size)) / 2), _ROWS[1], size, GOLD, "lm"
        )
    else:
        while _length(pen, commands, size) > width:  # the first lists them all
            commands = commands[:-1]
        _row(pen, commands, width, _ROWS[1], size, FAINT)
    return pen.finish().resize(pixels, Image.Resampling.LANCZOS)


def _length(pen: Pen, hints: Hints, size: float) -> float:
    return sum(pen.measure(key + words, size) + 2.4 * size for key, words in hints)


def _row(pen: Pen, hints: Hints, width: int, y: float, size: float, color: str) -> None:
    x = (width - _length(pen, hints, size) + size) / 2
    for key, words in hints:
        cap = pen.measure(key, size) + size
        pen.box(x + cap / 2, y, cap, size * 1.35, 3, color)
        pen.text(key, x + cap / 2, y, size, BLACK)
        pen.text(words, x + cap + size * 0.4, y, size, color, "lm")
        x += _length(pen, ((key, words),), size)
