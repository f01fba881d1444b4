"""`pocket bundle`: zip the files that `pocket flash` installs, to copy by hand."""

import argparse
from pathlib import Path

from sim.errors import UserError
from sim.install.settings import SETTINGS_FILE
from sim.install.tree import fresh_files, program_files, zipped
from sim.output import check_output, write_output
from sim.storage.ring import SAVE_FILE


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("zip", type=Path, metavar="FILE.zip", help="the zip to write")


def run(arguments: argparse.Namespace) -> int:
    path: Path = arguments.zip
    check_output(path)
    if path.is_file() and path.suffix.lower() != ".zip":
        raise UserError(f"{path} exists and is not a .zip file; give another name")
    files = fresh_files(program_files())
    write_output(path, zipped(files))
    print(f"Wrote {path}: {len(files)} files, {sum(map(len, files.values())) // 1024} KB unzipped.")
    print("If the drive has an older release, first delete lib/pocket, our folders in games,")
    print("lib/adafruit_display_text and lib/adafruit_displayio_layout, so that none of it is run.")
    print("Unzip the file and copy everything onto CIRCUITPY: the folders first, and code.py last.")
    print(f"If the drive has a {SAVE_FILE}, keep that one: it holds your saved games.")
    print(f"If it has a {SETTINGS_FILE} of yours, add the line from ours to it.")
    print("Then eject the drive and restart the board.")
    return 0
