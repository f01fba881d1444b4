"""At start-up: finds the newest whole record, and keeps whatever else the NVM holds."""

from __future__ import annotations

import struct
from binascii import crc32

from micropython import const

from pocket.saves.record import (
    CAPACITY,
    COUNT_CHECK,
    COUNT_SIZE,
    DAMAGED,
    HEADER,
    MAGIC,
    NEWER,
    RECORD_SIZE,
    RING,
    SLOTS,
    UNWRITABLE,
    VERSION,
    Record,
    slot_start,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from nvm import ByteArray

    from pocket.saves.store import Saves

# The slots after the ring.
REPLACED = RING  # what the NVM held when a backup was last restored
OWNERS_NVM = RING + 1  # what another program had left there, in up to 8 KB
OWNERS_MARK = RING + 2  # says that there is such a copy, and has its size and CRC
MARK = "<4sHI"
TAG = b"KEPT"

_BLOCK = const(512)


def recover(saves: Saves) -> None:
    """Give a `Saves` the newest record, its place in the ring and its notice."""
    nvm, kept = saves.nvm, (b"", b"")
    try:
        with open("pocket.sav", "rb") as file:
            if file.seek(0, 2) < slot_start(SLOTS):
                raise OSError
            file.seek(0)
            notice, saves.slot, stored = scan(saves, file, nvm)
            kept = _head(file, REPLACED), _head(file, OWNERS_MARK)
    except OSError:
        notice, saves.slot, stored = scan(saves, None, nvm)
    saves.locked, saves.editing = notice == NEWER, False
    saves.nvm_writes = max(saves.nvm_writes, _count(saves.data), _count(nvm))
    saves.owns_nvm = saves.locked or not _would_be_lost(saves, *kept)
    bring_up_to_date(saves)
    if notice or not (any(kept) and _is_writable()):
        saves.notify(notice or UNWRITABLE)
    saves.stored = saves.sequence if stored and saves.slot < RING else -1
    saves.seal()


def copy_nvm_to_drive(saves: Saves) -> None:
    """For boot.py, before a PC can have the drive: a newer record, and all that is not ours."""
    if saves.notice == DAMAGED and _is_writable():  # no record, so that the game finds it too
        _keep_the_rest(saves)
        saves.close()
    elif not saves.notice:
        saves.commit_to_drive()
        if saves.stored == saves.sequence:  # so it is in none of the slots after the ring
            _keep_the_rest(saves)
        saves.release()


def bring_up_to_date(record: Record) -> None:
    if struct.unpack_from("<H", record.data, 8)[0] < VERSION:
        from pocket.saves import upgrade

        upgrade.upgrade(record)


def is_whole(record: Record) -> bool:
    """Check the bytes in a record, and take its size from them."""
    data = record.data
    value, version, record.size = struct.unpack_from("<IHH", data, 4)
    if data[:4] != MAGIC or not HEADER <= record.size <= RECORD_SIZE:
        return False
    if crc32(record.view[8 : record.size]) != value:
        return False
    try:
        if version == VERSION:
            record.names()
        elif version < VERSION:
            from pocket.saves import upgrade

            upgrade.old_sections(record)
    except (ValueError, IndexError):
        return False
    return True


def scan(record: Record, file: BinaryIO | None, nvm: ByteArray | bytes) -> tuple[str, int, bool]:
    """Fill `record` from the ring or the NVM.

    Returns a notice, the ring's newest slot, and whether that slot holds the record.
    """
    origin = file.read(4) if file else b""
    found = []
    notice = ""
    for slot in range(0 if file else SLOTS, SLOTS + 1):  # the last is the NVM
        head = _head(file, slot) if file and slot < SLOTS else bytes(nvm[:HEADER])
        if head[:4] == MAGIC:
            # A restored save brings a new origin, and outranks all that lack it.
            found.append((head[16:] == origin, struct.unpack_from("<I", head, 12)[0], -slot))
        if head[:2] == MAGIC[:2] or head[2:4] == MAGIC[2:] or slot < RING and any(head):
            notice = DAMAGED  # unless something whole turns up
    best = newest = -1
    found.sort(reverse=True)
    for _, sequence, slot in found:
        # The ring's newest matters even if the NVM wins: it is the last slot to write over.
        if newest < 0 and _read(record, file, nvm, -slot):
            best = -slot if best < 0 else best
            newest = -slot if -slot < SLOTS else -1
            record.sequence = max(record.sequence, sequence)
    if best < 0 or best != newest and not _read(record, file, nvm, best):
        _clear(record, origin)
        return notice, newest, False
    if struct.unpack_from("<H", record.data, 8)[0] > VERSION:
        _clear(record, origin)
        return NEWER, newest, True
    if record.sequence == 1 and record.size == HEADER and nvm[:HEADER] != record.data[:HEADER]:
        return DAMAGED, newest, True  # the first start's empty record: the NVM had all the rest
    if origin and record.data[16:HEADER] != origin:
        record.data[16:HEADER] = origin
        return "", newest, False
    return "", newest, best == newest


def _read(record: Record, file: BinaryIO | None, nvm: ByteArray | bytes, slot: int) -> bool:
    if file and slot < SLOTS:
        file.seek(slot_start(slot))
        file.readinto(record.data)  # type: ignore[attr-defined]
    else:
        for start in range(0, RECORD_SIZE, 512):
            record.view[start : start + 512] = nvm[start : start + 512]
    return is_whole(record)


def _clear(record: Record, origin: bytes) -> None:
    record.data[:HEADER] = struct.pack("<4sIHHI4s", MAGIC, 0, VERSION, 0, 0, origin)
    record.size = HEADER


def _head(file: BinaryIO, slot: int) -> bytes:
    file.seek(slot_start(slot))
    return file.read(HEADER)


def _is_writable() -> bool:
    try:
        open("pocket.sav", "r+b").close()  # unwritten, so this leaves the directory alone
    except OSError:
        return False
    return True


def _count(store: ByteArray | bytearray) -> int:
    """Of the NVM's writes, as it follows the record at the start of a store."""
    (size,) = struct.unpack("<H", store[10:12])
    if size > CAPACITY:
        return 0
    count, check = struct.unpack("<HH", store[size : size + COUNT_SIZE])
    return int(count) if count ^ check == COUNT_CHECK else 0


def _would_be_lost(saves: Saves, replaced: bytes, mark: bytes) -> bool:
    """Whether the NVM holds something of which the file, with these two heads, has no copy."""
    nvm = saves.nvm
    if nvm[:4] == MAGIC:
        return _is_replaced(saves) and nvm[:HEADER] != replaced
    if mark.startswith(TAG):
        # A cut leaves bits of our magic set that should be clear, and never the other way round.
        is_torn = all(byte & ours == ours for byte, ours in zip(nvm[:4], MAGIC))
        return not (is_torn or mark.startswith(_mark(nvm[:])))
    return set(nvm[:]) != {0xFF}


def _is_replaced(saves: Saves) -> bool:
    """Whether the NVM holds a whole record, from before a backup was restored."""
    nvm = saves.nvm
    value, _, size = struct.unpack("<IHH", nvm[4:12])
    return nvm[16:HEADER] != saves.data[16:HEADER] and crc32(nvm[8:size]) == value


def _mark(content: bytes | bytearray) -> bytes:
    return struct.pack(MARK, TAG, len(content), crc32(content))


def _keep_the_rest(saves: Saves) -> None:
    """Copy what the NVM holds, if it would be lost. The first start leaves a mark even if not."""
    with open("pocket.sav", "rb") as file:
        is_first = not _head(file, OWNERS_MARK).startswith(TAG)
    content, copies = b"" if saves.owns_nvm else bytes(saves.nvm[:]), []
    if content.startswith(MAGIC):
        copies.append((REPLACED, content[:RECORD_SIZE]))
        content = b""
    if content or is_first:
        mark = _mark(content)
        copies += [(OWNERS_NVM, content), (OWNERS_MARK, mark + bytes(_BLOCK - len(mark)))]
    if all(saves.write_blocks(slot_start(slot), data) for slot, data in copies):
        saves.owns_nvm = True
