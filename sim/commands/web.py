"""`pocket web`: play in a browser, or write the site that does."""

import argparse
from pathlib import Path

from sim.errors import UserError
from sim.web.server import Server
from sim.web.site import site_files, write_site

_PORT = 8160  # always the same, as a browser keeps saves by address


def add_arguments(parser: argparse.ArgumentParser) -> None:
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--out", type=Path, metavar="DIR", help="only write the site, here")
    either.add_argument(
        "--port", type=int, default=_PORT, metavar="N", help="to serve on (default: %(default)s)"
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.out:
        files = site_files()
        write_site(files, arguments.out)
        print(f"Wrote the site to {arguments.out}. Any server of plain files can host it.")
        return 0
    try:
        server = Server({}, arguments.port)
    except (OSError, OverflowError) as error:
        raise UserError(f"cannot use port {arguments.port} ({error}); give --port") from None
    with server:
        server.files = site_files()
        print(f"Play at {server.url} (Ctrl+C stops this).", flush=True)
        server.serve_forever()
    return 0
