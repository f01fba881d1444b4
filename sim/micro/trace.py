"""Reads the stand-ins' log: which calls were made, and what text they drew."""

import struct

from pocket.draw.font import CELL, HEIGHT, SYMBOLS
from sim import BUTTON_NAMES
from sim.micro.damage import SCREEN
from sim.micro.standins import kinds

_GLYPHS = [*map(chr, range(32, 127)), *(BUTTON_NAMES.get(char, char) for char in SYMBOLS)]


class Trace:
    def __init__(self, log: bytes = b"") -> None:
        self.kinds: list[int] = []  # by record
        self.details: list[int] = []  # each record's first
        self.texts: list[str] = []  # each line drawn
        self._font = self._strip = -1
        self._line = ""
        self.read(log)

    def read(self, data: bytes) -> None:
        for _, kind, first, a, b, _, _, source, left in struct.iter_unpack(kinds.RECORD, data):
            if kind == kinds.BLIT and (source != self._font or first == self._strip):
                self._spell(source, left)
            elif kind == kinds.BITMAP and (a, b) == (SCREEN.right, HEIGHT):
                self._strip = first
            elif kind == kinds.BITMAP and (a, b) == (len(_GLYPHS) * CELL, HEIGHT):
                self._font = first
            self.kinds.append(kind)
            self.details.append(first)

    def _spell(self, source: int, left: int) -> None:
        """A line of text is blits from the font to the strip, then one of something else."""
        if source == self._font:
            self._line += _GLYPHS[left // CELL]
        elif self._line:
            self.texts.append(self._line)
            self._line = ""
