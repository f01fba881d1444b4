"""`pocket flash`: install on a CIRCUITPY drive, or undo that."""

import argparse
import errno
import os
import platform
import re
import sys
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import partial

from sim.backup import catch_up
from sim.errors import UserError, as_typed, explain
from sim.install import boards, disk, owners_nvm, repl
from sim.install.bytecode import BOARD_FILES
from sim.install.drives import Drive, choose_drive
from sim.install.flash import flash
from sim.install.manifest import Manifest
from sim.install.plan import Plan
from sim.install.progress import ProgressBar
from sim.install.settings import STACK_SIZE, stack_size
from sim.install.tree import program_files
from sim.install.undo import undo
from sim.storage.ring import SAVE_FILE

_MACOS_FAULTS = {
    # circuitpython#8449 and #8918
    r"14\.[0-3]\b": "14.0 to 14.3 delays and fails writes to small drives. Update it",
    r"14\.([4-9]|\d\d)|15\.[01]\b": (
        "14.4 to 15.1 writes small drives very slowly, so this may take many minutes. 15.2 does not"
    ),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("drive", nargs="?", metavar="DRIVE", help="its path (default: find it)")
    parser.add_argument(
        "--undo", action="store_true", help="remove the game and put back what it replaced"
    )


def run(arguments: argparse.Namespace) -> int:
    drive = choose_drive(arguments.drive)
    for releases, fault in _MACOS_FAULTS.items():
        if re.match(releases, platform.mac_ver()[0]):
            _say(f"Warning: macOS {fault}.")
    try:
        (_undo if arguments.undo else _install)(drive)
    except OSError as error:
        again = "Run the same command again: it goes on from where it stopped"
        raise UserError(". ".join([explain(error), *_advice(error, drive), again])) from None
    except KeyboardInterrupt:
        print("Interrupted. Run the same command again to finish.", file=sys.stderr)
        raise
    _say(f"Now eject the drive, then {boards.handheld(drive.board_id).restart}.")
    return 0


def _advice(error: OSError, drive: Drive) -> Iterator[str]:
    if error.errno in (errno.EIO, errno.ENODEV, errno.ENXIO) or not os.path.isdir(drive.path):
        yield "Check the cable"
    elif error.errno == errno.ENOSPC:
        yield "Delete some files and empty the trash"
    elif error.errno in (errno.EEXIST, errno.EISDIR, errno.ENOTDIR):
        yield "A file or folder of yours has a name that is needed here. Rename it"
    elif error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
        if error.errno != errno.EROFS:  # Windows says the same of a locked file and a locked drive
            yield "Close any program that has a file of the drive open"
        yield "If a boot.py has made the drive read-only, start the board in safe mode"


def _install(drive: Drive) -> None:
    handheld = boards.handheld(drive.board_id)
    if drive.major < min(boards.MAJOR_VERSIONS):
        raise UserError(
            f"{drive.path} runs CircuitPython {drive.firmware}, and the game needs 9 or 10. For "
            f"the bootloader's drive, {handheld.to_bootloader}; then: {handheld.firmware_steps()}"
        )
    _say(f"Installing Elemental Pocket on {drive}")
    files = program_files()
    plan = Plan(drive.path, files)
    for warning in _warnings(drive, handheld, plan):
        _say(f"Warning: {warning}")
    if plan.first_time and handheld.samd51:
        _say(boards.BOOTLOADER_ADVICE)
    with closing(ProgressBar(partial(_say, end=""), os.isatty(1))) as bar:
        backups = flash(plan, handheld.cluster, bar.show)
    _say(
        f"Copied {'and verified ' * disk.READS_PAST_CACHE}{len(plan.copies)} files; "
        f"{len(files) - len(plan.copies)} were up to date; "
        f"removed {len(plan.stale)} that are no longer used."
    )
    if plan.save_size and any(disk.read(drive.path / SAVE_FILE) or b""):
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


def _undo(drive: Drive) -> None:
    if (drive.path / SAVE_FILE).is_file():
        with suppress(repl.UnreachableError):  # the NVM keeps it then, for the next installation
            catch_up(drive.path, repl.read_nvm(drive.path))
    # Only without its list of files is the game compiled, to be known by its bytes.
    is_listed = Manifest.read(drive.path).files or not any(drive.path.glob("lib/pocket/*.mpy"))
    restored, changed = undo(drive.path, {} if is_listed else program_files())
    _say(f"Removed Elemental Pocket from {drive}")
    _list("Put back:", restored)
    _list("Other versions of files that had been changed on the drive are kept as:", changed)
    if (drive.path / SAVE_FILE).is_file():
        _say(f"Your saved games are still in {SAVE_FILE}.")
    if copy := owners_nvm.take_out(drive.path):
        _say(f"What the NVM held before the game is in {copy.name}. To put it back, enter at >>>")
        _say("  " + owners_nvm.way_back(copy))


def _list(heading: str, names: list[str]) -> None:
    if names:
        _say("\n  ".join([heading, *names]))


def _say(text: str, end: str = "\n") -> None:
    """The drive must not be left half done because nobody is reading, as after `| head`."""
    try:
        print(as_typed(text), end=end, flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
