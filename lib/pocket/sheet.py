"""Sprite sheets, which stay on the drive and are read a frame at a time.

A .spr file is width, height and frame count (a byte each), then each frame's rows,
two pixels a byte with the left one in the high half.
"""

from __future__ import annotations

import bitmaptools
from displayio import Bitmap
from micropython import const

_HEADER = const(3)
_SMALL = const(1200)  # pixels; a whole sheet this small costs less to keep than to read again


class Sheet:
    def __init__(self, name: str) -> None:
        self.file = open(f"assets/{name}.spr", "rb")  # noqa: SIM115 (closed by Screen.forget)
        self.width, self.height, self.count = self.file.read(_HEADER)
        self._whole = self.width * self.height * self.count <= _SMALL
        self._bitmap: Bitmap | None = None
        self._loaded = -1

    def read(self, bitmap: Bitmap, index: int, row: int = 0) -> None:
        """Fill a bitmap of the sheet's width with a frame, from one of its rows on."""
        self.file.seek(_HEADER + (index * self.height + row) * ((self.width + 1) // 2))
        bitmaptools.readinto(bitmap, self.file, 4, 1, True)

    def stamp(self, target: Bitmap, index: int, x: int, y: int) -> None:
        """Draw a frame, leaving what lies under its transparent pixels."""
        if not 0 <= index < self.count:
            raise IndexError("no such frame")
        height = self.height
        if self._bitmap is None:
            self._bitmap = Bitmap(self.width, height * self.count if self._whole else height, 16)
        first = 0 if self._whole else index
        if first != self._loaded:
            self.read(self._bitmap, first)
            self._loaded = first
        top = (index - first) * height
        bitmaptools.blit(
            target, self._bitmap, x, y,
            x1=0, y1=top, x2=self.width, y2=top + height, skip_source_index=0,
        )  # fmt: skip
