"""Blinka's OnDiskBitmap, reading from the simulated drive the files that the board can read."""
# mypy: allow-subclassing-any

import io
import struct
from collections.abc import Callable
from typing import Any

from sim.simulator import blinka
from sim.simulator.checks import Native

_HEADER = struct.Struct("<2s12xI12xI")  # the mark, the size of the rest, and the compression
_LONGEST_HEADER = 138  # which Blinka expects even of a file that is shorter


def on_disk_bitmap(open_file: Callable[[str, str], Any]) -> type:
    class OnDiskBitmap(Native, blinka.displayio.OnDiskBitmap):
        def __init__(self, file: Any, /) -> None:
            if isinstance(file, str):
                with open_file(file, "rb") as opened:
                    data = opened.read()
            elif isinstance(file, io.BufferedReader):
                file.seek(0)
                data = file.read()
            else:
                raise TypeError("file must be a file opened in byte mode")
            super().__init__(io.BytesIO(_checked(data.ljust(_LONGEST_HEADER, b"\0"))))

    return OnDiskBitmap


def _checked(data: bytes) -> bytes:
    mark, size, compression = _HEADER.unpack_from(data)
    if mark != b"BM":
        raise ValueError("Invalid file")
    if size not in (12, 40, 108, 124):
        raise ValueError(
            f"Only Windows format, uncompressed BMP supported: given header size is {size}"
        )
    if compression not in (0, 3):
        raise ValueError("RLE-compressed BMP not supported")
    return data
