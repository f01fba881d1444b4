"""Everything that is saved, as one record of named sections.

docs/developing/save-format.md has the format. The record is edited where it lies, so saving
needs no room on a fragmented heap.
"""

from __future__ import annotations

import struct
from binascii import crc32

from micropython import const

MAGIC = b"EPSV"
VERSION = const(2)
HEADER = const(20)  # magic, CRC of all that follows, version, length, sequence, origin
RECORD_SIZE = const(4096)
SLOTS = const(16)

# Keys in assets/notices.txt.
TOO_LONG = "long"
DROPPED = "dropped"
FULL = "full"
UNWRITABLE = "unwritable"
WORN = "worn"
DAMAGED = "damaged"
NEWER = "newer"

_LONGEST = const(1536)  # of one section, so that an endless match cannot crowd out the rest


class Record:
    def __init__(self) -> None:
        self.data = bytearray(RECORD_SIZE)
        self.view = memoryview(self.data)
        self.data[:4] = MAGIC
        self.size = HEADER
        self.sequence = 0
        self.editing = False  # true if `put` was interrupted, and left the sections awry
        self.notice = ""  # the key in assets/notices.txt of what the player has yet to be told
        self._told: list[str] = []

    def notify(self, notice: str) -> None:
        """Have the player told of some trouble, but only once."""
        if notice not in self._told and not self.notice:
            self._told.append(notice)
            self.notice = notice

    def get(self, name: str) -> bytes:
        """A section's bytes; none if there is no such section."""
        start, end = self._find(name)
        return bytes(self.view[min(start + 3 + len(name), end) : end])

    def put(self, name: str, data: bytes) -> None:
        """Replace a section, or with no bytes, delete it. What cannot fit stays as it was."""
        count = len(data) and 3 + len(name) + len(data)
        start, end = self._find(name)
        if len(data) > _LONGEST:
            self.notify(TOO_LONG)
            return
        while (size := self.size + count - (end - start)) > RECORD_SIZE:
            other = self._spare(name)
            if other != "aside" and not (other or name).endswith(".setup"):
                self.notify(DROPPED if other else FULL)
            if not other:
                return
            self.put(other, b"")
            start, end = self._find(name)
        self.editing = True
        self.view[start + count : size] = self.view[end : self.size]
        self.size = size
        if count:
            struct.pack_into("<HB", self.data, start, count, len(name))
            self.view[start + 3 : start + 3 + len(name)] = name.encode()
            self.view[start + 3 + len(name) : start + count] = data
        self.editing = False

    def put_all(self, sections: dict[str, bytes]) -> bool:
        """Change several sections, or if they do not all fit, none."""
        size = self.size
        for name, data in sections.items():
            start, end = self._find(name)
            size += (len(data) and 3 + len(name) + len(data)) - (end - start)
        if size > RECORD_SIZE or any(len(data) > _LONGEST for data in sections.values()):
            self.notify(FULL)
            return False
        for name in sections:
            self.put(name, b"")
        for name, data in sections.items():
            self.put(name, data)
        return True

    def names(self, ending: bytes = b"") -> list[str]:
        """Of the sections whose names end so. The others are spared becoming a str."""
        data, names, start = self.data, [], HEADER
        while start < self.size:
            end = start + 3 + data[start + 2]
            if data.find(ending, max(start + 3, end - len(ending)), end) >= 0:
                names.append(bytes(data[start + 3 : end]).decode())
            start += data[start] | data[start + 1] << 8
        return names

    def seal(self, force: bool = False) -> None:
        """Bring the header up to date. Only a change earns the next sequence number."""
        view = self.view[8 : self.size]
        struct.pack_into("<HH", self.data, 8, VERSION, self.size)
        if force or crc32(view) != struct.unpack_from("<I", self.data, 4)[0]:
            self.sequence += 1
            struct.pack_into("<I", self.data, 12, self.sequence)
            struct.pack_into("<I", self.data, 4, crc32(view))

    def _find(self, name: str) -> tuple[int, int]:
        """Where a section starts and ends; if it is not there, where it would go."""
        data, key, start = self.data, name.encode(), HEADER
        while start < self.size:
            end = start + (data[start] | data[start + 1] << 8)
            if data[start + 2] == len(key) and data[start + 3 : start + 3 + len(key)] == key:
                return start, end
            start = end
        return start, start

    def _spare(self, name: str) -> str:
        """What may go to make room for `name`: a match set aside, a remembered set-up, or else
        another quick match.

        A campaign's match, "x.match" beside a section "x", is never given up.
        """
        names = [other for other in self.names() if other != name]
        if "aside" in names:
            return "aside"
        for ending in (".setup", ".match") * (name != "aside" and not name.endswith(".setup")):
            for other in names:
                if other.endswith(ending) and other[:-6] not in names + [name]:
                    return other
        return ""


def slot_start(slot: int) -> int:
    """Slots lie 4 KB apart, so that rewriting one never erases a part of another."""
    return (2 * slot + 1) * RECORD_SIZE
