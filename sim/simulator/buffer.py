"""`memoryview` for board code, which may take one of a Bitmap as it can on the board."""

from typing import Any

import numpy as np

from sim.simulator.bitmap import Bitmap


def board_memoryview(source: Any) -> "memoryview | PackedPixels":
    return PackedPixels(source) if isinstance(source, Bitmap) else memoryview(source)


class PackedPixels:
    """A 16-colour bitmap's memory, two pixels a byte. A write leaves the bitmap clean."""

    def __init__(self, bitmap: Bitmap) -> None:
        if bitmap.bits_per_value != 4 or bitmap.width % 8:
            raise NotImplementedError("the simulator views only 16 colours, in rows of whole words")
        self._pixels = bitmap._pixels.reshape(-1)

    def __len__(self) -> int:
        return len(self._pixels) // 2

    def __getitem__(self, span: slice) -> bytes:
        pixels = self._part(span)
        return bytes((pixels[::2] << 4 | pixels[1::2]).data)

    def __setitem__(self, span: slice, data: bytes) -> None:
        pixels, packed = self._part(span), np.frombuffer(data, np.uint8)
        if len(pixels) != 2 * len(packed):
            raise NotImplementedError("lhs and rhs should be compatible")
        pixels[::2], pixels[1::2] = packed >> 4, packed & 15

    def _part(self, span: slice) -> Any:
        start, end, _ = span.indices(len(self))
        return self._pixels[2 * start : 2 * end]
