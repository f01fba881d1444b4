"""Blinka's vectorio, made to refuse what the board refuses."""
# mypy: allow-subclassing-any

from typing import Any

from sim.simulator import blinka
from sim.simulator.checks import Native, integer, within

_NUMBERS = ("x", "y", "width", "height", "radius", "color_index")
_SHADERS = (blinka.displayio.Palette, blinka.displayio.ColorConverter)


class Shape(Native):
    def __setattr__(self, name: str, value: Any) -> None:
        field = name.lstrip("_")  # Blinka's constructors go round the properties
        if field in _NUMBERS:
            integer(value)
        elif field == "pixel_shader" and not isinstance(value, _SHADERS):
            raise TypeError("unsupported pixel_shader type")
        super().__setattr__(name, value)

    def contains(self: Any, x: int, y: int, /) -> bool:
        return bool(self._shape_contains(integer(x), integer(y)))


class Rectangle(Shape, blinka.vectorio.Rectangle):
    pass


class Circle(Shape, blinka.vectorio.Circle):
    pass


class Polygon(Shape, blinka.vectorio.Polygon):
    def __setattr__(self, name: str, value: Any) -> None:
        super().__setattr__(name, _points(value) if name == "points" else value)


def _points(points: object) -> list[tuple[int, int]]:
    """A copy, as on the board."""
    if not isinstance(points, list) or not all(isinstance(point, tuple) for point in points):
        raise TypeError("points must be a list of tuples")
    if len(points) < 3:
        raise TypeError("Polygon needs at least 3 points")
    return [(within(x, -32768, 32767, "x"), within(y, -32768, 32767, "y")) for x, y in points]
