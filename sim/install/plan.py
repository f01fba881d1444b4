"""Works out what a flash has to do, and the room that needs, without touching the drive."""

import re
from pathlib import Path

from sim.errors import UserError
from sim.install import disk
from sim.install.backups import Backups
from sim.install.bytecode import STARTERS
from sim.install.manifest import Manifest, digest
from sim.install.obstacles import folders_of, obstacles
from sim.install.settings import SETTINGS_FILE, with_our_settings
from sim.install.staging import Staging
from sim.install.tree import FOLDERS, LIBRARIES, is_game_file
from sim.storage.ring import RING_SIZE, SAVE_FILE

_DIRECTORY_BYTES = 96  # a FAT entry with a long name
_NOT_ON_FAT = re.compile(r'[<>:"\\|?*]|[. ](/|$)')


class Plan:
    def __init__(self, top: Path, files: dict[str, bytes]) -> None:
        _check_names(list(files))
        self.top = top
        self.before = Manifest.read(top)
        starts = any(is_game_file(name, disk.read(top / name) or b"") for name in STARTERS)
        self.first_time = not self.before.files and not starts
        self._present = {name: disk.read(top / name) for name in self.before.files | files}
        self.copies = {name: data for name, data in files.items() if self._present[name] != data}
        wanted = {name.lower() for name in files}  # FAT ignores case
        self.stale = [
            name
            for name in self.before.files
            if name.lower() not in wanted and self._present[name] is not None
        ]
        replaced = filter(self._holds_other_work, [*self.copies, *self.stale])
        others = [name for name in obstacles(top, list(files)) if name not in self.stale]
        self.in_the_way = [*others, *replaced]
        self.staging = Staging(top)
        self.waiting = {n for n, data in self.copies.items() if self.staging.holds(n, data)}
        # There is no room for two copies of the game, so an update overwrites its own files.
        self.in_place = set(filter(self.is_only_the_games, self.copies)) - self.waiting
        staged = [name for name in self.copies if name not in self.in_place]
        self.outdated = [
            name
            for name in (*staged, *self.stale)
            if self._present[name] is not None and name not in self.in_the_way
        ]
        self.old_settings = disk.read(top / SETTINGS_FILE)
        self.settings = with_our_settings(self.old_settings or b"")
        save = top / SAVE_FILE
        self.save_size = save.stat().st_size if save.is_file() else 0
        self.after = Manifest.of({n: data for n, data in files.items() if not self._shared(n)})
        self.after.folders = self._owners_folders(list(files))

    def is_only_the_games(self, name: str) -> bool:
        """Whether that path can be changed at once, with no effect on a program of the owner's."""
        blocked = not {name, *folders_of([name])}.isdisjoint(self.in_the_way)
        return name.startswith(FOLDERS) and not self.first_time and not blocked

    def home(self, name: str) -> Path:
        """The folder under which a copy is written."""
        return self.top if name in self.in_place else self.staging.folder

    def during(self) -> Manifest:
        """What the drive must remember, should an update be cut short."""
        files = dict(self.before.files)
        for name in self.in_place:
            files[name] = sorted({digest(self.copies[name]), *files.get(name, ())})
        unfinished = sorted({*self.in_place, *self.before.unfinished})
        return Manifest(files, unfinished, self.before.folders)

    def is_restorable(self, name: str) -> bool:
        """Whether `--undo` should put it back: not if it is a changed or torn part of the game."""
        if self.first_time or (self.top / name).is_dir():
            return True
        listed = self.before.files
        if name.startswith(LIBRARIES) and not listed:  # ours, if the owner's is in a backup
            return name not in Backups(self.top).latest()
        new_name = bool(listed) and name not in listed and name in self.copies
        ours = not new_name and is_game_file(name, disk.read(self.top / name) or b"")
        return not ours and name not in self.before.unfinished

    def bytes_needed(self, cluster: int) -> int:
        """The most by which the drive's use grows at any moment."""

        def room(size: int) -> int:
            return -(-size // cluster) * cluster

        def freed(name: str) -> int:
            at_once = self.is_only_the_games(name) and name not in self.waiting
            return room(len(self._present[name] or b"")) if at_once else 0

        if not self.copies and self.settings == self.old_settings and self.save_size >= RING_SIZE:
            return 0
        growth = sum(max(0, room(len(data)) - freed(name)) for name, data in self.copies.items())
        folders = {self.home(name) / path for name in self.copies for path in folders_of([name])}
        missing = sum(not folder.is_dir() for folder in folders)
        directories = (missing + len(folders_of(self.in_the_way)) + 4) * cluster
        directories += room(_DIRECTORY_BYTES * (len(self.copies) - len(self.waiting)))
        lists = room(len(self.after.encode())) + 2 * room(len(self.settings))
        lists += room(len(self.during().encode())) * bool(self.in_place)
        save = room(RING_SIZE) if self.save_size < RING_SIZE else 0
        reused = sum(map(freed, self.stale)) + sum(map(room, self.staging.sizes()))
        return max(lists, save + lists + growth + directories - reused)

    def _holds_other_work(self, name: str) -> bool:
        """Whether the file there is something else than ours, whole or cut short."""
        data = self._present[name]
        if data is None or self.before.owns(name, data):
            return False
        return not (name in self.before.files and self.copies.get(name, b"").startswith(data))

    def _shared(self, name: str) -> bool:
        """A library that the owner had already, byte for byte, stays theirs."""
        theirs = name not in self.copies and name not in self.before.files
        return theirs and name.startswith(LIBRARIES)

    def _owners_folders(self, names: list[str]) -> list[str]:
        """Those that we move aside, and those that were there before we put files in them."""
        moved = [folder for name in self.in_the_way for folder in (self.top / name).glob("**/")]
        found = [folder.relative_to(self.top).as_posix() for folder in moved]
        shared = [name for name in folders_of(names) if (self.top / name).is_dir()]
        return sorted({*found, *(shared if self.first_time else self.before.folders)})


def _check_names(names: list[str]) -> None:
    """A clone on Linux can hold names that the board's drive cannot."""
    spellings: dict[str, str] = {}
    for name in (*folders_of(names), *names):
        if _NOT_ON_FAT.search(name):
            raise UserError(f"a board's drive cannot hold the name {name}. Rename it")
        if (twin := spellings.setdefault(name.lower(), name)) != name:
            raise UserError(f"{twin} and {name} are one name on a board's drive. Rename one")
