"""`pocket art`: rebuild the binary files under assets/ from their sources."""

import argparse
from pathlib import Path

from sim import BOARD_TREE
from sim.art import builder
from sim.art.preview import preview
from sim.errors import as_typed
from sim.output import check_output, open_output

ASSETS = BOARD_TREE / "assets"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("modules", nargs="*", metavar="MODULE", help="such as font, dice or dice_help, else all")
    add("--preview", type=Path, metavar="FILE.png", help="also draw every frame")
    add("--scale", type=int, choices=range(1, 9), default=4, metavar="N", help="of the preview")
    add("--check", action="store_true", help="change nothing; fail if assets/ is out of date")


def run(arguments: argparse.Namespace) -> int:
    if arguments.preview:
        check_output(arguments.preview)
    assets = builder.build(dict.fromkeys(arguments.modules) or builder.modules())
    outdated = builder.outdated(assets, ASSETS)
    orphans = [] if arguments.modules else builder.orphans(assets, ASSETS)
    if arguments.preview:
        with open_output(arguments.preview) as file:
            preview(assets, arguments.scale).save(file, "PNG")
    for path, data in outdated.items():
        if arguments.check:
            print(as_typed(f"assets/{path} is out of date: run `pocket art`"))
        else:
            (ASSETS / path).parent.mkdir(parents=True, exist_ok=True)
            (ASSETS / path).write_bytes(data)
            print(f"wrote assets/{path} ({len(data):,} bytes)")
    for path in orphans:
        print(f"assets/{path} has no source: delete it, or add an art module that makes it")
    if not outdated and not orphans:
        print("The assets match their sources.")
    return 1 if arguments.check and (outdated or orphans) else 0
