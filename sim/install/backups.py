"""The owner's files, moved aside on the drive itself so that any PC can put them back."""

import itertools
from pathlib import Path

from sim.errors import UserError
from sim.install import disk

BACKUP_FOLDER = "pocket-backup"


class Backups:
    """Each run has a new folder: 1, 2, ... for what `--undo` restores, changed-1, ... for the rest.

    Nothing in them is ever overwritten.
    """

    def __init__(self, top: Path) -> None:
        self._top = top
        self._folder = top / BACKUP_FOLDER
        if self._folder.is_file():
            raise UserError(f"{self._folder} is a file, and we need its name. Rename it")
        numbers = [int(run.name) for run in self._runs()]
        self._run = self._folder / str(max(numbers, default=0) + 1)
        fresh = (self._folder / f"changed-{number}" for number in itertools.count(1))
        self._changed_run = next(folder for folder in fresh if not folder.exists())
        self.originals: list[str] = []  # where this run has put files, from the drive's top
        self.changed: list[str] = []

    def move_aside(self, name: str, restorable: bool) -> None:
        disk.move(self._top / name, self._place(name, restorable))

    def copy(self, name: str, data: bytes) -> None:
        latest = self.latest().get(name)
        if not latest or disk.read(latest) != data:
            disk.replace(self._place(name, True), data, scratch_folder=self._top)

    def latest(self) -> dict[str, Path]:
        """The newest backup of each file."""
        return {
            path.relative_to(run).as_posix(): path
            for run in self._runs()
            for path in sorted(run.rglob("*"))
            if path.is_file() and not path.name.startswith("._")
        }

    def _place(self, name: str, restorable: bool) -> Path:
        path = (self._run if restorable else self._changed_run) / name
        made = self.originals if restorable else self.changed
        made.append(path.relative_to(self._top).as_posix())
        return path

    def _runs(self) -> list[Path]:
        runs = [run for run in self._folder.glob("*") if run.name.isdecimal()]
        return sorted(runs, key=lambda run: int(run.name))
