"""The `pocket` command: hands each subcommand to its module in sim/commands."""

import argparse
import ast
import importlib
import io
import os
import sys
from pathlib import Path

from sim.errors import UserError, as_typed, command, explain


def commands() -> dict[str, str]:
    """Each command's summary, from a docstring such as "`pocket art`: rebuild the assets."."""
    summaries = {}
    for path in sorted(Path(__file__).with_name("commands").glob("[a-z]*.py")):
        docstring = ast.get_docstring(ast.parse(path.read_bytes())) or ""
        summaries[path.stem] = docstring.splitlines()[0].partition(": ")[2].removesuffix(".")
    return summaries


def _parser(chosen: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=command(), description="Elemental Pocket")
    subparsers = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in commands().items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        if name == chosen:  # only the chosen command pays for its imports
            module = importlib.import_module(f"sim.commands.{name}")
            if hasattr(module, "add_arguments"):
                module.add_arguments(subparser)
            subparser.set_defaults(run=module.run)
    return parser


def main(argv: list[str] | None = None) -> int:
    """Run one subcommand and return the exit status."""
    words = sys.argv[1:] if argv is None else argv
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words = ["play", *words]
    if isinstance(sys.stdout, io.TextIOWrapper):  # on Windows a pipe may be cp1252
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            arguments = _parser(words[0]).parse_args(words)
            return int(arguments.run(arguments))
        finally:
            print(end="", flush=True)  # now, while a closed pipe or a full disk can be caught
    except BrokenPipeError:  # the reader has had enough, as `head` does
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (UserError, OSError) as error:
        print(f"pocket {words[0]}: {as_typed(explain(error))}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
