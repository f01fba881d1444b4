"""Sprite sheets, which stay on the drive and are read a frame at a time.

A .spr file is width, height and frame count (a byte each), then each frame's rows,
two pixels a byte with the left one in the high half. As in a bitmap, a row is whole 4-byte words.
"""

from __future__ import annotations

import sys

import bitmaptools
from displayio import Bitmap
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from pocket.draw.screen import Screen

_HEADER = const(3)
_SMALL = const(1200)  # pixels; a whole sheet this small costs less to keep than to read again

# From 9.2 a bitmap's bytes are in a file's order, and reading straight into them is far quicker.
_LIKE_THE_FILE = sys.implementation.version[:2] >= (9, 2)


class Sheet:
    def __init__(self, name: str) -> None:
        self.name = name
        self.file: BinaryIO | None = None
        header = self._open().read(_HEADER)
        if len(header) < _HEADER or 0 in list(header):
            raise OSError(f"assets/{name}.spr is damaged")
        self.width, self.height, self.count = header
        self._window: Bitmap | None = None  # the rows last read, from `_top` on
        self._top = 0

    def _open(self) -> BinaryIO:
        if not self.file:
            self.file = open(f"assets/{self.name}.spr", "rb")  # noqa: SIM115
        return self.file

    def close(self) -> None:
        if self.file:
            self.file.close()
            self.file = None

    def read(self, bitmap: Bitmap, index: int, row: int = 0) -> None:
        """Fill a bitmap of the sheet's width with a frame, from one of its rows on."""
        file, stride = self._open(), (self.width + 7) // 8 * 4
        file.seek(_HEADER + (index * self.height + row) * stride)
        try:
            if not _LIKE_THE_FILE:
                bitmaptools.readinto(bitmap, file, 4, 4, True)
                return
            view = memoryview(bitmap)[: stride * bitmap.height]  # type: ignore[arg-type]
            if file.readinto(view) == len(view):  # type: ignore[attr-defined]
                bitmap.dirty()
                return
        except EOFError:
            pass
        raise OSError(f"assets/{self.name}.spr is cut short")

    def stamp(self, screen: Screen, index: int, x: int, y: int) -> None:
        if not 0 <= index < self.count:
            raise RuntimeError(f"assets/{self.name}.spr has no frame {index}")
        window = self._open_window() if self._window is None else self._window
        room, row = window.height, index * self.height
        last = row + self.height
        while row < last:
            if not 0 <= row - self._top < room:
                self._top = min(row, self.count * self.height - room)
                self.read(window, 0, self._top)
                if room == self.count * self.height:  # an open file takes memory too
                    self.close()
            top = row - self._top
            rows = min(last - row, room - top)
            screen.blit(window, x, y, 0, top, self.width, top + rows)
            row += rows
            y += rows

    def _open_window(self) -> Bitmap:
        """Room for a small sheet or one frame of a large one; in a crowded heap, for a few rows."""
        rows = self.height * self.count
        if rows * self.width > _SMALL:
            rows = self.height
        while self._window is None:
            try:
                self._window = Bitmap(self.width, rows, 16)
            except MemoryError:
                if rows == 1:
                    raise
                rows //= 2
        self._top = -rows
        return self._window
