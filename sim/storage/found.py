"""Reads a save file or a backup. The web page runs this too, so it keeps to MicroPython."""

import io

from pocket.saves import recover
from pocket.saves.record import (
    DAMAGED,
    HEADER,
    MAGIC,
    NEWER,
    RECORD_SIZE,
    RING,
    SLOTS,
    Record,
    slot_start,
)

RING_SIZE = slot_start(SLOTS)
SEQUENCE, ORIGIN = 12, 16  # where they start in a header, which ends with them


class Found:
    """What the board would load from these bytes, by the board's own code."""

    def __init__(self, ring: bytes, nvm: bytes = b"") -> None:
        self.record = Record()
        file = io.BytesIO(ring + bytes(max(0, RING_SIZE - len(ring)))) if ring else None
        erased = b"\xff" * RECORD_SIZE
        notice, self.slot, self.in_ring = recover.scan(self.record, file, nvm + erased)
        self.newer = notice == NEWER
        self.damaged = notice == DAMAGED
        self.empty = self.record.size == HEADER
        self.cut_to = len(ring) if len(ring) < RING_SIZE else 0
        heads = (ring[slot_start(slot) :][:HEADER] for slot in range(RING))
        self.is_older = any(  # than a record that could not be read
            head.startswith(MAGIC)
            and head[ORIGIN:] == self.record.data[ORIGIN:HEADER]
            and int.from_bytes(head[SEQUENCE:ORIGIN], "little") > self.record.sequence
            for head in heads
        )

    def doubt(self, path: object) -> str:
        """Why this may not be the latest save, if there is a reason."""
        if self.cut_to:
            return cut_short(path, self.cut_to)
        return f"the latest save in {path} is damaged; this is an earlier one" * self.is_older

    def as_backup(self) -> bytes:
        """In the format that it has, so that it can go back to the release that wrote it."""
        self.record.seal()
        return bytes(self.record.view[: self.record.size])


class UnusableError(Exception):
    """A file has no save that this release can load."""


def in_backup(data: bytes, path: object) -> Found:
    """The record in a backup, or the newest in a copy of a whole save file."""
    found = Found(b"", data) if len(data) <= RECORD_SIZE else Found(data)
    if found.newer:
        raise UnusableError(f"{path} is from a newer release; update first")
    if found.empty:
        fault = "is damaged" if MAGIC in data and not found.record.sequence else "holds no save"
        raise UnusableError(f"{path} {fault}")
    return found


def ring_holding(backup: bytes) -> bytes:
    """A new save file, with this in its first slot."""
    return bytes(slot_start(0)) + backup + bytes(RING_SIZE - slot_start(0) - len(backup))


def cut_short(path: object, size: int) -> str:
    return f"{path} is cut short ({size:,} of {RING_SIZE:,} bytes), and may lack the latest save"
