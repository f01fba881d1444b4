"""Our proportional font.

It works on bytes where it can. For each str that is made, even one character of a loop over a
text, the board searches all its interned names, which takes longer than drawing the character.
"""

from __future__ import annotations

import bitmaptools
from displayio import Bitmap
from micropython import const

CELL = const(8)
HEIGHT = const(9)
SPACE = const(32)  # the code of the first glyph

_FIRST_SYMBOL = const(127)
_CONTINUATION = const(0b10)  # the top two bits of each byte of a character but its first, in UTF-8

# font.bin holds printable ASCII, then these: first each glyph's advance, then one strip of cells.
# Ⓢ and ⓢ show the names on Start and Select, so each takes the blank cells after it too.
SYMBOLS = "ⒶⒷ◀▶▲▼✚×·★♥✓…ⓍⓎⓈ       ⓢ       "
NAME_WIDTH = const(8 * CELL)


class Font:
    def __init__(self) -> None:
        count = _FIRST_SYMBOL - SPACE + len(SYMBOLS)
        self.bitmap = Bitmap(count * CELL, HEIGHT, 2)
        with open("assets/font.bin", "rb") as file:
            self.advances = bytearray(file.read(count))
            bitmaptools.readinto(self.bitmap, file, 1, 1, True)

    def indices(self, text: str) -> bytes:
        """Each character's place in the strip, plus SPACE. One that is missing shows as ~."""
        codes = text.encode()
        if len(codes) == len(text):
            return codes
        found = bytearray(len(text))
        place = 0
        for code in codes:
            if code >> 6 != _CONTINUATION:
                found[place] = code if code < 128 else _FIRST_SYMBOL + SYMBOLS.find(text[place])
                place += 1
        return bytes(found)

    def measure(self, text: str) -> int:
        """The width in pixels, with the gap after the last character."""
        advances = self.advances
        width = 0
        for code in self.indices(text):
            width += advances[code - SPACE]
        return width

    def wrap(self, text: str, width: int) -> list[str]:
        """Break text into lines at spaces, and at each ¶."""
        lines = []
        advances = self.advances
        for part in text.split("¶"):
            part = part.strip()
            start = space = 0  # of the line, and of the last space in it
            place = -1
            used = before_word = 0  # pixels
            for code in self.indices(part) + b" ":  # enumerate would make a tuple for each
                place += 1
                if code == SPACE:
                    if used > width + 1 and space > start:
                        lines.append(part[start:space])
                        start = space + 1
                        used -= before_word
                    space, before_word = place, used + advances[0]
                used += advances[code - SPACE]
            lines.append(part[start:])
        return lines
