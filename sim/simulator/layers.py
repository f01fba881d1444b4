"""Blinka's layers and palettes, made to refuse what the board refuses, and rid of their faults."""
# mypy: allow-subclassing-any

from array import array
from collections.abc import Callable
from typing import Any

from sim.simulator import blinka
from sim.simulator.checks import Native, integer, no_slice, within
from sim.simulator.shapes import Shape


class Palette(Native, blinka.displayio.Palette):
    def __getitem__(self, index: int) -> int:
        return int(super().__getitem__(self._place(index)))

    def __setitem__(self, index: int, value: object) -> None:
        super().__setitem__(self._place(index), value)

    def make_transparent(self, palette_index: int) -> None:
        super().make_transparent(within(palette_index, 0, len(self) - 1, "palette_index"))

    def make_opaque(self, palette_index: int) -> None:
        super().make_opaque(within(palette_index, 0, len(self) - 1, "palette_index"))

    def _place(self, index: int) -> int:
        no_slice(index)
        return within(index, -len(self), len(self) - 1, "index", IndexError) % len(self)


class TileGrid(Native, blinka.displayio.TileGrid):
    def __init__(self, bitmap: object, *, pixel_shader: object, **numbers: int) -> None:
        for number in numbers.values():
            integer(number)
        if pixel_shader is None:
            raise TypeError("unsupported pixel_shader type")
        tile = numbers.pop("default_tile", 0)
        super().__init__(bitmap, pixel_shader=pixel_shader, **numbers)
        within(tile, 0, self._tiles_in_bitmap - 1, "tile")
        self._tiles = array("H", [tile]) * (self.width * self.height)  # Blinka's stop at 255

    def __setitem__(self, index: int | tuple[int, int], value: int) -> None:
        x, y = self._extract_and_check_index(index)
        self._set_tile(x, y, within(value, 0, self._tiles_in_bitmap - 1, "tile"))

    def _extract_and_check_index(self, index: int | tuple[int, int]) -> tuple[int, int]:
        no_slice(index)
        y, x = divmod(index, self.width) if isinstance(index, int) else index[::-1]
        if not (0 <= integer(x) < self.width and 0 <= integer(y) < self.height):
            raise IndexError("Tile index out of bounds")
        return x, y


class Group(Native, blinka.displayio.Group):
    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        super().__init__(scale=integer(scale), x=integer(x), y=integer(y))

    def __getitem__(self, index: int) -> Any:
        no_slice(index)
        return super().__getitem__(index)

    def __setitem__(self, index: int, layer: object) -> None:
        no_slice(index)
        index = range(len(self))[index]
        self.insert(index, layer)
        self.pop(index + 1)

    def __delitem__(self, index: int) -> None:
        no_slice(index)
        self.pop(index)

    def insert(self, index: int, layer: Any) -> None:
        if getattr(layer, "_owned", False):
            raise ValueError("Layer already in a group")
        # Given a negative index, Blinka puts the layer in one place and then moves another.
        super().insert(range(len(self) + 1)[index] - (index < 0), layer)
        layer._owned = True
        if not isinstance(layer, Shape):  # or one taken from a hidden group stays invisible
            layer._set_hidden_by_parent(self._hidden_group or self._hidden_by_parent)

    def sort(self, *, key: Callable[[Any], Any], reverse: bool = False) -> None:
        super().sort(key, reverse)

    def _removal_cleanup(self, layer: Any) -> None:
        layer._owned = False
        super()._removal_cleanup(layer)
