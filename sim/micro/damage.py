"""Counts the pixels that displayio redraws, by the rules of its TileGrid.c and Bitmap.c."""

from typing import NamedTuple


class Area(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def size(self) -> int:
        return max(0, self.right - self.left) * max(0, self.bottom - self.top)

    def union(self, other: "Area") -> "Area":
        return Area(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def within(self, other: "Area") -> "Area":
        return Area(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def moved(self, x: int, y: int) -> "Area":
        return Area(self.left + x, self.top + y, self.right + x, self.bottom + y)


SCREEN = Area(0, 0, 160, 128)


def area(x: int, y: int, width: int, height: int) -> Area:
    return Area(x, y, x + width, y + height)


class Damage:
    """A bitmap has one dirty rectangle. Layers' areas are not merged: overlaps are drawn twice."""

    def __init__(self) -> None:
        self._dirty: dict[int, Area] = {}  # by bitmap
        self._shown: dict[int, Area] = {}  # by layer, at the last refresh
        self._showing: dict[int, Area] = {}
        self._areas: list[Area] = []
        self.recolored: set[int] = set()  # palettes
        self.whole = False  # the next refresh draws the screen once, whatever has changed

    @property
    def layers(self) -> int:
        """How many the last refresh showed."""
        return len(self._shown)

    def touch(self, bitmap: int, changed: Area) -> None:
        self._dirty[bitmap] = changed.union(self._dirty.get(bitmap, changed))

    def layer(self, number: int, place: Area, bitmap: int, palette: int = 0) -> None:
        """Note a layer that is visible in the coming refresh."""
        before = self._shown.pop(number, None)
        self._showing[number] = place
        if before is None or before == place and palette in self.recolored:
            self._areas.append(place)
        elif before != place:
            both = before.union(place)
            self._areas += [both] if both.size <= 2 * place.size else [before, place]
        elif bitmap in self._dirty:
            self._areas.append(self._dirty[bitmap].moved(place.left, place.top).within(place))

    def refresh(self) -> int:
        """The pixels redrawn, those of layers that have gone included."""
        areas = [SCREEN] if self.whole else self._areas + list(self._shown.values())
        self.whole = False
        self._shown, self._showing, self._areas = self._showing, {}, []
        self._dirty.clear()
        self.recolored.clear()
        return sum(changed.within(SCREEN).size for changed in areas)
