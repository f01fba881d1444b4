"""Hands back what another program had in the NVM, which boot.py keeps in the save file."""

import itertools
import struct
from binascii import crc32
from pathlib import Path

from pocket.saves.record import slot_start
from pocket.saves.recover import MARK, OWNERS_MARK, OWNERS_NVM, TAG
from sim.install import disk
from sim.storage.ring import RING_SIZE, SAVE_FILE


def take_out(top: Path) -> Path | None:
    """Move the copy to a file of its own, if there is one. The next start then makes a new one."""
    ring = (disk.read(top / SAVE_FILE) or b"").ljust(RING_SIZE, b"\0")
    tag, size, check = struct.unpack_from(MARK, ring, slot_start(OWNERS_MARK))
    content, path = ring[slot_start(OWNERS_NVM) :][:size], None
    if tag != TAG:
        return None
    if content and crc32(content) == check:
        paths = (top / f"nvm-{number}.bin" for number in itertools.count(1))
        path = next(path for path in paths if disk.read(path) == content or not path.exists())
        disk.replace(path, content)
    disk.write(top / SAVE_FILE, bytes(len(TAG)), slot_start(OWNERS_MARK))
    return path


def way_back(path: Path) -> str:
    """A line for the board's >>> prompt."""
    return f'import microcontroller; microcontroller.nvm[:] = open("{path.name}", "rb").read()'
