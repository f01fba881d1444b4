"""Takes the game off a drive and puts the owner's files back. Saved games stay."""

from pathlib import Path

from sim.errors import UserError
from sim.install import disk
from sim.install.backups import Backups
from sim.install.manifest import MANIFEST_FILE, Manifest
from sim.install.settings import SETTINGS_FILE, without_our_settings
from sim.install.tree import FOLDERS, STARTERS
from sim.storage.ring import SAVE_FILE, blank_ring


def undo(top: Path) -> tuple[list[str], list[str]]:
    """Returns the files put back, and where changed files that were in their way have gone."""
    backups = Backups(top)
    originals = backups.latest()
    if not (top / MANIFEST_FILE).is_file() and not originals:
        raise UserError(f"nothing to undo: {top} has no Elemental Pocket and no backup")
    manifest = Manifest.read(top)
    for name in sorted(manifest.files, key=lambda name: name not in STARTERS):
        data = disk.read(top / name)
        if data is not None and manifest.owns(name, data):
            (top / name).unlink()
        elif data is not None and (name.startswith(FOLDERS) or name in manifest.unfinished):
            backups.move_aside(name, restorable=False)
    if disk.read(top / SAVE_FILE) == blank_ring():
        (top / SAVE_FILE).unlink()
    disk.tidy(top, list(manifest.files))
    backed_up = [path.relative_to(top).as_posix() for path in originals.values()]
    if manifest.files or SETTINGS_FILE in originals:
        _restore_settings(top, originals.get(SETTINGS_FILE))
        disk.replace(top / MANIFEST_FILE, Manifest().encode())  # from here on, no file is ours
    for name, backup in originals.items():
        if name == SETTINGS_FILE and (top / name).exists():
            backup.unlink()
            continue
        for path in (*reversed(Path(name).parents[:-1]), Path(name)):
            if (top / path).is_file() or (path == Path(name) and (top / path).exists()):
                backups.move_aside(path.as_posix(), restorable=False)
        disk.move(backup, top / name)
    (top / MANIFEST_FILE).unlink(missing_ok=True)
    disk.tidy(top, [MANIFEST_FILE, *originals, *backed_up])
    return list(originals), backups.changed


def _restore_settings(top: Path, backup: Path | None) -> None:
    settings = disk.read(top / SETTINGS_FILE)
    if settings is not None:
        restored = without_our_settings(settings, backup.read_bytes() if backup else b"")
        if restored or backup:
            disk.replace(top / SETTINGS_FILE, restored)
        else:
            (top / SETTINGS_FILE).unlink()
