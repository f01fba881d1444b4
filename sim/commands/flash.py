"""`pocket flash`: install on a CIRCUITPY drive, or undo that."""

import argparse
import errno
import os
import platform
import re
import sys
from collections.abc import Iterator

from sim.errors import UserError, explain
from sim.install import boards, disk
from sim.install.bytecode import BOARD_FILES
from sim.install.drives import Drive, choose_drive
from sim.install.flash import flash
from sim.install.plan import Plan
from sim.install.settings import STACK_SIZE, stack_size
from sim.install.tree import program_files
from sim.install.undo import undo
from sim.storage.ring import SAVE_FILE


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("drive", nargs="?", metavar="DRIVE", help="its path (default: find it)")
    parser.add_argument(
        "--undo", action="store_true", help="remove the game and put back what it replaced"
    )


def run(arguments: argparse.Namespace) -> int:
    drive = choose_drive(arguments.drive)
    files = program_files()
    if re.match(r"14\.[0-3]\b", platform.mac_ver()[0]):  # circuitpython#8449
        _say("Warning: macOS 14.0 to 14.3 delays and fails writes to small drives. Update it.")
    try:
        (_undo if arguments.undo else _install)(drive, files)
    except OSError as error:
        raise UserError(
            f"{explain(error)}. {_advice(error)}, "
            "then run the same command again: it goes on from where it stopped"
        ) from None
    except KeyboardInterrupt:
        print("\nInterrupted. Run the same command again to finish.", file=sys.stderr)
        raise
    _say(f"Now eject the drive, then {boards.handheld(drive.board_id).restart}.")
    return 0


def _advice(error: OSError) -> str:
    if error.errno == errno.ENOSPC:
        return "Delete some files and empty the trash"
    if error.errno in (errno.EEXIST, errno.EISDIR, errno.ENOTDIR):
        return "A file or folder of yours has a name that is needed here. Rename it"
    if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
        return "If a boot.py has made the drive read-only, start the board in safe mode"
    return "Check the cable"


def _install(drive: Drive, files: dict[str, bytes]) -> None:
    handheld = boards.handheld(drive.board_id)
    if drive.major < min(boards.MAJOR_VERSIONS):
        raise UserError(
            f"{drive.path} runs CircuitPython {drive.firmware}, and the game needs 9 or 10. For "
            f"the bootloader's drive, {handheld.to_bootloader}; then: {handheld.firmware_steps()}"
        )
    _say(f"Installing Elemental Pocket on {drive}")
    plan = Plan(drive.path, files)
    for warning in _warnings(drive, handheld, plan):
        _say(f"Warning: {warning}")
    if plan.first_time and handheld.samd51:
        _say(boards.BOOTLOADER_ADVICE)
    backups = flash(plan, handheld.cluster, _show_progress)
    if plan.copies and os.isatty(1):
        _say("\r" + " " * 79, end="\r")
    _say(
        f"Copied {'and verified ' * disk.READS_PAST_CACHE}{len(plan.copies)} files; "
        f"{len(files) - len(plan.copies)} were up to date; "
        f"removed {len(plan.stale)} that are no longer used."
    )
    if plan.save_size:
        _say(f"Kept {SAVE_FILE}, which holds your saved games.")
    _list("Your own files were backed up; `pocket flash --undo` puts them back:", backups.originals)
    _list("Files that had been changed on the drive are kept as:", backups.changed)


def _warnings(drive: Drive, handheld: boards.Handheld, plan: Plan) -> Iterator[str]:
    if not drive.has_board_file:
        yield f"this board needs a file in {BOARD_FILES} before it can play."
    if drive.major not in boards.MAJOR_VERSIONS:
        yield f"the game's bytecode is for CircuitPython 9 and 10; {drive.major} may refuse it."
    for fault in handheld.faults(drive.firmware):
        yield f"CircuitPython {drive.firmware} {fault}. Please update it."
    if stack_size(plan.settings) > STACK_SIZE:
        yield f"a CIRCUITPY_PYSTACK_SIZE above {STACK_SIZE} takes memory from the games."
    if plan.first_time:
        yield (
            "the game will overwrite microcontroller.nvm. If a program of yours keeps data there, "
            "run `pocket flash --undo` before you restart the board or play."
        )


def _undo(drive: Drive, files: dict[str, bytes]) -> None:
    restored, changed = undo(drive.path, files)
    _say(f"Removed Elemental Pocket from {drive}")
    _list("Put back:", restored)
    _list("Other versions of files that had been changed on the drive are kept as:", changed)
    if (drive.path / SAVE_FILE).is_file():
        _say(f"Your saved games are still in {SAVE_FILE}.")


def _list(heading: str, names: list[str]) -> None:
    if names:
        _say("\n  ".join([heading, *names]))


def _show_progress(done: int, total: int, name: str) -> None:
    share = done / max(total, 1)
    if os.isatty(1):
        _say(f"\r[{'#' * round(20 * share):20}] {share:4.0%} {name:50.50}", end="")
    else:
        _say(f"{share:4.0%} {name}")


def _say(text: str, end: str = "\n") -> None:
    """The drive must not be left half done because nobody is reading, as after `| head`."""
    try:
        print(text, end=end, flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
