"""The `pocket` command: hands each subcommand to its module in sim/commands."""

import argparse
import importlib
import os
import sys

from sim.errors import UserError, explain

COMMANDS = {
    "play": "play in the simulator (the default)",
    "flash": "install on a CIRCUITPY drive",
    "bundle": "make a zip to copy to the board by hand",
    "saves": "back up or restore saved games",
    "replay": "replay game records, or ask an opponent for its move",
    "bench": "measure memory and board time, playing strength, or the Quest",
    "art": "rebuild assets/ from the art's sources",
    "screens": "render every screen to a contact sheet",
    "tune": "learn an opponent's weights afresh",
    "wear": "count the flash writes that a match causes",
}


def main(argv: list[str] | None = None) -> int:
    """Run one subcommand and return the exit status."""
    words = sys.argv[1:] if argv is None else argv
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words = ["play", *words]
    parser = argparse.ArgumentParser(prog="pocket", description="Elemental Pocket")
    subparsers = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        if name == words[0]:  # only the chosen command pays for its imports
            command = importlib.import_module(f"sim.commands.{name}")
            if hasattr(command, "add_arguments"):
                command.add_arguments(subparser)
            subparser.set_defaults(run=command.run)
    arguments = parser.parse_args(words)
    try:
        return int(arguments.run(arguments))
    except BrokenPipeError:  # the reader has had enough, as `head` does
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (UserError, OSError) as error:
        print(f"pocket {arguments.command}: {explain(error)}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def alias(*command: str) -> None:
    """Run a command for a `python -m sim...` module, which release 1.0.0's manual gave."""
    sys.exit(main([*command, *sys.argv[1:]]))
