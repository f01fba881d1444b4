"""Finds the newest whole record at start-up."""

from __future__ import annotations

import os
import struct
from binascii import crc32

from pocket.saves.record import (
    DAMAGED,
    HEADER,
    MAGIC,
    NEWER,
    RECORD_SIZE,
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


def recover(saves: Saves) -> None:
    """Give a new `Saves` its record, its place in the ring and its notice."""
    try:
        with open("pocket.sav", "rb") as file:
            if file.seek(0, 2) < slot_start(SLOTS):
                raise OSError
            file.seek(0)
            notice, saves.slot, stored = scan(saves, file, saves.nvm)
    except OSError:
        notice, saves.slot, stored = scan(saves, None, saves.nvm)
    saves.locked = notice == NEWER
    bring_up_to_date(saves)
    folders = [name.encode() for name in os.listdir("games")]
    for part, _, _ in saves.sections():
        if part in folders:  # what a removed game has left is kept only while there is room
            saves.reserve(part)
    if not saves.open():
        notice = notice or UNWRITABLE
    if notice:
        saves.notify(notice)
    saves.close()  # unwritten, so this leaves the directory alone
    saves.stored = saves.sequence if stored else -1
    saves.seal()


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
        if file and slot < SLOTS:
            file.seek(slot_start(slot))
            head = file.read(HEADER)
        else:
            head = bytes(nvm[:HEADER])
        if head[:4] == MAGIC:
            # A restored save brings a new origin, and outranks all that lack it.
            found.append((head[16:] == origin, struct.unpack_from("<I", head, 12)[0], -slot))
        if head[:2] == MAGIC[:2] or head[2:4] == MAGIC[2:] or slot < SLOTS and any(head):
            notice = DAMAGED  # unless something whole turns up
    best = newest = -1
    found.sort(reverse=True)
    for _, sequence, slot in found:
        # The ring's newest matters even if the NVM wins: it is the last slot to write over.
        if newest < 0 and _read(record, file, nvm, -slot):
            best = -slot if best < 0 else best
            newest = -slot if -slot < SLOTS else -1
            record.sequence = max(record.sequence, sequence)
    if best < 0 or not _read(record, file, nvm, best):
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
