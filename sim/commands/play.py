"""`pocket play`: runs boot.py and code.py on the simulated board."""

import argparse
import json
import os
import sys
from pathlib import Path

from sim.errors import UserError
from sim.records.writer import write_record
from sim.simulator.hardware import BOARDS
from sim.simulator.headless import Headless, StuckError
from sim.simulator.live import Live
from sim.simulator.machine import Machine
from sim.simulator.paths import check_writable
from sim.simulator.pictures import LARGEST_SCALE, Film
from sim.simulator.script import parse_keys
from sim.storage.ring import default_data_dir


def _scale(text: str) -> int:
    if text not in map(str, range(1, LARGEST_SCALE + 1)):
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 to {LARGEST_SCALE}")
    return int(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--board", choices=BOARDS, type=str.lower, default="pygamer", help="default: pygamer")
    add("--scale", type=_scale, metavar="N", help="enlarge the window and pictures N times")
    add("--seed", type=int, metavar="N", help="fix all chance (without a window, 0 by default)")
    add("--data", type=Path, metavar="DIR", help="keep the saves here, not in your data folder")
    add("--headless", action="store_true", help="no window: a virtual clock, as fast as it can")
    add("--keys", metavar="SCRIPT", help='with --headless, presses and frames: "A DOWN 30 A+B"')
    add("--screenshot", type=Path, metavar="F.png", help="save the last picture")
    add("--gif", type=Path, metavar="F.gif", help="save all that the screen showed")
    add("--record", type=Path, metavar="FILE", help="save the record of each deal, one a line")


def run(arguments: argparse.Namespace) -> int:
    _check(arguments)
    board = _make_board(arguments)
    board.on_print = _echo
    if arguments.gif:
        board.film = Film()
    try:
        if isinstance(board, Live):
            _play_in_window(board, arguments.scale)
        elif isinstance(board, Headless):
            board.power_on()
            board.press(arguments.keys or "")
    except StuckError as error:
        print(f"pocket play: {error}", file=sys.stderr)
        return 1
    finally:
        board.power_off()
        _save(board, arguments)
    return 1 if board.errors else 0


def _check(arguments: argparse.Namespace) -> None:
    """Refuse what is wrong before anything runs, and so before any save changes."""
    if arguments.keys is not None and not arguments.headless:
        raise UserError("--keys needs --headless")
    parse_keys(arguments.keys or "")
    paths = [path for path in (arguments.screenshot, arguments.gif, arguments.record) if path]
    for path in paths:
        check_writable(path)
    if len({path.resolve() for path in paths}) < len(paths):
        raise UserError("--screenshot, --gif and --record each need a file of their own")
    if not arguments.headless:
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        from sim.simulator.window import open_display  # slow to import, and so only if needed

        open_display()


def _make_board(arguments: argparse.Namespace) -> Machine:
    data = arguments.data or default_data_dir()
    try:
        if data.exists() and not data.is_dir():
            raise UserError(f"cannot keep saves in {data}: it is not a folder")
        if arguments.headless:
            return Headless(data, arguments.board, arguments.seed or 0)
        return Live(data, arguments.board, arguments.seed)
    except OSError as error:
        raise UserError(f"cannot keep saves in {data}: {error.strerror}") from None


def _echo(text: str) -> None:
    """The board's serial console."""
    print(text, end="", file=sys.stderr, flush=True)


def _play_in_window(board: Live, scale: int | None) -> None:
    from sim.simulator.window import Window

    window = Window(board, scale)
    board.power_on()
    window.run()


def _save(board: Machine, arguments: argparse.Namespace) -> None:
    scale = arguments.scale or 1
    try:
        if arguments.record:
            records = (write_record(**vars(deal)) for deal in board.probe.deals)
            arguments.record.write_text("".join(json.dumps(record) + "\n" for record in records))
        if arguments.screenshot:
            board.screenshot(arguments.screenshot, scale)
        if board.film:
            board.film.save(arguments.gif, scale)
    except OSError as error:
        raise UserError(f"cannot write {error.filename or 'a file'}: {error.strerror}") from None
