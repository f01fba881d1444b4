"""The board's storage as its programs see it: the drive, the NVM, and a PC that comes and goes."""

import errno
import os
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO, Any, Literal

from sim.errors import explain
from sim.storage.chip import SAMD51, Chip
from sim.storage.file import SaveFile
from sim.storage.flash import SECTOR, Flash, SharedFlash
from sim.storage.found import cut_short
from sim.storage.nvm import Nvm
from sim.storage.owner import OwnersFile
from sim.storage.power import Power, PowerCut
from sim.storage.ring import NVM_FILE, RING_SIZE, SAVE_FILE, read_start

Pc = Literal["unplugged", "attached", "asleep"]

_OWNERS_DATA = b"the owner's data"


class Storage:
    """Files are read from `tree`. The save file and the NVM live in `data_dir`, or in memory.

    Whatever could damage a real drive is listed in `hazards`, which should stay empty.
    """

    def __init__(
        self, data_dir: Path | None, tree: Path, skew: int = 1536, chip: Chip = SAMD51
    ) -> None:
        self.pc: Pc = "unplugged"
        self.read_only = False  # the save file's attribute
        self.full = False
        self.unsaved = False  # the PC refused a write to `data_dir`
        self.hazards: list[str] = []
        self.directory_writes = 0
        self.power = Power()
        self.nvm = Nvm(chip, self.power, self._keep_nvm)
        self._new_flash = partial(
            SharedFlash if chip.shares_flash else Flash, self.power, skew, self._keep_ring
        )
        self.flash = self._new_flash()  # under the save file
        self.owners_files: list[OwnersFile] = []  # those that lie where the save file did
        self._data_dir = Path(data_dir) if data_dir else None
        self._tree = Path(tree)
        self._present = True
        self._remounted = False
        self._usb_started = True
        self._open_files: list[SaveFile] = []
        self._load()

    # The board's life: power_on, boot.py, start_usb, code.py, cut_power.

    def power_on(self) -> None:
        self.cut_power()
        self.power.switch(True)
        self._remounted = self._usb_started = False

    def start_usb(self) -> None:
        """What follows boot.py: its files are closed, and a PC can see the board."""
        self.close_files()
        self._usb_started = True

    def close_files(self) -> None:
        """What the firmware does when a program ends or is reloaded."""
        while self._open_files:
            self._open_files.pop().close()
        self.flash.flush()

    def cut_power(self) -> None:
        self.power.switch(False)
        self.flash.lose_cache()
        for file in self._open_files:
            file.closed = True
        self._open_files.clear()

    def writes(self) -> Counter[str]:
        """All the wear so far."""
        sectors = self.flash.erases.total()
        return Counter(sectors=sectors, nvm=self.nvm.erases, directory=self.directory_writes)

    # What board code calls.

    @property
    def usb_connected(self) -> bool:
        """A sleeping PC reads as none."""
        return self._usb_started and self.pc == "attached"

    @usb_connected.setter
    def usb_connected(self, connected: bool) -> None:
        self.pc = "attached" if connected else "unplugged"
        self._usb_started = self._usb_started or connected

    def remount(
        self,
        path: str,
        readonly: bool = False,
        *,
        disable_concurrent_write_protection: bool = False,
    ) -> None:
        if self._usb_started and self.pc != "unplugged":
            raise RuntimeError("Cannot remount path when visible via USB.")
        if not readonly:
            self.hazards.append("made the drive read-only to the PC")
        self._remounted = not readonly or disable_concurrent_write_protection

    def open(self, path: str, mode: str = "r", **ignored: object) -> IO[Any] | SaveFile:
        self.power.check()
        writing = bool(set(mode) & set("wxa+"))
        if writing and not self._remounted:
            raise OSError(errno.EROFS, "Read-only filesystem")
        if set(mode) & set("wxa") or (writing and not self._is_save(path)):
            self._allocate(f"opened {path} with mode {mode}")
        if not self._is_save(path):
            if "b" in mode:
                return self._in_tree(path).open(mode)
            return self._in_tree(path).open(mode, encoding="utf-8", newline="")
        self.stat(path)
        if writing and self.read_only:
            raise OSError(errno.EACCES, "Permission denied")
        file = SaveFile(self.flash, writing, self._before_write, self._rewrite_directory)
        self._open_files = [*(other for other in self._open_files if not other.closed), file]
        return file

    def stat(self, path: str) -> tuple[int, ...]:
        if not self._is_save(path):
            real = self._in_tree(path)
            kind, size = (0x4000, 0) if real.is_dir() else (0x8000, real.stat().st_size)
        elif self._present:
            kind, size = 0x8000, self.flash.size
        else:
            raise OSError(errno.ENOENT, "No such file/directory")
        return (kind, 0, 0, 0, 0, 0, size, 0, 0, 0)

    def listdir(self, path: str) -> list[str]:
        return [entry.name for entry in self._in_tree(path).iterdir()]

    def sync(self) -> None:
        self.power.check()
        self.flash.flush()

    # What a PC does.

    @property
    def save_file(self) -> bytes | None:
        """The save file as a PC reads it. Assign to replace it, or None to delete it."""
        return self.flash.stored() if self._present else None

    @save_file.setter
    def save_file(self, content: bytes | None) -> None:
        self._give_away(_OWNERS_DATA * (self.flash.size // len(_OWNERS_DATA)))
        self._install(content)

    def move_save_file(self) -> None:
        """It becomes a file of the owner's, with the same clusters."""
        self._give_away(self.flash.stored())
        self._install(None)

    def _give_away(self, content: bytes) -> None:
        """At the worst, a file of the owner's at once takes its clusters and directory entry."""
        old, self.flash = self.flash, self._new_flash()
        self.flash.erases = old.erases
        self.owners_files.append(OwnersFile(old, content))
        for file in self._open_files:
            file.usurper = file.usurper or self.owners_files[-1]

    def _install(self, content: bytes | None) -> None:
        self._present = content is not None
        self.flash.load(content or b"")
        if self._data_dir and content is None:
            (self._data_dir / SAVE_FILE).unlink(missing_ok=True)
        elif self._data_dir and content is not None:
            (self._data_dir / SAVE_FILE).write_bytes(content)

    def _is_save(self, path: str) -> bool:
        return str(path).lstrip("/") == SAVE_FILE

    def _in_tree(self, path: str) -> Path:
        return self._tree / str(path).lstrip("/")

    def _allocate(self, deed: str) -> None:
        """Changing the FAT is what a cut turns into a lost drive, so the simulator refuses it."""
        self.hazards.append(deed)
        if self.full:
            raise OSError(errno.ENOSPC, "No space left on device")
        raise OSError(errno.EPERM, f"{deed}: a power cut now could destroy the drive")

    def _before_write(self, file: SaveFile, end: int) -> None:
        self.power.check()
        if end > file.size:
            self._allocate("grew the save file")
        if self.usb_connected:
            self.hazards.append("wrote to the drive while a PC had it")
        if file.usurper:
            self.hazards.append("wrote to a file that a PC had replaced")

    def _rewrite_directory(self, file: SaveFile) -> None:
        if file.usurper:
            file.usurper.entry_lost = True
            self.hazards.append("closed a file that a PC had replaced")
        self.directory_writes += 1
        directory = bytearray(SECTOR)
        try:
            self.power.erase(directory, 0, SECTOR)
            self.power.program(directory, 0, bytes(SECTOR))
        except PowerCut:
            if any(directory):
                self._install(None)
            raise

    def _load(self) -> None:
        folder = self._data_dir
        ring = folder / SAVE_FILE if folder else None
        kept = read_start(ring, RING_SIZE) if ring else b""
        if 0 < len(kept) < RING_SIZE:
            print(f"Warning: {cut_short(ring, len(kept))}.", file=sys.stderr)
        # A file that is missing or cut short is mended, as `pocket flash` would on a drive.
        content = (kept or read_start(self._tree / SAVE_FILE, RING_SIZE)).ljust(RING_SIZE, b"\0")
        self.flash.load(content)
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
            if len(kept) < RING_SIZE:
                self._install(content)
            size = len(self.nvm)
            self.nvm.cells[:] = read_start(folder / NVM_FILE, size).ljust(size, b"\xff")

    def _keep_ring(self, start: int, end: int) -> None:
        if self._data_dir:
            with self._keeping(), (self._data_dir / SAVE_FILE).open("r+b") as file:
                file.seek(start)
                file.write(self.flash.stored(start, end))

    def _keep_nvm(self) -> None:
        if self._data_dir:
            with self._keeping():
                scratch = self._data_dir / f"{NVM_FILE}.new"
                scratch.write_bytes(self.nvm.cells)
                os.replace(scratch, self._data_dir / NVM_FILE)

    @contextmanager
    def _keeping(self) -> Iterator[None]:
        """The PC's failure is told to its user. Board code would take it for the drive's."""
        try:
            yield
        except OSError as error:
            if not self.unsaved:
                print(f"Moves are not being saved: {explain(error)}", file=sys.stderr)
            self.unsaved = True
