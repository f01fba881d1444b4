"""Our proportional font."""

from __future__ import annotations

import bitmaptools
from displayio import Bitmap
from micropython import const

CELL = const(8)
HEIGHT = const(9)

# font.bin holds printable ASCII, then these: first each glyph's advance, then one strip of cells.
SYMBOLS = "ⒶⒷ◀▶▲▼✚×·★♥✓…ⓍⓎ"


class Font:
    def __init__(self) -> None:
        count = 95 + len(SYMBOLS)
        self.bitmap = Bitmap(count * CELL, HEIGHT, 2)
        with open("assets/font.bin", "rb") as file:
            self.advances = file.read(count)
            bitmaptools.readinto(self.bitmap, file, 1, 1, True)

    def indices(self, text: str) -> bytes:
        """Each character's place in the strip, plus 32. One that is missing shows as ~."""
        codes = text.encode()
        if len(codes) == len(text):
            return codes
        return bytes(ord(char) if char <= "~" else 127 + SYMBOLS.find(char) for char in text)

    def measure(self, text: str) -> int:
        """The width in pixels, with the gap after the last character."""
        advances = self.advances
        width = 0
        for code in self.indices(text):
            width += advances[code - 32]
        return width

    def wrap(self, text: str, width: int) -> list[str]:
        """Break text into lines at spaces, and at each ¶."""
        lines = []
        space = self.advances[0]
        for part in text.split("¶"):
            line = ""
            room = width + 1
            for word in part.split():
                size = self.measure(word)
                if line and size > room:
                    lines.append(line)
                    line = ""
                    room = width + 1
                line = line + " " + word if line else word
                room -= size + space
            lines.append(line)
        return lines
