"""Takes the game off a drive and puts the owner's files back. Saved games stay."""

from pathlib import Path

from sim.errors import UserError
from sim.install import disk
from sim.install.backups import Backups
from sim.install.bytecode import STARTERS
from sim.install.manifest import MANIFEST_FILE, Manifest
from sim.install.settings import SETTINGS_FILE, without_our_settings
from sim.install.staging import Staging
from sim.install.tree import LIBRARIES, is_game_file
from sim.storage.ring import SAVE_FILE, blank_ring


def undo(top: Path, files: dict[str, bytes]) -> tuple[list[str], list[str]]:
    """Returns the files put back, and where the files are that could not stay or go back.

    Only while the game is there is anything displaced. So a second undo, or the rerun of an
    interrupted one, never puts an older backup in the place of a newer.
    """
    was_begun = Staging(top).discard()
    backups = Backups(top)
    originals = backups.latest()
    manifest = Manifest.read(top)
    if not manifest.files:
        manifest.files = _recognise(top, files, originals).files
    if disk.read(top / SAVE_FILE) == blank_ring():
        (top / SAVE_FILE).unlink()
    if manifest.files:
        _remove_game(top, manifest, backups)
        _restore_settings(top, originals.get(SETTINGS_FILE))
        for name in originals.keys() - {SETTINGS_FILE}:
            if obstacle := _obstacle(top, name):
                backups.move_aside(obstacle, restorable=False)
        # From here on, no file is ours.
        disk.replace(top / MANIFEST_FILE, Manifest(folders=manifest.folders).encode())
    restored = [name for name in originals if not _obstacle(top, name)]
    if not (restored or was_begun or (top / MANIFEST_FILE).is_file()):
        raise UserError(f"nothing to undo: no file on {top} is known to be Elemental Pocket's")
    for name in restored:
        disk.move(originals[name], top / name)
    kept = originals.get(SETTINGS_FILE)
    unrestored = []
    if kept and kept.exists() and disk.read(kept) == disk.read(top / SETTINGS_FILE):
        kept.unlink()
        restored.append(SETTINGS_FILE)
    elif kept and kept.exists():
        unrestored.append(kept.relative_to(top).as_posix())
    for name in manifest.folders:
        if not _obstacle(top, name):
            (top / name).mkdir(parents=True)
    (top / MANIFEST_FILE).unlink(missing_ok=True)
    backed_up = [path.relative_to(top).as_posix() for path in originals.values()]
    disk.tidy(top, [MANIFEST_FILE, SETTINGS_FILE, *backed_up])
    return restored, backups.changed + unrestored


def _recognise(top: Path, files: dict[str, bytes], originals: dict[str, Path]) -> Manifest:
    """If the list is lost: this release's files, except libraries that may be the owner's too."""
    same = {
        name: data
        for name, data in files.items()
        if disk.read(top / name) == data and (name in originals or not name.startswith(LIBRARIES))
    }
    return Manifest.of(same if any(name.startswith("lib/pocket/") for name in same) else {})


def _remove_game(top: Path, manifest: Manifest, backups: Backups) -> None:
    for name in sorted(manifest.files, key=lambda name: name not in STARTERS):
        data = disk.read(top / name)
        if data is not None and manifest.owns(name, data):
            (top / name).unlink()
        elif data is not None and (is_game_file(name, data) or name in manifest.unfinished):
            backups.move_aside(name, restorable=False)
    disk.tidy(top, list(manifest.files))


def _obstacle(top: Path, name: str) -> str | None:
    """What lies in a file's place, or in that of a folder above it."""
    files = (path.as_posix() for path in Path(name).parents if (top / path).is_file())
    return name if (top / name).exists() else next(files, None)


def _restore_settings(top: Path, backup: Path | None) -> None:
    settings = disk.read(top / SETTINGS_FILE)
    if settings is not None:
        original = (backup and disk.read(backup)) or b""
        restored = without_our_settings(settings, original)
        if not restored.strip():  # emptied since, so there is nothing newer to keep
            restored = original
        if restored or backup:
            disk.replace(top / SETTINGS_FILE, restored)
        else:
            (top / SETTINGS_FILE).unlink()
