"""Keeps the record through power cuts: in a ring of slots in a file, and in the NVM.

The file is written in place and never created, grown or flushed, since a cut while the FAT or
a directory is being rewritten can destroy the drive. While a PC has the drive the file is not
even open. See docs/developing/save-format.md.
"""

from __future__ import annotations

import os
import struct
from binascii import crc32

import microcontroller
from micropython import const
from supervisor import runtime

from pocket.saves.record import (
    COUNT_CHECK,
    COUNT_SIZE,
    HEADER,
    LIMITS,
    NVM_BUDGET,
    RING,
    SLOTS,
    SPENT,
    UNWRITABLE,
    WORN,
    Record,
    slot_start,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import BinaryIO

    from nvm import ByteArray

_BLOCK = const(512)
_CHUNK = const(128)  # read at a time, which a crowded heap can spare

nvm: ByteArray = microcontroller.nvm  # type: ignore[assignment]


class Saves(Record):
    """Empty, until `recover` has filled it."""

    def __init__(self) -> None:
        super().__init__()
        runtime.autoreload = False  # or any touch from a PC would restart the game
        self.nvm = nvm
        self.before_write: Callable[[], None] = lambda: None  # nothing else runs during one
        self.locked = False  # the saves belong to a newer release
        self.owns_nvm = False  # it holds nothing that would be lost if it were written over
        self.nvm_writes = 0  # in this board's life
        self.pressed = False  # a button, since the NVM was last written
        self.slot = -1  # the one last written
        self.stored = -1  # the sequence number in it
        self._file: BinaryIO | None = None
        self._lent = False  # a PC has had the drive since the ring was last written

    def claim_cache(self) -> None:
        """The drive takes a 4 KB cache at its first write, so write before the heap has it all."""
        self.stored = -1
        self.commit()

    def commit(self, milestone: bool = False) -> None:
        """Keep what has been put: on the drive, or else in the NVM. A milestone goes to both.

        Once half of the NVM's life is spent, it takes only the milestones that the drive cannot.
        """
        self.commit_to_drive()
        needed, spent = self.stored != self.sequence, self.nvm_writes >= NVM_BUDGET
        if self.game and self.game not in LIMITS and not self.pressed:
            return  # an owner's game that commits in a loop must not wear the NVM out
        if (needed and milestone) or ((needed or milestone) and not spent):
            self._copy_to_nvm()
        elif needed:
            self.notify(SPENT)

    def commit_to_drive(self) -> None:
        """Enough for what would be worked out again, such as the computer's move."""
        if self.locked or self.editing:
            return
        self.seal()
        if runtime.usb_connected:
            self.watch()
        elif self.stored != self.sequence:
            self._lent = False
            self._write_ring()

    def watch(self) -> None:
        """Give up the file when a PC appears, and catch up when it has gone."""
        if runtime.usb_connected:
            self._lent, self.stored = True, -1  # it may replace the file
            self.release()
        elif self._lent:
            self.commit_to_drive()

    def release(self) -> None:
        if self._file:
            self._copy_to_nvm()  # closing rewrites the directory, which a cut could destroy
            self.before_write()
            self.close()

    def close(self) -> None:
        file, self._file = self._file, None
        try:
            if file:
                file.close()
        except OSError:
            pass

    def write_blocks(self, start: int, data: bytes | memoryview) -> bool:
        """Write to the file, and read it back. Only whole blocks bypass the FAT's buffer."""
        try:
            file = self._file or self._open()
            for second_try in (False, True):
                if second_try:  # the firmware skips erasing a block that starts with four 0xFF
                    file.seek(start)
                    for _ in range(len(data) // _BLOCK):
                        file.write(bytes(_BLOCK))
                file.seek(start)
                self.before_write()
                file.write(data)
                self.before_write()  # the data may straddle two sectors
                os.sync()
                file.seek(start)
                value = 0
                for _ in range(len(data) // _CHUNK):
                    value = crc32(file.read(_CHUNK), value)
                if value == crc32(data):
                    return True
        except OSError:
            self.close()
        return False

    def _copy_to_nvm(self) -> None:
        if self.locked or self.editing:
            return
        self.seal()
        if not self.owns_nvm:
            self.notify(UNWRITABLE)
        elif not self._is_in_nvm(self.size):
            self._write_nvm()

    def _is_in_nvm(self, size: int) -> bool:
        value = 0
        for start in range(0, size, _CHUNK):
            value = crc32(nvm[start : min(start + _CHUNK, size)], value)
        return value == crc32(self.view[:size])

    def _open(self) -> BinaryIO:
        """The ring, checked afresh: a PC may have removed it, or restored a backup into it."""
        file = self._file = open("pocket.sav", "r+b")  # noqa: SIM115
        origin = file.read(4)
        if origin not in (bytes(4), self.data[16:HEADER]) or file.seek(0, 2) < slot_start(SLOTS):
            raise OSError
        return file

    def _write_ring(self) -> None:
        """Put the record in the next slot, or if that no longer holds data, in the one after."""
        blocks = self.view[: self._add_count() + _BLOCK - 1 & -_BLOCK]
        for slot in (self.slot + 1, self.slot + 2):
            if self.write_blocks(slot_start(slot % RING), blocks):
                self.slot, self.stored = slot % RING, self.sequence
                return
        self.notify(UNWRITABLE)

    def _write_nvm(self) -> None:
        self.nvm_writes += 1
        self.pressed = False
        size = self._add_count()
        self.before_write()
        try:
            nvm[:size] = self.view[:size]
        except RuntimeError:  # which only some ports raise, so it is read back
            pass
        if not self._is_in_nvm(size):
            self.notify(WORN)

    def _add_count(self) -> int:
        """It follows the record, so that a backup does not take it to another board."""
        count = min(self.nvm_writes, NVM_BUDGET)
        struct.pack_into("<HH", self.data, self.size, count, count ^ COUNT_CHECK)
        return self.size + COUNT_SIZE
