"""Everything that is saved, as one record: a part for each game, and in each part its sections.

The section `dice.hero` is `hero` in the part `dice`. docs/developing/save-format.md has the format
and the limits. The record is edited where it lies, so saving needs no room on a fragmented heap.
"""

from __future__ import annotations

import struct
from binascii import crc32

from micropython import const

from pocket.core.codec import Reader, Writer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

MAGIC = b"EPSV"
VERSION = const(3)
HEADER = const(20)  # magic, CRC of all that follows, version, length, sequence, origin
RECORD_SIZE = const(4096)
COUNT_SIZE = const(4)  # the count of NVM writes follows a record, and then its XOR with this:
COUNT_CHECK = const(0x564E)
CAPACITY = const(RECORD_SIZE - COUNT_SIZE)
NVM_BUDGET = const(5000)  # writes: half of those that it is rated for
SLOTS = const(16)  # in the file
RING = const(13)  # the first of those, which take turns to hold the record

# The bytes that each part is sure of. The console's parts start with a dot, as no folder can.
LIMITS = {
    ".settings": 12, ".people": 80, ".last": 32, ".aside": 8,
    "quest": 1420, "stairs": 220, "masters": 298, "puzzles": 44,
    "elemental": 354, "wars": 284, "duel": 220, "dice": 524,
}  # fmt: skip
CONSOLE_LIMIT = const(132)  # its four together
GUEST_LIMIT = const(192)  # for each game of the owner's
GUESTS = const(3)  # so many of those have their room reserved
LOAN = const(1536)  # how far matches may take a part past its limit, while that room is free

# Keys in assets/notices.txt.
TOO_LONG = "long"
DROPPED = "dropped"
FULL = "full"
UNWRITABLE = "unwritable"
SPENT = "spent"
WORN = "worn"
DAMAGED = "damaged"
NEWER = "newer"

_ASIDE = b".aside"


