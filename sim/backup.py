"""Copies a save out of a folder that holds a save file, and into one."""

import io
import itertools
import os
import sys
from pathlib import Path

from pocket.saves import recover
from pocket.saves.record import (
    COUNT_SIZE,
    DAMAGED,
    HEADER,
    MAGIC,
    NEWER,
    RECORD_SIZE,
    RING,
    Record,
    slot_start,
)
from sim.errors import UserError
from sim.install import disk
from sim.storage.nvm import NVM_SIZE
from sim.storage.ring import NVM_FILE, RING_SIZE, SAVE_FILE, cut_short, read_start

_SEQUENCE, _ORIGIN = slice(12, 16), slice(16, HEADER)  # in a header


class Found:
    """What the board would load from these bytes, by the board's own code."""

    def __init__(self, ring: bytes, nvm: bytes = b"") -> None:
        self.record = Record()
        file = io.BytesIO(ring.ljust(RING_SIZE, b"\0")) if ring else None
        notice, self.slot, self.in_ring = recover.scan(
            self.record, file, nvm.ljust(NVM_SIZE, b"\xff")
        )
        self.newer = notice == NEWER
        self.damaged = notice == DAMAGED
        self.empty = self.record.size == HEADER
        self.cut_to = len(ring) if len(ring) < RING_SIZE else 0
        heads = (ring[slot_start(slot) :][:HEADER] for slot in range(RING))
        self.is_older = any(  # than a record that could not be read
            head.startswith(MAGIC)
            and head[_ORIGIN] == self.record.data[_ORIGIN]
            and int.from_bytes(head[_SEQUENCE], "little") > self.record.sequence
            for head in heads
        )

    @classmethod
    def in_folder(cls, folder: Path, nvm: bytes = b"") -> "Found":
        """A board's NVM must be given; the simulator's is in its folder."""
        found = cls(_read_ring(folder), nvm or read_start(folder / NVM_FILE, NVM_SIZE))
        if found.newer:
            raise UserError(f"the saves in {folder} are from a newer release; update first")
        return found

    def doubt(self, path: Path) -> str:
        """Why this may not be the latest save, if there is a reason."""
        if self.cut_to:
            return cut_short(path, self.cut_to)
        return f"the latest save in {path} is damaged; this is an earlier one" * self.is_older

    def as_backup(self) -> bytes:
        """In the format that it has, so that it can go back to the release that wrote it."""
        self.record.seal()
        return bytes(self.record.view[: self.record.size])


def _read_ring(folder: Path) -> bytes:
    path = folder / SAVE_FILE
    return disk.read_uncached(path, RING_SIZE) if path.is_file() else b""


def last_replaced(folder: Path) -> Found:
    """What the NVM held when a restore last took effect, as boot.py kept it."""
    ring = _read_ring(folder)
    record = ring[slot_start(recover.REPLACED) :][:RECORD_SIZE]
    return Found(b"", record if record[_ORIGIN] != ring[:4] else b"")


def up_to_date(record: Record) -> Record:
    """A copy in today's format, whose sections can be read."""
    copy = Record()
    copy.data[:], copy.size = record.data, record.size
    recover.bring_up_to_date(copy)
    return copy


def read_backup(path: Path, force: bool = False) -> Record:
    """The record in a backup, or the newest in a copy of a whole save file."""
    with path.open("rb") as file:
        data = file.read(RING_SIZE)
    found = Found(b"", data) if len(data) <= RECORD_SIZE else Found(data)
    if found.newer:
        raise UserError(f"{path} is from a newer release; update first. Nothing was changed")
    if found.empty:
        fault = "is damaged" if MAGIC in data and not found.record.sequence else "holds no save"
        raise UserError(f"{path} {fault}. Nothing was changed")
    if found.cut_to and not force:
        raise UserError(f"{found.doubt(path)}. Nothing was changed; --force restores what is left")
    if found.doubt(path):
        print(f"Warning: {found.doubt(path)}.", file=sys.stderr)
    return found.record


def restore(record: Record, folder: Path, nvm: bytes = b"") -> Path | None:
    """Make `record` the save that loads next. Returns where the one it displaces was kept.

    The NVM is not written, and may hold any sequence number, so the record gets a new origin.
    Writing that origin at the head of the file is the one step that makes it win.
    """
    there = Found.in_folder(folder, nvm)
    _keep(last_replaced(folder), folder)  # the board is about to write over it
    kept = _keep(there, folder)
    origin = os.urandom(3) + b"\x01"  # never all zeros, nor all ones
    record.data[_ORIGIN] = origin
    record.sequence = there.record.sequence + 1
    record.seal(force=True)
    # In place, as the board may remember where this file lies.
    ring = folder / SAVE_FILE
    size = ring.stat().st_size if ring.is_file() else 0
    if size < RING_SIZE:
        disk.write(ring, bytes(RING_SIZE - size), size or None)
    _write_after(there.slot, record, ring)
    disk.write(ring, origin, 0)
    return kept


def catch_up(folder: Path, nvm: bytes) -> None:
    """Copy a newer record from the NVM to the save file, as boot.py would at the next start."""
    found = Found(_read_ring(folder), nvm)
    if not (found.empty or found.in_ring or found.cut_to):
        found.record.seal()
        _write_after(found.slot, found.record, folder / SAVE_FILE)


def _write_after(slot: int, record: Record, ring: Path) -> None:
    no_count = bytes(min(COUNT_SIZE, RECORD_SIZE - record.size))
    disk.write(ring, bytes(record.view[: record.size]) + no_count, slot_start((slot + 1) % RING))


def _keep(found: Found, folder: Path) -> Path | None:
    """In a file beside the save file, unless one has it already."""
    if found.empty:
        return None
    for number in itertools.count(1):
        path = folder / f"pocket-replaced-{number}.sav"
        if not path.exists():
            disk.replace(path, found.as_backup())
        if read_start(path, RECORD_SIZE + 1) == found.as_backup():
            break
    return path
