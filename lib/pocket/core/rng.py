"""Seeded random numbers that are the same on the board, MicroPython and CPython.

Records name deals by seed, so this sequence must never change.
"""

from __future__ import annotations

import os
from binascii import crc32

from micropython import const

_SPAN = const(32362)


def _small(value: int) -> int:
    """On CircuitPython 9, all that is worked out from a big integer stays a big one."""
    return int(str(value))


def fresh_seed() -> int:
    """A seed from the hardware, small enough to stay off the heap."""
    return _small(int.from_bytes(os.urandom(4), "little") >> 2)


class Random:
    """L'Ecuyer's three-part generator for 16-bit machines: no product needs a big integer."""

    def __init__(self, seed: int, stream: int = 0) -> None:
        """Each stream of a seed is a separate sequence."""
        self._a, self._b, self._c = [
            _small(crc32(f"{part} {seed} {stream}".encode()) % 31656) + 1 for part in range(3)
        ]

    def below(self, limit: int) -> int:
        """One of 0 to limit - 1, all equally likely. `limit` is at most 32,362."""
        while True:
            self._a = a = self._a * 157 % 32363
            self._b = b = self._b * 146 % 31727
            self._c = c = self._c * 142 % 31657
            value = (a - b + c) % _SPAN
            if value < _SPAN - _SPAN % limit:
                return value % limit

    def shuffle(self, items: bytearray | list[int]) -> None:
        for i in range(len(items) - 1, 0, -1):
            j = self.below(i + 1)
            items[i], items[j] = items[j], items[i]
