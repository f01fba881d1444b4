"""Where a flash keeps the files that could disturb the owner's program, until its last step."""

import shutil
from pathlib import Path

from sim.install import disk

STAGING_FOLDER = "pocket-flash-unfinished"


class Staging:
    def __init__(self, top: Path) -> None:
        self._top = top
        self.folder = top / STAGING_FOLDER

    def holds(self, name: str, data: bytes) -> bool:
        return disk.read(self.folder / name) == data

    def sizes(self) -> list[int]:
        return [path.stat().st_size for path in self.folder.rglob("*") if path.is_file()]

    def keep_only(self, names: set[str]) -> None:
        """An interrupted flash may have been of another release."""
        for path in sorted(self.folder.rglob("*"), reverse=True):
            if path.is_dir() and not any(path.iterdir()):
                path.rmdir()
            elif path.is_file() and path.relative_to(self.folder).as_posix() not in names:
                path.unlink()

    def put_in_place(self, name: str) -> None:
        """A file or folder, if it is here. A folder that the drive lacks takes one rename."""
        source, target = self.folder / name, self._top / name
        if source.is_dir() and target.is_dir():
            for child in sorted(source.iterdir()):
                self.put_in_place(f"{name}/{child.name}")
        elif source.exists():
            disk.move(source, target)

    def discard(self) -> bool:
        """Whether there was anything."""
        if found := self.folder.is_dir():
            shutil.rmtree(self.folder)
            disk.tidy(self._top, [STAGING_FOLDER])
        return found
