"""Keeps the record through power cuts: in a ring of slots in a file, and in the NVM.

The file is written in place and never created, grown or flushed, since a cut while the FAT or
a directory is being rewritten can destroy the drive. See docs/developing/save-format.md.
"""

from __future__ import annotations

import os
from binascii import crc32

import microcontroller
from supervisor import runtime

from pocket.saves.record import HEADER, SLOTS, UNWRITABLE, WORN, Record, slot_start

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import BinaryIO

    from nvm import ByteArray

nvm: ByteArray = microcontroller.nvm  # type: ignore[assignment]


class Saves(Record):
    """Empty, until `recover` has filled it."""

    def __init__(self) -> None:
        super().__init__()
        runtime.autoreload = False  # or any touch from a PC would restart the game
        self.nvm = nvm
        self.before_write: Callable[[], None] = lambda: None
        self.locked = False  # the saves belong to a newer release
        self.slot = -1  # the one last written
        self.stored = -1  # the sequence number in it
        self._file: BinaryIO | None = None
        self._behind = False  # the ring lacks something

    def claim_cache(self) -> None:
        """The drive takes a 4 KB cache at its first write, so write before the heap has it all."""
        self.stored = -1
        self.commit()

    def commit(self, milestone: bool = False) -> None:
        """Write what has been put. The NVM wears out sooner, so it gets milestones only."""
        if self.locked or self.editing:
            return
        self._behind = runtime.usb_connected  # the drive is the PC's until it leaves
        if not self._behind:
            self.seal()
            if self.stored != self.sequence:
                self._write()
            if self.stored != self.sequence:
                self.notify(UNWRITABLE)
        if milestone:
            self._copy_to_nvm()
        self.watch()

    def erase(self) -> None:
        """Forget everything, even the saves of a newer release."""
        self.locked = False
        self.size = HEADER
        self.commit(True)

    def watch(self) -> None:
        """Give up the file when a PC appears, and catch up when it has gone."""
        if runtime.usb_connected:
            if self._file:
                self._copy_to_nvm()  # closing rewrites the directory, which a cut could destroy
                self.before_write()
                self.close()
        elif self._behind:
            self.commit()

    def close(self) -> None:
        file, self._file = self._file, None
        try:
            if file:
                file.close()
        except OSError:
            pass

    def open(self) -> BinaryIO | None:
        """The ring, checked afresh: a PC may have removed it, or restored a backup into it."""
        try:
            if not self._file:
                file = self._file = open("pocket.sav", "r+b")  # noqa: SIM115
                if file.read(4) not in (bytes(4), bytes(self.view[16:HEADER])):
                    raise OSError
                if file.seek(0, 2) < slot_start(SLOTS):
                    raise OSError
        except OSError:
            self.close()
        return self._file

    def _write(self) -> None:
        """Put the record in the next slot and read it back. Two slots get two tries each."""
        file = self.open()
        if not file:
            return
        self.before_write()
        view = self.view[: self.size + 511 & ~511]  # only whole blocks bypass the FAT's buffer
        try:
            for count in range(4):
                if count % 2:
                    # The firmware skips erasing a block that starts with four 0xFF bytes.
                    file.seek(slot_start(self.slot))
                    for _ in range(len(view) // 512):
                        file.write(bytes(512))
                else:
                    self.slot = (self.slot + 1) % SLOTS
                file.seek(slot_start(self.slot))
                file.write(view)
                os.sync()
                file.seek(slot_start(self.slot))
                value = 0
                for _ in range(len(view) // 256):
                    value = crc32(file.read(256), value)
                if value == crc32(view):
                    self.stored = self.sequence
                    return
        except OSError:
            self.close()

    def _copy_to_nvm(self) -> None:
        self.seal()
        if nvm[:HEADER] == self.data[:HEADER]:
            return
        self.before_write()
        try:
            nvm[: self.size] = self.view[: self.size]
        except RuntimeError:  # which only some ports raise, so it is read back
            pass
        value = 0
        for start in range(0, self.size, 256):
            value = crc32(nvm[start : min(start + 256, self.size)], value)
        if value != crc32(self.view[: self.size]):
            self.notify(WORN)
