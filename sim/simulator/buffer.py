"""`memoryview` for board code, which may take one of a Bitmap as it can on the board."""

import binascii
from io import BufferedReader
from typing import Any

import numpy as np

from sim.simulator.bitmap import Bitmap


def board_memoryview(source: Any) -> "memoryview | PackedPixels":
    if not isinstance(source, Bitmap):
        return memoryview(source)
    if source.bits_per_value != 4:
        raise NotImplementedError("the simulator views only bitmaps of 16 colours")
    return PackedPixels(source._store.reshape(-1))


def crc32(data: Any, value: int = 0, /) -> int:
    return binascii.crc32(bytes(data) if isinstance(data, PackedPixels) else data, value)


class PackedPixels:
    """Part of a bitmap's memory, two pixels a byte. A write leaves the bitmap clean."""

    def __init__(self, pixels: Any) -> None:
        self._pixels = pixels

    def __len__(self) -> int:
        return len(self._pixels) // 2

    def __bytes__(self) -> bytes:
        return bytes((self._pixels[::2] << 4 | self._pixels[1::2]).data)

    def __eq__(self, other: Any) -> bool:
        return bytes(self) == bytes(other)

    def __getitem__(self, span: slice) -> "PackedPixels":
        start, end, _ = span.indices(len(self))
        return PackedPixels(self._pixels[2 * start : 2 * end])

    def __setitem__(self, span: slice, data: "bytes | PackedPixels") -> None:
        pixels = self[span]._pixels
        if len(pixels) != 2 * len(data):
            raise NotImplementedError("lhs and rhs should be compatible")
        if isinstance(data, PackedPixels):
            pixels[:] = data._pixels
        else:
            packed = np.frombuffer(data, np.uint8)
            pixels[::2], pixels[1::2] = packed >> 4, packed & 15


class BinaryFile(BufferedReader):
    """One that can be read into a bitmap's memory."""

    def readinto(self, buffer: Any) -> int:
        if not isinstance(buffer, PackedPixels):
            return super().readinto(buffer)
        data = self.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)
