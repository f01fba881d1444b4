"""Installs on a drive. After any step, running it again finishes the job."""

import shutil
import stat
from collections.abc import Callable
from pathlib import Path

from sim.errors import UserError
from sim.install import disk
from sim.install.backups import Backups
from sim.install.manifest import MANIFEST_FILE, Manifest
from sim.install.plan import Plan
from sim.install.settings import SETTINGS_FILE
from sim.install.tree import FOLDERS
from sim.storage.ring import RING_SIZE, SAVE_FILE

Progress = Callable[[int, int, str], None]  # bytes done, bytes in all, the file being copied


def flash(plan: Plan, cluster: int, progress: Progress) -> Backups:
    top = plan.top
    _check_room(plan, cluster)
    backups = Backups(top)
    for name in plan.in_the_way:
        backups.move_aside(name, plan.is_restorable(name))
    _provide_save_file(top / SAVE_FILE, plan.save_size)
    if plan.old_settings is not None and (plan.first_time or plan.settings != plan.old_settings):
        backups.copy(SETTINGS_FILE, plan.old_settings)
    if plan.copies:
        _remember(top, plan.during())
    if plan.settings != plan.old_settings:
        disk.replace(top / SETTINGS_FILE, plan.settings)
    for name in plan.stale:
        (top / name).unlink(missing_ok=True)
    done, total = 0, sum(map(len, plan.copies.values()))
    for name, data in plan.copies.items():
        progress(done, total, name)
        disk.write(top / name, data)
        done += len(data)
    _remember(top, plan.after)
    ours = [SAVE_FILE, SETTINGS_FILE, MANIFEST_FILE, *plan.before.files, *plan.after.files]
    emptied = [name for name in plan.in_the_way if name.startswith(FOLDERS)]
    # Empty folders need no backup, as the manifest names them.
    moved = [path for name in backups.originals for path in (top / name).glob("**/")]
    hollow = [path.relative_to(top).as_posix() for path in moved]
    disk.tidy(top, ours + emptied + hollow + backups.originals)
    return backups


def _check_room(plan: Plan, cluster: int) -> None:
    needed = plan.bytes_needed(cluster)
    free = shutil.disk_usage(plan.top).free
    if needed > free:
        raise UserError(
            f"not enough free space on {plan.top}: {-(-needed // 1024)} KB needed, "
            f"{free // 1024} KB free. Delete some files and empty the trash. Nothing was changed"
        )


def _provide_save_file(path: Path, size: int) -> None:
    """One that was cut short keeps what it holds."""
    if path.is_file() and not (mode := path.stat().st_mode) & stat.S_IWUSR:
        path.chmod(mode | stat.S_IWUSR)  # or the board could not save moves
    if size < RING_SIZE:
        disk.replace_in_one_piece(path, (disk.read(path) or b"").ljust(RING_SIZE, b"\0"))


def _remember(top: Path, manifest: Manifest) -> None:
    if disk.read(top / MANIFEST_FILE) != manifest.encode():
        disk.replace(top / MANIFEST_FILE, manifest.encode())
