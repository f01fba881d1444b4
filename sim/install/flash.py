"""Installs on a drive. After any step, running it again finishes the job.

The owner's program runs as before until the last step, which only renames and deletes.
"""

import shutil
import stat
from collections.abc import Callable

from sim.errors import UserError
from sim.install import disk
from sim.install.backups import Backups
from sim.install.bytecode import STARTERS
from sim.install.manifest import MANIFEST_FILE
from sim.install.plan import Plan
from sim.install.settings import SETTINGS_FILE
from sim.install.tree import FOLDERS
from sim.storage.ring import RING_SIZE, SAVE_FILE

Progress = Callable[[float], None]  # the share of the work that is done

_FILE_COST = 8192  # in bytes: any file has a sector of the FAT and one of its folder rewritten


def flash(plan: Plan, cluster: int, progress: Progress) -> Backups:
    _check_room(plan, cluster)
    backups = Backups(plan.top)
    _copy(plan, progress)
    _provide_save_file(plan)
    _prepare_the_switch(plan, backups)
    _switch_over(plan, backups)
    _tidy(plan, backups)
    return backups


def _check_room(plan: Plan, cluster: int) -> None:
    needed = plan.bytes_needed(cluster)
    free = shutil.disk_usage(plan.top).free
    if needed > free:
        raise UserError(
            f"not enough free space on {plan.top}: {-(-needed // 1024)} KB needed, "
            f"{free // 1024} KB free. Delete some files and empty the trash. Nothing was changed"
        )


def _copy(plan: Plan, progress: Progress) -> None:
    plan.staging.keep_only(plan.waiting)
    if plan.in_place:
        disk.replace(plan.top / MANIFEST_FILE, plan.during().encode())
    for name in filter(plan.is_only_the_games, plan.stale):
        (plan.top / name).unlink()
    writes = {
        plan.home(name) / name: data
        for name, data in plan.copies.items()
        if name not in plan.waiting
    }
    done, total = 0, sum(len(data) + _FILE_COST for data in writes.values())
    total += RING_SIZE * (plan.save_size < RING_SIZE)
    for path, data in writes.items():
        progress(done / total)
        disk.write(path, data)
        done += len(data) + _FILE_COST


def _provide_save_file(plan: Plan) -> None:
    """It should lie in one piece, so it comes after the files that fill the drive's holes.

    One that was cut short keeps what it holds.
    """
    path = plan.top / SAVE_FILE
    if path.is_file() and not (mode := path.stat().st_mode) & stat.S_IWUSR:
        path.chmod(mode | stat.S_IWUSR)  # or the board could not save moves
    if plan.save_size < RING_SIZE:
        ring = (disk.read(path) or b"").ljust(RING_SIZE, b"\0")
        disk.write(plan.staging.folder / SAVE_FILE, ring)


def _prepare_the_switch(plan: Plan, backups: Backups) -> None:
    if plan.old_settings is not None and (plan.first_time or plan.settings != plan.old_settings):
        backups.copy(SETTINGS_FILE, plan.old_settings)
    if plan.settings != plan.old_settings:
        disk.write(plan.staging.folder / SETTINGS_FILE, plan.settings)
    if disk.read(plan.top / MANIFEST_FILE) != plan.after.encode():
        disk.write(plan.staging.folder / MANIFEST_FILE, plan.after.encode())


def _switch_over(plan: Plan, backups: Backups) -> None:
    """The new manifest comes after all that it does not describe has gone."""
    for name in sorted(plan.in_the_way, key=lambda name: name in STARTERS):
        backups.move_aside(name, plan.is_restorable(name))
    for name in plan.outdated:
        (plan.top / name).unlink(missing_ok=True)
    # In the order of the copies, so code.py is last.
    tops = dict.fromkeys(name.partition("/")[0] for name in plan.copies)
    for name in (MANIFEST_FILE, SAVE_FILE, SETTINGS_FILE, *tops):
        plan.staging.put_in_place(name)
    plan.staging.discard()


def _tidy(plan: Plan, backups: Backups) -> None:
    top = plan.top
    ours = [SAVE_FILE, SETTINGS_FILE, MANIFEST_FILE, *plan.before.files, *plan.after.files]
    emptied = [name for name in plan.in_the_way if name.startswith(FOLDERS)]
    # Empty folders need no backup, as the manifest names them.
    moved = [path for name in backups.originals for path in (top / name).glob("**/")]
    hollow = [path.relative_to(top).as_posix() for path in moved]
    disk.tidy(top, ours + emptied + hollow + backups.originals)
