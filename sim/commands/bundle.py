"""`pocket bundle`: the files that `pocket flash` installs, as a zip to copy by hand."""

import argparse
import io
import zipfile
from pathlib import Path

from sim.errors import UserError
from sim.install.settings import SETTINGS_FILE
from sim.install.tree import fresh_files, program_files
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
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as bundle:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)  # undated, so that the same files make the same zip
            entry.external_attr = 0o100644 << 16
            bundle.writestr(entry, data, zipfile.ZIP_DEFLATED)
    write_output(path, archive.getvalue())
    print(f"Wrote {path}: {len(files)} files, {sum(map(len, files.values())) // 1024} KB unzipped.")
    print("If the drive has an older release, first delete lib/pocket, our folders in games,")
    print("lib/adafruit_display_text and lib/adafruit_displayio_layout, so that none of it is run.")
    print("Unzip the file and copy everything onto CIRCUITPY: the folders first, and code.py last.")
    print(f"If the drive has a {SAVE_FILE}, keep that one: it holds your saved games.")
    print(f"If it has a {SETTINGS_FILE} of yours, add the line from ours to it.")
    print("Then eject the drive and restart the board.")
    return 0
