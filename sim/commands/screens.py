"""`pocket screens`: draw every screen on a contact sheet, or renew the repository's pictures."""

import argparse
import sys
from pathlib import Path

from sim.driver.tour import all_parts
from sim.errors import UserError
from sim.output import check_output, open_output
from sim.screens import references
from sim.screens.camera import Camera, Shot, photograph, routes
from sim.screens.sheet import contact_sheet
from sim.screens.vision import VISIONS, as_seen

_COLUMNS = {1: 10, 2: 6, 3: 4, 4: 3}  # by scale


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="F.png", help="the sheet (default: screens.png)")
    add("--only", default="", metavar="WORD", help="only routes with this in their name")
    add("--scale", type=int, choices=_COLUMNS, default=2, help="default: 2")
    add("--renew", action="store_true", help="renew the reference screenshots and docs/images")


def run(arguments: argparse.Namespace) -> int:
    parts = {name: part for part in sorted(all_parts()) for name in routes(part)}
    wanted = {name: part for name, part in parts.items() if arguments.only.lower() in name}
    if not wanted:
        raise UserError(f"no route has {arguments.only!r} in its name: {', '.join(parts)}")
    if arguments.renew and arguments.only:
        raise UserError("--renew needs every route, so it cannot go with --only")
    if arguments.renew and not references.REFERENCES.parent.is_dir():
        raise UserError("--renew works only in a checkout of the repository")
    file = arguments.file or (None if arguments.renew else Path("screens.png"))
    if file:
        check_output(file)
    shots: list[Shot] = []
    faults: list[str] = []
    for part in dict.fromkeys(wanted.values()):
        pictures, found = photograph(part, Camera())
        shots += [shot for shot in pictures if shot.route in wanted]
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
        with open_output(path) as output:
            contact_sheet(seen, _COLUMNS[scale], scale).save(output, "PNG")
        print(f"{path}: {len(shots)} screens")
