"""`pocket screens`: every screen on a contact sheet, and the pictures that the repository keeps."""

import argparse
import sys
from pathlib import Path

from sim.errors import UserError
from sim.screens import references
from sim.screens.sheet import contact_sheet
from sim.screens.tour import Shot, routes, travel
from sim.screens.vision import VISIONS, as_seen
from sim.simulator.paths import check_writable

_COLUMNS = {1: 10, 2: 6, 3: 4, 4: 3}  # by scale


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="F.png", help="the sheet (default: screens.png)")
    add("--only", default="", metavar="WORD", help="only routes with this in their name")
    add("--scale", type=int, choices=_COLUMNS, default=2, help="default: 2")
    add("--renew", action="store_true", help="renew the reference screenshots and docs/images")


def run(arguments: argparse.Namespace) -> int:
    names = [name for name in routes() if arguments.only.lower() in name]
    if not names:
        raise UserError(f"no route has {arguments.only!r} in its name: {', '.join(routes())}")
    if arguments.renew and arguments.only:
        raise UserError("--renew needs every route, so it cannot go with --only")
    if arguments.renew and not references.REFERENCES.parent.is_dir():
        raise UserError("--renew works only in a checkout of the repository")
    file = arguments.file or (None if arguments.renew else Path("screens.png"))
    if file:
        check_writable(file)
    shots: list[Shot] = []
    faults: list[str] = []
    for name in names:
        pictures, found = travel(name)
        shots += pictures
        faults += found
    if file and shots:
        _write_sheets(shots, file, arguments.scale)
    for fault in faults:
        print(fault, file=sys.stderr)
    if arguments.renew:
        references.renew(shots)
        print(f"Renewed {references.REFERENCES} and {references.IMAGES}")
    return 1 if faults else 0


def _write_sheets(shots: list[Shot], file: Path, scale: int) -> None:
    for vision in ("", *VISIONS):
        path = file.with_stem(f"{file.stem}-{vision}") if vision else file
        seen = [
            (shot.name, as_seen(shot.image, vision) if vision else shot.image) for shot in shots
        ]
        try:
            contact_sheet(seen, _COLUMNS[scale], scale).save(path, "PNG")
        except OSError as error:
            raise UserError(f"cannot write {path}: {error.strerror}") from None
        print(f"{path}: {len(shots)} screens")