class Record:
    def __init__(self) -> None:
        self.data = bytearray(RECORD_SIZE)
        self.view = memoryview(self.data)
        struct.pack_into("<4sIH", self.data, 0, MAGIC, 0, VERSION)
        self.size = HEADER
        self.sequence = 0
        self.game = ""  # the folder of the game that is running: whatever it puts goes in its part
        self.editing = False  # stays true if a change is interrupted, which leaves the record awry
        self.notice = ""  # the key in assets/notices.txt of what the player has yet to be told
        self._told: list[str] = []

    def notify(self, notice: str) -> None:
        """Have the player told of some trouble, but only once."""
        if notice not in self._told and not self.notice:
            self._told.append(notice)
            self.notice = notice

    def get(self, name: str) -> bytes:
        """A section's bytes; none if there is no such section. Any game may read another's."""
        own, anyones = place(name, self.game), place(name)
        return bytes(self.read(*own) or (b"" if own == anyones else self.read(*anyones)))

    def put(self, name: str, data: bytes) -> bool:
        """Replace a section, or with no bytes, delete it. False if it does not fit."""
        return self.put_all({name: data})

    def put_all(self, sections: dict[str, bytes], shared: bool = False) -> bool:
        """Change several sections, or if they do not all fit, none.

        `shared` is for the console's own, such as the settings, while a game is running.
        """
        if self.editing:
            return False
        steps, size = [], self.size
        growths: dict[tuple[bytes, bool], int] = {}
        for name, data in sections.items():
            part, section = place(name, "" if shared else self.game)
            growth, kind = self.growth(part, section, data), (part, may_borrow(part, section))
            steps.append((growth, part, section, b"" + data))  # what is not bytes raises here
            growths[kind] = growths.get(kind, 0) + growth
            size += growth
        for (part, borrowing), growth in growths.items():
            if growth > 0 and (size > CAPACITY or growth > self.room(part, borrowing)):
                if part != _ASIDE:
                    self.notify(TOO_LONG if borrowing else FULL)
                return False
        self.editing = True
        for _, part, section, data in sorted(steps):  # those that shrink come first
            self.store(part, section, data)
        self.editing = False
        return True

    def room(self, part: bytes, borrowing: bool = False) -> int:
        """How much a part may grow: by its matches, or else by its other sections."""
        first, inside, last = self._find(part, HEADER, self.size)
        room = LIMITS.get(part.decode(), GUEST_LIMIT) - (last - first)
        if borrowing:
            return room + LOAN
        for section, start, end in self._entries(inside, last):
            if may_borrow(part, section):
                room += end - start
        return room

    def names(self, ending: bytes = b"") -> list[str]:
        """Of the sections whose names end so. The others are spared becoming a str."""
        names = []
        for part, section, _ in self.sections():
            name = part + b"." + section if section else part.lstrip(b".")
            if name.endswith(ending):
                names.append(name.decode())
        return names

    def sections(self, only: bytes = b"") -> Iterator[tuple[bytes, bytes, int]]:
        """The part, name and size of each, or of those in `only` one part."""
        begin, _, stop = self._find(only, HEADER, self.size) if only else (HEADER, 0, self.size)
        for part, first, last in self._entries(begin, stop):
            for section, start, end in self._entries(first, last):
                yield part, section, end - start

    def read(self, part: bytes, section: bytes) -> memoryview:
        _, inside, last = self._find(part, HEADER, self.size)
        _, start, end = self._find(section, inside, last)
        return self.view[start:end]

    def growth(self, part: bytes, section: bytes, data: bytes) -> int:
        """What `store` would add to the record, at most."""
        first, inside, last = self._find(part, HEADER, self.size)
        start, _, end = self._find(section, inside, last)
        heads = _head(part, RECORD_SIZE) + _head(section, len(data))
        return (len(heads) - (inside - first) + len(data) if data else 0) - (end - start)

    def store(self, part: bytes, section: bytes, data: bytes | memoryview) -> None:
        """Change a section, with no check that it may or that there is room."""
        first, inside, last = self._find(part, HEADER, self.size)
        start, content, end = self._find(section, inside, last)
        others = self.size - (last - inside)
        self._splice(content, end, data)
        self._splice(start, content, _head(section, len(data)))
        self._splice(first, inside, _head(part, self.size - others))

    def seal(self, force: bool = False) -> None:
        """Bring the header up to date. Only a change earns the next sequence number."""
        view = self.view[8 : self.size]
        struct.pack_into("<H", self.data, 10, self.size)
        if force or crc32(view) != struct.unpack_from("<I", self.data, 4)[0]:
            self.sequence += 1
            struct.pack_into("<I", self.data, 12, self.sequence)
            struct.pack_into("<I", self.data, 4, crc32(view))

    def _splice(self, start: int, end: int, data: bytes | memoryview) -> None:
        middle, tail = start + len(data), self.view[end : self.size]
        self.size = middle + len(tail)
        self.view[middle : self.size] = tail
        self.view[start:middle] = data

    def _find(self, name: bytes, start: int, stop: int) -> tuple[int, int, int]:
        """Where a part or a section starts, where its content does, and where it ends.

        If it is not there, all three are where it would go.
        """
        key, reader = _key(name), Reader(self.view)
        while start < stop:
            reader.at = start
            end = reader.number() + reader.at
            if self.data.find(key, reader.at, reader.at + len(key)) >= 0:
                return start, reader.at + len(key), end
            start = max(end, reader.at)  # onward, even in a record that is awry
        return stop, stop, stop

    def _entries(self, start: int, stop: int) -> Iterator[tuple[bytes, int, int]]:
        """Each part, or each section of one: its name, and where its content starts and ends."""
        reader = Reader(self.view)
        while start < stop:
            reader.at = start
            start = reader.number() + reader.at
            name = reader.name()
            if not reader.at < start <= stop:
                raise ValueError("broken record")
            yield name, reader.at, start


def place(name: str, game: str = "") -> tuple[bytes, bytes]:
    """The part and the section that a name stands for, in a game or else in the console."""
    key, owner = name.encode(), game.encode()
    if name in ("last", "aside") or not game and name in ("settings", "people"):
        return b"." + key, b""
    part, _, section = key.partition(b".")
    return (owner, key) if game and part != owner else (part, section)


def may_borrow(part: bytes, section: bytes) -> bool:
    return (b"." + section).endswith(b".match") or part == _ASIDE


def _key(name: bytes) -> bytearray:
    out = Writer()
    out.name(name)
    return out.data


def _head(name: bytes, size: int) -> bytes:
    """What stands before `size` bytes of content: a length and a name. With none, nothing does."""
    key, out = _key(name), Writer()
    out.numbers(len(key) + size)
    return bytes(out.data + key) if size else b""


def slot_start(slot: int) -> int:
    """Slots lie 4 KB apart, so that rewriting one never erases a part of another."""
    return (2 * slot + 1) * RECORD_SIZE
