"""Keeps the record through power cuts: in a ring of slots in a file, and in the NVM.

The file is written in place and never created, grown or flushed, since a cut while the FAT or
a directory is being rewritten can destroy the drive. docs/saves.md has the whole argument.
"""

from __future__ import annotations

import os
import sys
from binascii import crc32

import microcontroller
from supervisor import runtime

from pocket.saves_record import HEADER, SLOTS, Record, slot_start

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from nvm import ByteArray


class Saves(Record):
    def __init__(self) -> None:
        super().__init__()
        runtime.autoreload = False  # or any touch from a PC would restart the game
        self._nvm: ByteArray = microcontroller.nvm  # type: ignore[assignment]
        self._file: BinaryIO | None = None
        self._stored = 0  # the sequence number last written to the ring
        self._slot = -1
        self._locked = False  # the saves belong to a newer release
        self._behind = False  # the ring lacks something
        self.notice = ""
        self._load()
        del sys.modules["pocket"].__dict__["saves_scan"]
        sys.modules.pop("pocket.saves_scan").__dict__.clear()

    def commit(self, milestone: bool = False) -> None:
        """Write what has been put. The NVM wears out sooner, so it gets milestones only."""
        if self._locked:
            return
        self._behind = runtime.usb_connected  # the drive is the PC's until it leaves
        if not self._behind:
            self.seal()
            if self._stored != self.sequence:
                self._write()
        if milestone:
            self._copy_to_nvm()
        self.watch()

    def erase(self) -> None:
        """Forget everything, even the saves of a newer release."""
        self._locked = False
        self.size = HEADER
        self.commit(True)

    def level(self) -> None:
        """Copy the record to the file if that is behind, and to an NVM that is blank or foreign."""
        if not self.notice:
            head = self._nvm[:HEADER]
            self.commit(head[:4] != self.data[:4] or head[16:] != self.data[16:HEADER])
        self.close()

    def watch(self) -> None:
        """Give up the file when a PC appears, and catch up when it has gone."""
        if runtime.usb_connected:
            if self._file:
                self._copy_to_nvm()  # closing rewrites the directory, which a cut could destroy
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

    def _load(self) -> None:
        from pocket import saves_scan

        stored = False
        try:
            with open("pocket.sav", "rb") as file:
                if file.seek(0, 2) < slot_start(SLOTS):
                    raise OSError
                file.seek(0)
                self.notice, self._slot, stored = saves_scan.scan(self, file, self._nvm)
        except OSError:
            self.notice = saves_scan.scan(self, None, self._nvm)[0]
        self._locked = self.notice == saves_scan.NEWER
        if not self._locked and not self._open():
            self.notice = self.notice or saves_scan.UNWRITABLE
        self.close()  # unwritten, so this leaves the directory alone
        if not self._locked:
            self.seal()
        self._stored = self.sequence if stored else -1

    def _open(self) -> BinaryIO | None:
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
        file = self._open()
        if not file:
            return
        view = self.view[: self.size + 511 & ~511]  # only whole blocks bypass the FAT's buffer
        try:
            for count in range(4):
                if count % 2:
                    # The firmware skips erasing a block that starts with four 0xFF bytes.
                    file.seek(slot_start(self._slot))
                    for _ in range(len(view) // 512):
                        file.write(bytes(512))
                else:
                    self._slot = (self._slot + 1) % SLOTS
                file.seek(slot_start(self._slot))
                file.write(view)
                os.sync()
                file.seek(slot_start(self._slot))
                value = 0
                for _ in range(len(view) // 256):
                    value = crc32(file.read(256), value)
                if value == crc32(view):
                    self._stored = self.sequence
                    return
        except OSError:
            self.close()

    def _copy_to_nvm(self) -> None:
        self.seal()
        if self._nvm[:HEADER] != self.data[:HEADER]:
            try:
                self._nvm[: self.size] = self.view[: self.size]
            except RuntimeError:  # worn out; the ring still works
                pass
