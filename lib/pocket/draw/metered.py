"""For CircuitPython 9, which feeds no sound while it redraws, so that a long redraw buzzes."""

from __future__ import annotations

from micropython import const

from pocket.draw import colors
from pocket.draw.font import HEIGHT
from pocket.draw.screen import BEGIN, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocket.draw.sheet import Sheet

_LONG = const(7000)  # pixels; with the cursor and the floater, 40 ms
_CLEAN = (160, 128, 0, 0)


class MeteredScreen(Screen):
    """Follows the rectangle that displayio will redraw, and calls `stop` before a large one."""

    stop: Callable[[], None]
    _dirty = _CLEAN

    def show(self) -> None:
        x1, y1, x2, y2 = self._dirty
        self._dirty = _CLEAN
        if x2 > x1 and (x2 - x1) * (y2 - y1) > _LONG:
            self.stop()
        super().show()

    def _touch(self, x: int, y: int, width: int, height: int) -> None:
        x1, y1, x2, y2 = self._dirty
        self._dirty = min(x1, x), min(y1, y), max(x2, x + width), max(y2, y + height)

    def clear(self, backdrop: str = "", index: int = 0) -> None:
        self._touch(0, 0, self.canvas.width, self.canvas.height)
        super().clear(backdrop, index)

    def _copy_rows(
        self, sheet: Sheet, index: int, x: int, y: int, width: int, height: int, shift: int
    ) -> None:
        self._touch(x, y + shift, width, height)
        super()._copy_rows(sheet, index, x, y, width, height, shift)

    def sprite(self, name: str, index: int, x: int, y: int) -> None:
        self._touch(x, y, self.sheet(name).width, self.sheet(name).height)
        super().sprite(name, index, x, y)

    def fill(self, x: int, y: int, width: int, height: int, color: int) -> None:
        self._touch(x, y, width, height)
        super().fill(x, y, width, height, color)

    def text(
        self, text: str, x: int, y: int, width: int, color: int = colors.WHITE, align: int = BEGIN
    ) -> int:
        self._touch(x, y, width, HEIGHT)
        return super().text(text, x, y, width, color, align)
