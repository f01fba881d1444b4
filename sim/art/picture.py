"""A picture in the console's palette. Colour 0 is clear in a sprite and night in a backdrop.

Verbs (`paste`, `rect`) draw on the picture and return it, so that calls chain. Participles
(`flipped`, `outlined`) return a new one. All drawing is clipped, and uses only integers, so
every machine builds the same bytes.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from sim.art.palette import RGB_BYTES, Color, index_of

Mask = NDArray[np.bool_]
Field = NDArray[np.int64]
Point = tuple[int, int]

_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]])
_SIDES = ((-1, 0), (1, 0), (0, -1), (0, 1))
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


class Picture:
    def __init__(self, width: int, height: int, color: Color = 0) -> None:
        self.pixels = np.full((height, width), index_of(color), dtype=np.uint8)

    @classmethod
    def of(cls, pixels: NDArray[np.uint8]) -> Picture:
        picture = cls(0, 0)
        picture.pixels = pixels.copy()
        return picture

    @classmethod
    def parse(cls, text: str) -> Picture:
        """From rows of colour letters, parted by white space. Short rows end clear."""
        rows = text.split()
        picture = cls(max(map(len, rows), default=0), len(rows))
        for y, row in enumerate(rows):
            picture.pixels[y, : len(row)] = [index_of(letter) for letter in row]
        return picture

    @property
    def width(self) -> int:
        return int(self.pixels.shape[1])

    @property
    def height(self) -> int:
        return int(self.pixels.shape[0])

    def image(self, scale: int = 1) -> Image.Image:
        image = Image.frombytes("P", (self.width, self.height), self.pixels.tobytes())
        image.putpalette(RGB_BYTES)
        return image.resize((self.width * scale, self.height * scale), Image.Resampling.NEAREST)

    def coordinates(self) -> tuple[Field, Field]:
        """Every pixel's x and y, for making masks."""
        y, x = np.indices(self.pixels.shape, dtype=np.int64)
        return x, y

    # Drawing

    def paint(self, mask: Mask, color: Color, level: int | Field = 16) -> Picture:
        """Colour the pixels of a mask: all of them, or `level` sixteenths in a dither."""
        x, y = self.coordinates()
        self.pixels[mask & (_BAYER[y % 4, x % 4] < level)] = index_of(color)
        return self

    def where(self, test: Callable[[Field, Field], Mask], color: Color, level: int = 16) -> Picture:
        return self.paint(test(*self.coordinates()), color, level)

    def paste(self, other: Picture, x: int = 0, y: int = 0, opaque: bool = False) -> Picture:
        left, top = max(x, 0), max(y, 0)
        right, bottom = min(x + other.width, self.width), min(y + other.height, self.height)
        if left < right and top < bottom:
            source = other.pixels[top - y : bottom - y, left - x : right - x]
            np.copyto(self.pixels[top:bottom, left:right], source, where=(source != 0) | opaque)
        return self

    def center(self, other: Picture, dx: int = 0, dy: int = 0) -> Picture:
        x, y = (self.width - other.width) // 2, (self.height - other.height) // 2
        return self.paste(other, x + dx, y + dy)

    def dot(self, x: int, y: int, color: Color) -> Picture:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.pixels[y, x] = index_of(color)
        return self

    def rect(
        self, x: int, y: int, width: int, height: int, color: Color,
        level: int = 16, radius: int = 0,
    ) -> Picture:  # fmt: skip
        return self.paint(self._box(x, y, width, height, radius), color, level)

    def frame(
        self, x: int, y: int, width: int, height: int, color: Color, radius: int = 0
    ) -> Picture:
        inside = self._box(x + 1, y + 1, width - 2, height - 2, max(radius - 1, 0))
        return self.paint(self._box(x, y, width, height, radius) & ~inside, color)

    def _box(self, x: int, y: int, width: int, height: int, radius: int) -> Mask:
        xs, ys = self.coordinates()
        across = np.minimum(xs - x, x + width - 1 - xs)
        down = np.minimum(ys - y, y + height - 1 - ys)
        cut = np.maximum(radius - across, 0) ** 2 + np.maximum(radius - down, 0) ** 2
        return np.asarray((across >= 0) & (down >= 0) & (cut <= radius * radius + radius // 2))

    def ellipse(
        self, x: int, y: int, width: int, height: int, color: Color, level: int = 16
    ) -> Picture:
        """Fill the ellipse that fits a rectangle."""
        return self.paint(self._oval(x, y, width, height), color, level)

    def ring(self, x: int, y: int, width: int, height: int, color: Color) -> Picture:
        inside = self._oval(x + 1, y + 1, width - 2, height - 2)
        return self.paint(self._oval(x, y, width, height) & ~inside, color)

    def _oval(self, x: int, y: int, width: int, height: int) -> Mask:
        xs, ys = self.coordinates()
        across, down = (2 * (xs - x) + 1 - width) * height, (2 * (ys - y) + 1 - height) * width
        return across**2 + down**2 < (width * height) ** 2

    def line(self, x1: int, y1: int, x2: int, y2: int, color: Color) -> Picture:
        steps = max(abs(x2 - x1), abs(y2 - y1), 1)
        for step in range(steps + 1):
            x = x1 + (2 * (x2 - x1) * step + steps) // (2 * steps)
            y = y1 + (2 * (y2 - y1) * step + steps) // (2 * steps)
            self.dot(x, y, color)
        return self

    def polygon(self, points: Sequence[Point], color: Color, level: int = 16) -> Picture:
        """Fill a shape, its edge included."""
        shape = Picture(self.width, self.height)
        x, y = self.coordinates()
        inside = np.zeros(self.pixels.shape, dtype=np.bool_)
        for (x1, y1), (x2, y2) in pairwise([*points, points[0]]):
            shape.line(x1, y1, x2, y2, 1)
            left_of = ((x - x1) * (y2 - y1) < (x2 - x1) * (y - y1)) == (y2 > y1)
            inside ^= ((y1 > y) != (y2 > y)) & left_of
        return self.paint(inside | (shape.pixels != 0), color, level)

    def gradient(self, x: int, y: int, width: int, height: int, ramp: Sequence[Color]) -> Picture:
        """Dither from the first colour at the top, through the others, to the last."""
        depth = (self.coordinates()[1] - y) * (len(ramp) - 1) * 16 // max(height - 1, 1)
        box = self._box(x, y, width, height, 0)
        for band, color in enumerate(ramp):
            self.paint(box, color, depth - (band - 1) * 16)
        return self

    # New pictures

    def copy(self) -> Picture:
        return Picture.of(self.pixels)

    def cropped(self, x: int, y: int, width: int, height: int) -> Picture:
        return Picture(width, height).paste(self, -x, -y)

    def trimmed(self) -> Picture:
        """Without the clear margin."""
        ys, xs = np.nonzero(self.pixels)
        return Picture.of(self.pixels[ys.min() : ys.max() + 1, xs.min() : xs.max() + 1])

    def flipped(self, vertical: bool = False) -> Picture:
        return Picture.of(self.pixels[::-1] if vertical else self.pixels[:, ::-1])

    def turned(self, quarters: int = 1) -> Picture:
        """Rotated clockwise."""
        return Picture.of(np.rot90(self.pixels, -quarters))

    def mirrored(self, odd: bool = False) -> Picture:
        """This as the left half of a whole. With `odd`, its last column is the middle one."""
        whole = Picture(2 * self.width - odd, self.height)
        return whole.paste(self).paste(self.flipped(), self.width - odd)

    def recolored(self, old: Sequence[Color], new: Sequence[Color]) -> Picture:
        """`recolored("rd", "bs")` turns red to blue and wine to slate."""
        table = np.arange(16, dtype=np.uint8)
        for before, after in zip(old, new, strict=True):
            table[index_of(before)] = index_of(after)
        return Picture.of(table[self.pixels])

    def silhouette(self, color: Color) -> Picture:
        return self.copy().paint(self.pixels != 0, color)

    def dimmed(self) -> Picture:
        """In greys, for what cannot be chosen."""
        return self.recolored("mwdroygpbcutv", "smksmmsksmsms")

    def outlined(self, color: Color = "k", corners: bool = False) -> Picture:
        """With a line around it, and so a pixel larger on every side."""
        result = Picture(self.width + 2, self.height + 2)
        shadow = self.silhouette(color)
        for dx, dy in _SIDES + _CORNERS if corners else _SIDES:
            result.paste(shadow, 1 + dx, 1 + dy)
        return result.paste(self, 1, 1)

    def shadowed(self, color: Color = "k", dx: int = 1, dy: int = 1) -> Picture:
        result = Picture(self.width + dx, self.height + dy)
        return result.paste(self.silhouette(color), dx, dy).paste(self)

    def scaled(self, factor: int) -> Picture:
        return self.resized(self.width * factor, self.height * factor)

    def resized(self, width: int, height: int) -> Picture:
        """By nearest pixel: good for the frames of a card that turns over."""
        rows = (2 * np.arange(height) + 1) * self.height // (2 * height)
        columns = (2 * np.arange(width) + 1) * self.width // (2 * width)
        return Picture.of(self.pixels[np.ix_(rows, columns)])

    def doubled(self) -> Picture:
        """Twice the size, with diagonals kept smooth (the Scale2x rule)."""
        around = np.pad(self.pixels, 1)
        above, below = around[:-2, 1:-1], around[2:, 1:-1]
        left, right = around[1:-1, :-2], around[1:-1, 2:]
        result = self.scaled(2)
        slanted = (above != below) & (left != right)
        for dy, upright in enumerate((above, below)):
            for dx, level in enumerate((left, right)):
                np.copyto(result.pixels[dy::2, dx::2], level, where=slanted & (upright == level))
        return result
