"""Copies a save out of a folder that holds a save file, and into one."""

import itertools
import os
import sys
from pathlib import Path

from pocket.saves import recover
from pocket.saves.record import COUNT_SIZE, HEADER, RECORD_SIZE, RING, Record, slot_start
from sim.errors import UserError
from sim.install import disk
from sim.storage.found import ORIGIN, Found, UnusableError, in_backup
from sim.storage.nvm import NVM_SIZE
from sim.storage.ring import NVM_FILE, RING_SIZE, SAVE_FILE, read_start


def in_folder(folder: Path, nvm: bytes = b"") -> Found:
    """A board's NVM must be given; the simulator's is in its folder."""
    found = Found(_read_ring(folder), nvm or read_start(folder / NVM_FILE, NVM_SIZE))
    if found.newer:
        raise UserError(f"the saves in {folder} are from a newer release; update first")
    return found


def _read_ring(folder: Path) -> bytes:
    path = folder / SAVE_FILE
    return disk.read_uncached(path, RING_SIZE) if path.is_file() else b""


def last_replaced(folder: Path) -> Found:
    """What the NVM held when a restore last took effect, as boot.py kept it."""
    ring = _read_ring(folder)
    record = ring[slot_start(recover.REPLACED) :][:RECORD_SIZE]
    return Found(b"", record if record[ORIGIN:HEADER] != ring[:4] else b"")


def up_to_date(record: Record) -> Record:
    """A copy in today's format, whose sections can be read."""
    copy = Record()
    copy.data[:], copy.size = record.data, record.size
    recover.bring_up_to_date(copy)
    return copy


def read_backup(path: Path, force: bool = False) -> Record:
    with path.open("rb") as file:
        data = file.read(RING_SIZE)
    try:
        found = in_backup(data, path)
    except UnusableError as error:
        raise UserError(f"{error}. Nothing was changed") from None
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
    there = in_folder(folder, nvm)
    _keep(last_replaced(folder), folder)  # the board is about to write over it
    kept = _keep(there, folder)
    origin = os.urandom(3) + b"\x01"  # never all zeros, nor all ones
    record.data[ORIGIN:HEADER] = origin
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
