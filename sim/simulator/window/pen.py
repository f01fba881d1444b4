"""Smooth shapes and lettering for the handheld's picture, measured in the screen's pixels."""

from functools import cache
from typing import Any

from PIL import Image, ImageDraw, ImageFont

Color = str | tuple[int, int, int]

DESK, SILK, FAINT, GOLD, BLACK = "#565f7e", "#f0ecdf", "#a6aecb", "#d9b25a", "#0a0a10"


@cache
def _font(size: int) -> Any:
    return ImageFont.load_default(size)


class Pen:
    """Draws on a rectangle of the whole picture. Shapes are placed by their centres."""

    def __init__(self, scale: int, area: tuple[int, int, int, int]) -> None:
        self._left, self._top, width, height = area
        self._excess = 4 if scale < 3 else 2  # drawn too large and reduced, to smooth the edges
        self._unit = scale * self._excess
        self._image = Image.new("RGBA", (width * self._unit, height * self._unit))
        self._draw = ImageDraw.Draw(self._image)

    def finish(self) -> Image.Image:
        return self._image.reduce(self._excess)

    def box(
        self, x: float, y: float, width: float, height: float, radius: float,
        color: Color | None, edge: Color | None = None,
    ) -> None:  # fmt: skip
        corners = self._at(x - width / 2, y - height / 2), self._at(x + width / 2, y + height / 2)
        self._draw.rounded_rectangle(
            (*corners[0], *corners[1]), radius * self._unit, color, edge, self._unit * 2 // 3
        )

    def disc(
        self, x: float, y: float, radius: float, color: Color | None, edge: Color | None = None
    ) -> None:
        corners = self._at(x - radius, y - radius), self._at(x + radius, y + radius)
        self._draw.ellipse(corners, color, edge, self._unit * 2 // 3)

    def polygon(self, points: list[tuple[float, float]], color: Color) -> None:
        self._draw.polygon([self._at(*point) for point in points], color)

    def line(self, points: list[tuple[float, float]], color: Color) -> None:
        self._draw.line([self._at(*point) for point in points], color, self._unit, "curve")

    def text(
        self, words: str, x: float, y: float, size: float, color: Color, anchor: str = "mm"
    ) -> None:
        font = _font(round(size * self._unit))
        weight = round(size * self._unit / 60)
        self._draw.text(self._at(x, y), words, color, font, anchor, stroke_width=weight)

    def measure(self, words: str, size: float) -> float:
        return float(_font(round(size * self._unit)).getlength(words) / self._unit)

    def _at(self, x: float, y: float) -> tuple[int, int]:
        return round((x - self._left) * self._unit), round((y - self._top) * self._unit)
