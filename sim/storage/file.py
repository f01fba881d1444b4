"""An open save file, behaving as FatFs does."""

import errno
import os
from collections.abc import Callable

from sim.storage.flash import BLOCK, Flash
from sim.storage.owner import OwnersFile


class SaveFile:
    """Whole aligned blocks go to the chip's cache. Less waits here, where `os.sync` cannot reach.

    `before_write` and `rewrite_directory` tell the drive what this file is doing to it.
    """

    def __init__(
        self,
        flash: Flash,
        writable: bool,
        before_write: Callable[["SaveFile", int], None],
        rewrite_directory: Callable[["SaveFile"], None],
    ) -> None:
        self.closed = False
        self.usurper: OwnersFile | None = None  # which has taken its place since it was opened
        self._flash = flash
        self._writable = writable
        self._before_write = before_write
        self._rewrite_directory = rewrite_directory
        self._position = 0
        self._modified = False
        self._partial: tuple[int, bytearray] | None = None  # a block's offset and content

    def __enter__(self) -> "SaveFile":
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    @property
    def size(self) -> int:
        return self._flash.size

    def tell(self) -> int:
        return self._position

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self._check_open()
        position = (0, self._position, self._flash.size)[whence] + offset
        if self._writable and position > self._flash.size:
            self._before_write(self, position)  # FatFs grows a file to meet a seek
        self._position = min(position, self._flash.size)
        return self._position

    def read(self, size: int = -1) -> bytes:
        self._check_open()
        self._release_partial()
        data = self._flash.read(self._position, self._flash.size if size < 0 else size)
        self._position += len(data)
        return data

    def readinto(self, buffer: bytearray | memoryview) -> int:
        data = self.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)

    def write(self, buffer: bytes | bytearray | memoryview) -> int:
        self._check_open()
        if not self._writable:
            raise OSError(errno.EACCES, "Permission denied")
        data = bytes(buffer)
        self._before_write(self, self._position + len(data))
        self._modified = True
        while data:
            inside = self._position % BLOCK
            offset, part = self._position - inside, data[: BLOCK - inside]
            if self._partial and (self._partial[0] != offset or len(part) == BLOCK):
                self._release_partial()
            if len(part) == BLOCK:
                self._flash.write_block(offset, part)
            else:
                block = bytearray(self._flash.read(offset, BLOCK).ljust(BLOCK, b"\0"))
                self._partial = self._partial or (offset, block)
                self._partial[1][inside : inside + len(part)] = part
            self._position += len(part)
            data = data[len(part) :]
        return len(buffer)

    def flush(self) -> None:
        if self._modified and not self.closed:
            self._modified = False
            self._release_partial()
            self._flash.flush()
            self._rewrite_directory(self)

    def close(self) -> None:
        self.flush()
        self.closed = True

    def _check_open(self) -> None:
        if self.closed:
            raise OSError(errno.EINVAL, "Invalid argument")

    def _release_partial(self) -> None:
        if self._partial:
            (offset, block), self._partial = self._partial, None
            self._flash.write_block(offset, bytes(block))
