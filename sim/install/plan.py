"""Works out what a flash has to do, and the room that needs, without touching the drive."""

from pathlib import Path

from sim.install import disk
from sim.install.manifest import Manifest, digest
from sim.install.settings import SETTINGS_FILE, with_our_settings
from sim.install.tree import LIBRARIES, is_game_file
from sim.storage.ring import RING_SIZE, SAVE_FILE

_DIRECTORY_BYTES = 96  # a FAT entry with a long name


class Plan:
    def __init__(self, top: Path, files: dict[str, bytes]) -> None:
        self.top = top
        self.before = Manifest.read(top)
        self._present = {name: disk.read(top / name) for name in self.before.files | files}
        self.copies = {name: data for name, data in files.items() if self._present[name] != data}
        wanted = {name.lower() for name in files}  # FAT ignores case
        self.stale = [
            name
            for name in self.before.files
            if name.lower() not in wanted and self._present[name] is not None
        ]
        replaced = filter(self._holds_other_work, [*self.copies, *self.stale])
        self.in_the_way = [*self._obstacles(files), *replaced]
        self.old_settings = disk.read(top / SETTINGS_FILE)
        self.settings = with_our_settings(self.old_settings or b"")
        save = top / SAVE_FILE
        self.save_size = save.stat().st_size if save.is_file() else 0
        self.after = Manifest.of({n: data for n, data in files.items() if not self._shared(n)})

    def during(self) -> Manifest:
        """What the drive must remember, should this flash be cut short."""
        files = self.before.files | self.after.files
        for name, data in self.copies.items():
            files[name] = sorted({digest(data), *self.before.files.get(name, ())})
        return Manifest(files, list(self.copies))

    def is_restorable(self, name: str) -> bool:
        """Whether `--undo` should put it back: not if it is a changed or torn part of the game."""
        ours = name in self.before.files and is_game_file(name, self._present[name] or b"")
        return not ours and name not in self.before.unfinished

    def bytes_needed(self, cluster: int) -> int:
        """The most by which the drive's use grows at any moment."""

        def room(size: int) -> int:
            return -(-size // cluster) * cluster

        def freed(name: str) -> int:
            return 0 if name in self.in_the_way else room(len(self._present[name] or b""))

        if not self.copies and self.settings == self.old_settings and self.save_size >= RING_SIZE:
            return 0
        growth = sum(max(0, room(len(data)) - freed(name)) for name, data in self.copies.items())
        folders = [path for path in _folders(list(self.copies)) if not (self.top / path).is_dir()]
        directories = (len(folders) + len(_folders(self.in_the_way)) + 3) * cluster
        directories += room(_DIRECTORY_BYTES * len(self.copies))
        lists = 2 * room(len(self.during().encode())) + 2 * room(len(self.settings))
        save = max(0, room(RING_SIZE) - room(self.save_size))
        return save + lists + max(0, growth + directories - sum(map(freed, self.stale)))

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

    def _obstacles(self, files: dict[str, bytes]) -> list[str]:
        """What lies where we need a file or a folder, or would be run in place of ours."""
        top = self.top
        found = [name for name in (SAVE_FILE, SETTINGS_FILE, *files) if (top / name).is_dir()]
        found += [name for name in _folders(list(files)) if (top / name).is_file()]
        # The board prefers code.txt to code.py, and modules at the top to those in lib/.
        modules = {Path(name.split("/")[1]).stem for name in files if name.startswith("lib/")}
        rivals = [module + suffix for module in sorted(modules) for suffix in ("", ".py", ".mpy")]
        found += [name for name in ("code.txt", *rivals) if (top / name).exists()]
        return [name for name in found if name not in self.stale]


def _folders(names: list[str]) -> list[str]:
    return sorted({folder.as_posix() for name in names for folder in Path(name).parents[:-1]})
