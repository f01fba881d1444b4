"""Which text is on the screen, and which did not fit, seen from outside the board's code."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sim import BUTTON_NAMES
from sim.simulator.display import HEIGHT, WIDTH

_SPELLED = str.maketrans(BUTTON_NAMES)
_INK_ROWS = 7  # of a line's nine; the last two hold only descenders
_STILL_THERE = 0.85  # the share of a line's pixels that must be unchanged


@dataclass
class _Line:
    text: str
    x: int
    y: int
    color: int
    pixels: Any

    def is_on(self, canvas: Any) -> bool:
        rows, columns = self.pixels.shape
        same = canvas[self.y : self.y + rows, self.x : self.x + columns] == self.color
        ink = self.pixels[: same.shape[0], : same.shape[1]] != 0
        return bool(ink.any() and same[ink].mean() >= _STILL_THERE and not same.all())

    def replaces(self, other: "_Line") -> bool:
        right = min(self.x + self.pixels.shape[1], other.x + other.pixels.shape[1])
        return abs(self.y - other.y) < 3 and right - max(self.x, other.x) > 2


class Lettering:
    def __init__(self) -> None:
        self.misfits: list[str] = []
        self._symbols = ""
        self.screen: Any = None
        self._lines: dict[tuple[int, int], _Line] = {}

    def reset(self) -> None:
        self.screen = None
        self._lines.clear()

    def watch_font(self, module: Any) -> None:
        self._symbols = module.SYMBOLS

    def watch_screen(self, module: Any) -> None:
        """Wrap the methods of Screen that write text or wipe it."""
        kind = module.Screen
        clear, draw, wrap = kind.clear, kind.text, kind.paragraph
        default_color = draw.__defaults__[0]

        def on_clear(screen: Any, *rest: object, **named: object) -> None:
            self.screen = screen
            self._lines.clear()
            clear(screen, *rest, **named)

        def on_text(
            screen: Any, text: str, x: int, y: int, width: int,
            color: int = default_color, align: int = 0,
        ) -> int:  # fmt: skip
            needed: int = draw(screen, text, x, y, width, color, align)
            shown = min(needed, width)
            x += (width - shown) * align // 2
            if needed > width:
                self._misfit(text, f"needs {needed} pixels and has {width}")
            elif needed and not (0 <= x <= WIDTH - needed and 0 <= y <= HEIGHT - _height(text)):
                self._misfit(text, "runs off the screen")
            self._check_characters(text)
            self._lines.pop((x, y), None)
            self._lines[x, y] = _Line(text, x, y, color, screen._strip._pixels[:, :shown].copy())
            return needed

        def on_paragraph(
            screen: object, text: str, x: int, y: int, width: int, rows: int,
            *rest: int, **named: int,
        ) -> int:  # fmt: skip
            needed: int = wrap(screen, text, x, y, width, rows, *rest, **named)
            if needed > rows:
                self._misfit(text, f"needs {needed} lines and has {rows}")
            return needed

        kind.clear, kind.text, kind.paragraph = on_clear, on_text, on_paragraph

    def texts(self, root: Any) -> list[str]:
        """The labels' text, then the lines that can still be read, in the order drawn."""
        kept: list[_Line] = []
        for line in reversed(self._lines.values()):
            if line.is_on(self.screen.canvas._pixels) and not any(map(line.replaces, kept)):
                kept.append(line)
        labelled = [line.strip() for label in _labels(root) for line in label.text.splitlines()]
        return labelled + [line.text.translate(_SPELLED) for line in reversed(kept)]

    def check_labels(self, root: Any) -> None:
        for label in _labels(root):
            self._check_characters(label.text.replace("\n", ""))
            place = label._local_group._absolute_transform
            x, y, width, height = (place.scale * size for size in label.bounding_box)
            x, y = x + place.x, y + place.y
            if x < 0 or y < 0 or x + width > WIDTH + place.scale or y + height > HEIGHT:
                self._misfit(label.text, "runs off the screen")

    def _check_characters(self, text: str) -> None:
        if not (text.isascii() and text.isprintable()):
            for char in text:
                if not " " <= char <= "~" and char not in self._symbols:
                    self._misfit(text, f"has {char!r}, which is not in the font")

    def _misfit(self, text: str, fault: str) -> None:
        if (message := f"{text!r} {fault}") not in self.misfits:
            self.misfits.append(message)


def _height(text: str) -> int:
    return _INK_ROWS + 2 * any(char in "gjpqy," for char in text)


def _labels(layer: Any) -> Iterator[Any]:
    """The labels that are showing in a group."""
    if hasattr(layer, "_layers") and not layer.hidden:
        if getattr(layer, "text", ""):
            yield layer
        else:
            for child in layer._layers:
                yield from _labels(child)
