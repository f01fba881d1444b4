"""`pocket saves`: back up or restore the saves of the handheld or the simulator."""

import argparse
import sys
from contextlib import nullcontext
from pathlib import Path

from pocket.saves.record import RECORD_SIZE, Record
from sim.backup import in_folder, last_replaced, read_backup, restore, up_to_date
from sim.errors import UserError
from sim.install import repl
from sim.install.boards import Handheld, handheld
from sim.install.drives import choose_drive
from sim.output import check_output, write_output
from sim.storage.folder import locked
from sim.storage.found import Found
from sim.storage.ring import SAVE_FILE, default_data_dir, read_start


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=("backup", "restore"))
    parser.add_argument("file", type=Path, metavar="FILE", help="the backup to write or to read")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--drive", help="the handheld's drive (default: find it)")
    where.add_argument("--simulator", action="store_true", help="the simulator's saves")
    where.add_argument("--data", type=Path, metavar="DIR", help="those of `play --data DIR`")
    parser.add_argument("--force", action="store_true", help="replace FILE, or restore a cut one")
    parser.add_argument("--replaced", action="store_true", help="back up what a restore replaced")


def run(arguments: argparse.Namespace) -> int:
    if arguments.action == "restore":
        if arguments.replaced:
            raise UserError("--replaced goes with backup; then restore that file")
        _restore(read_backup(arguments.file, arguments.force), *_home(arguments))
        return 0
    folder, board = _home(arguments)
    gap = ""
    if arguments.replaced:
        found = last_replaced(folder)
        if found.empty:
            raise UserError(f"{folder} holds nothing that a restore replaced")
    else:
        nvm, trouble = _read_nvm(folder, board)
        found = in_folder(folder, nvm)
        if board and trouble:
            gap = f"{trouble}, so what was played since it was switched on is missing. "
            gap += f"Eject it, {board.restart} and run this again"
        if found.empty:
            fault = "holds only damaged saves" if found.damaged else "holds no save"
            raise UserError(f"{folder} {fault}" + (gap and f": {gap}"))
    _backup(found, arguments.file, folder, arguments.force)
    if doubt := found.doubt(folder / SAVE_FILE) or gap:
        print(f"Warning: {doubt}.", file=sys.stderr)
    return 0


def _home(arguments: argparse.Namespace) -> tuple[Path, Handheld | None]:
    """The folder with the save file, and the board if that is a drive."""
    if arguments.simulator or arguments.data:
        return arguments.data or default_data_dir(), None
    try:
        drive = choose_drive(arguments.drive)
    except UserError as error:
        raise UserError(f"{error}. For the simulator's saves, add --simulator") from None
    return drive.path, handheld(drive.board_id)


def _read_nvm(folder: Path, board: Handheld | None) -> tuple[bytes, str]:
    """A board's NVM, which alone has what is played beside a PC; or else what went wrong."""
    try:
        return repl.read_nvm(folder) if board else b"", ""
    except repl.UnreachableError as error:
        return b"", f"the board's own memory cannot be read ({error})"


def _backup(found: Found, path: Path, folder: Path, force: bool) -> None:
    size = path.stat().st_size if path.is_file() else 0
    if path.is_dir() or size > RECORD_SIZE or path.resolve().parent == folder.resolve():
        check_output(path)  # which refuses the name of a save file: only a backup may have it
    if size and not force and read_start(path, RECORD_SIZE + 1) != found.as_backup():
        raise UserError(f"{path} exists; give another name, or --force to replace it")
    path.parent.mkdir(parents=True, exist_ok=True)
    write_output(path, found.as_backup())
    print(f"Backed up {folder} to {path}: {_contents(found.record)}.")


def _restore(record: Record, folder: Path, board: Handheld | None) -> None:
    nvm, trouble = _read_nvm(folder, board)
    with nullcontext() if board else locked(folder):
        kept = restore(record, folder, nvm)
    print(f"Restored to {folder}: {_contents(record)}.")
    if kept:
        print(f"What was there is kept as {kept}")
    if trouble:
        print(f"As {trouble}, the board keeps that for `pocket saves backup FILE --replaced`.")
    if board:
        print(f"Now eject the drive, then {board.restart}.")


def _contents(record: Record) -> str:
    """Each game or subject once: masters.match and masters.tally are both `masters`."""
    subjects = {name.partition(".")[0] for name in up_to_date(record).names()}
    return ", ".join(sorted(subjects - {"last", "aside"} or subjects))
