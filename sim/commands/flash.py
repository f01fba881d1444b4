"""`pocket flash`: install on a CIRCUITPY drive, or undo that."""

import argparse
import errno
import sys

from sim.errors import UserError
from sim.install import disk
from sim.install.drives import KNOWN_BOARDS, NEWEST_FIRMWARE, Drive, choose_drive
from sim.install.flash import flash
from sim.install.plan import Plan
from sim.install.settings import STACK_SIZE, stack_size
from sim.install.tree import program_files
from sim.install.undo import undo
from sim.storage.ring import SAVE_FILE

_CHANGED = "Files that had been changed on the drive are kept as:"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("drive", nargs="?", metavar="DRIVE", help="its path (default: find it)")
    parser.add_argument(
        "--undo", action="store_true", help="remove the game and put back what it replaced"
    )


def run(arguments: argparse.Namespace) -> int:
    drive = choose_drive(arguments.drive)
    try:
        if arguments.undo:
            _undo(drive)
        else:
            _install(drive)
    except OSError as error:
        raise UserError(
            f"{disk.explain(error)}. {_advice(error)}, "
            "then run the same command again: it goes on from where it stopped"
        ) from None
    except KeyboardInterrupt:
        print("\nInterrupted. Run the same command again to finish.", file=sys.stderr)
        raise
    print("Now eject the drive, then press Reset on the board.")
    return 0


def _advice(error: OSError) -> str:
    if error.errno == errno.ENOSPC:
        return "Delete some files and empty the trash"
    if error.errno in (errno.EEXIST, errno.EISDIR, errno.ENOTDIR):
        return "A file or folder of yours has a name that is needed here. Rename it"
    if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
        return "If a boot.py has made the drive read-only, start the board in safe mode"
    return "Check the cable"


def _install(drive: Drive) -> None:
    print(f"Installing Elemental Pocket on {drive}")
    if drive.board_id not in KNOWN_BOARDS:
        print("Warning: this board needs a file in lib/pocket/device/boards before it can play.")
    if drive.major > NEWEST_FIRMWARE:
        print(f"Warning: the game was written for CircuitPython up to {NEWEST_FIRMWARE}.")
    if drive.crashes_saving:
        print(f"Warning: CircuitPython {drive.firmware} can crash while saving. Please update it.")
    files = program_files()
    plan = Plan(drive.path, files)
    if stack_size(plan.settings) > STACK_SIZE:
        print(f"Warning: a CIRCUITPY_PYSTACK_SIZE above {STACK_SIZE} takes memory from the games.")
    backups = flash(plan, _show_progress)
    if plan.copies and sys.stdout.isatty():
        print("\r" + " " * 79, end="\r")
    print(
        f"Copied and verified {len(plan.copies)} files; {len(files) - len(plan.copies)} were up "
        f"to date; removed {len(plan.stale)} that are no longer used."
    )
    if plan.save_size:
        print(f"Kept {SAVE_FILE}, which holds your saved games.")
    _list("Your own files were backed up; `pocket flash --undo` puts them back:", backups.originals)
    _list(_CHANGED, backups.changed)


def _undo(drive: Drive) -> None:
    restored, changed = undo(drive.path, program_files())
    print(f"Removed Elemental Pocket from {drive}")
    _list("Put back:", restored)
    _list(_CHANGED, changed)
    if (drive.path / SAVE_FILE).is_file():
        print(f"Your saved games are still in {SAVE_FILE}.")


def _list(heading: str, names: list[str]) -> None:
    if names:
        print(heading, *names, sep="\n  ")


def _show_progress(done: int, total: int, name: str) -> None:
    share = done / max(total, 1)
    if sys.stdout.isatty():
        print(f"\r[{'#' * round(20 * share):20}] {share:4.0%} {name:50.50}", end="", flush=True)
    else:
        print(f"{share:4.0%} {name}", flush=True)
