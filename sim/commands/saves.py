"""`pocket saves`: back up or restore the saves of the handheld or the simulator."""

import argparse
import sys
from contextlib import nullcontext
from pathlib import Path

from pocket.saves.record import RECORD_SIZE, Record
from sim.backup import Found, read_backup, restore, up_to_date
from sim.errors import UserError
from sim.install.drives import choose_drive
from sim.output import check_output, write_output
from sim.storage.folder import locked
from sim.storage.ring import SAVE_FILE, default_data_dir, read_start

_RESET_FIRST = (
    "If you have played since plugging the board in, eject it, press Reset and run this again: "
    "only then does the latest save reach the drive"
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=("backup", "restore"))
    parser.add_argument("file", type=Path, metavar="FILE", help="the backup to write or to read")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--drive", help="the handheld's drive (default: find it)")
    where.add_argument("--simulator", action="store_true", help="the simulator's saves")
    where.add_argument("--data", type=Path, metavar="DIR", help="those of `play --data DIR`")
    parser.add_argument("--force", action="store_true", help="replace FILE, or restore a cut one")


def run(arguments: argparse.Namespace) -> int:
    if arguments.action == "backup":
        _backup(arguments.file, *_home(arguments), arguments.force)
    else:
        _restore(read_backup(arguments.file, arguments.force), *_home(arguments))
    return 0


def _home(arguments: argparse.Namespace) -> tuple[Path, bool]:
    """The folder with the save file, and whether it is a board's drive."""
    if arguments.simulator or arguments.data:
        return arguments.data or default_data_dir(), False
    try:
        return choose_drive(arguments.drive).path, True
    except UserError as error:
        raise UserError(f"{error}. For the simulator's saves, add --simulator") from None


def _backup(path: Path, folder: Path, on_board: bool, force: bool) -> None:
    found = Found.in_folder(folder)
    if found.empty:
        fault = "holds only damaged saves" if found.damaged else "holds no save"
        raise UserError(f"{folder} {fault}" + (f". {_RESET_FIRST}" if on_board else ""))
    size = path.stat().st_size if path.is_file() else 0
    if path.is_dir() or size > RECORD_SIZE or path.resolve().parent == folder.resolve():
        check_output(path)  # which refuses the name of a save file: only a backup may have it
    if size and not force and read_start(path, RECORD_SIZE + 1) != found.as_backup():
        raise UserError(f"{path} exists; give another name, or --force to replace it")
    path.parent.mkdir(parents=True, exist_ok=True)
    write_output(path, found.as_backup())
    if doubt := found.doubt(folder / SAVE_FILE):
        print(f"Warning: {doubt}.", file=sys.stderr)
    print(f"Backed up {folder} to {path}: {_contents(found.record)}.")
    if on_board:
        print(f"{_RESET_FIRST}.")


def _restore(record: Record, folder: Path, on_board: bool) -> None:
    with nullcontext() if on_board else locked(folder):
        kept = restore(record, folder)
    print(f"Restored to {folder}: {_contents(record)}.")
    if kept:
        print(f"What was there is kept as {kept}")
    if on_board:
        print("Now eject the drive, then press Reset on the board.")


def _contents(record: Record) -> str:
    """Each game or subject once: masters.match and masters.tally are both `masters`."""
    subjects = {name.partition(".")[0] for name in up_to_date(record).names()}
    return ", ".join(sorted(subjects - {"last", "aside"} or subjects))
