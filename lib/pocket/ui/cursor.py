"""The one cursor: a place in a row, column or grid, which the arrows move with a tick."""

from __future__ import annotations

from micropython import const

from pocket.device.buttons import A, B, step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Container, Generator

    from pocket.console import Console

    Choice = Generator[None, int, int]  # is sent each press, and returns what was chosen
    Show = Callable[[int], object]

# In place of a grid's number of columns.
ROW = const(0)
COLUMN = const(1)
PAGES = const(-1)  # like a row, but Up and Down move along it too


class Cursor:
    def __init__(self, console: Console, count: int, columns: int = ROW, index: int = 0) -> None:
        self.console = console
        self.count = count
        self.columns = columns
        self.index = index
        self.previous = index  # where it was before its last move

    def move(self, key: int, allowed: Container[int] | None = None) -> bool:
        """Follow an arrow, round the edges and over places not `allowed`. True if it moved."""
        dx, dy = step(key)
        columns = self.columns if self.columns > 0 else self.count
        if self.columns == PAGES:
            dx += dy
        rows = (self.count + columns - 1) // columns
        row, column = divmod(self.index, columns)
        for _ in range(self.count if dx or dy else 0):
            row, column = (row + dy) % rows, (column + dx) % columns
            index = min(row * columns + column, self.count - 1)
            if index != self.index and (allowed is None or index in allowed):
                self.previous, self.index = self.index, index
                self.console.sound("move")
                return True
        return False

    def pick(
        self, show: Show, keys: Container[int] = (A, B), allowed: Container[int] | None = None
    ) -> Choice:
        """`show` each place that it comes to, until one of `keys` is pressed. Return that key.

        A person's turn uses this with `yield from`, which leaves Start and Select to the runner.
        """
        show(self.index)
        while (key := (yield)) not in keys:
            if self.move(key, allowed):
                show(self.index)
        return key

    def ask(
        self, show: Show, keys: Container[int] = (A, B), allowed: Container[int] | None = None
    ) -> int:
        """As `pick`, for a screen that reads the buttons itself."""
        show(self.index)
        while (key := self.console.key()) not in keys:
            if self.move(key, allowed):
                show(self.index)
        return key
