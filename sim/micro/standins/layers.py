"""The part of displayio that holds no pixels."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

Rectangle = None  # GridLayout imports it, for divider lines that we do not ask for


def depth(value_count: int) -> int:
    """The bits of a bitmap's pixel."""
    bits = 1
    while 1 << bits < value_count:
        bits *= 2
    return bits


def stride(width: int, bits: int) -> int:
    """The bytes of a bitmap's row, which is whole words."""
    return (width * bits + 31) // 32 * 4


class TileGrid:
    """Of one tile."""

    hidden = False
    number = 0  # for the gate's log

    def __init__(
        self, bitmap: "Any", *, pixel_shader: "Any", tile_width: int = 0, tile_height: int = 0,
        default_tile: int = 0, x: int = 0, y: int = 0,
    ) -> None:  # fmt: skip
        self.bitmap = bitmap
        self.pixel_shader = pixel_shader
        self.tile_width = tile_width or bitmap.width
        self.tile_height = tile_height or bitmap.height
        self.default_tile = default_tile
        self.x = x
        self.y = y

    @property
    def width(self) -> int:
        return 1

    height = width

    def show(self, draw: "Callable[[TileGrid, int, int], None]", x: int, y: int) -> None:
        if not self.hidden:
            draw(self, x + self.x, y + self.y)


class Group(list):  # type: ignore[type-arg]
    scale = 1

    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        super().__init__()
        self.x = x
        self.y = y
        self.hidden = False

    def __eq__(self, other: object) -> bool:
        return self is other

    def show(self, draw: "Callable[[TileGrid, int, int], None]", x: int, y: int) -> None:
        """Call `draw` with each visible TileGrid and its place on the screen, the lowest first."""
        if not self.hidden:
            for index in range(len(self)):
                self[index].show(draw, x + self.x, y + self.y)
