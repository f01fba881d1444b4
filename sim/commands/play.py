"""`pocket play`: play on a simulated board, in a window or by a script."""

import argparse
import json
import sys
from collections.abc import Callable
from contextlib import ExitStack, nullcontext
from functools import partial
from pathlib import Path
from typing import get_args

from sim import BOARD_TREE
from sim.errors import UserError
from sim.install.tree import program_files
from sim.output import check_output, open_output
from sim.records.writer import write_record
from sim.simulator.headless import Headless, StuckError
from sim.simulator.live import Live
from sim.simulator.machine import Machine
from sim.simulator.models import MODELS
from sim.simulator.pictures import LARGEST_SCALE, Film
from sim.simulator.probe import Deal
from sim.simulator.script import parse_keys
from sim.storage.board import Pc
from sim.storage.folder import locked
from sim.storage.ring import default_data_dir


def _scale(text: str) -> int:
    if text not in map(str, range(1, LARGEST_SCALE + 1)):
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 to {LARGEST_SCALE}")
    return int(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--board", choices=MODELS, type=str.lower, default="pygamer", help="default: pygamer")
    add("--scale", type=_scale, metavar="N", help="enlarge the window and pictures N times")
    add("--seed", type=int, metavar="N", help="fix all chance (without a window, 0 by default)")
    add("--data", type=Path, metavar="DIR", help="keep saves and window settings here")
    add("--drive", type=Path, default=BOARD_TREE, metavar="DIR", help="run a flashed drive's files")
    add("--pc", choices=get_args(Pc), default="unplugged", help="a PC on the board's cable")
    add("--headless", action="store_true", help="no window, no waiting, and no saves but --data")
    add("--keys", metavar="SCRIPT", help='with --headless, presses and frames: "A DOWN 30 A+B"')
    add("--screenshot", type=Path, metavar="F.png", help="save the last picture")
    add("--gif", type=Path, metavar="F.gif", help="save all that the screen showed")
    add("--record", type=Path, metavar="FILE", help="save the record of each deal, one a line")


def run(arguments: argparse.Namespace) -> int:
    _check(arguments)
    data = arguments.data or default_data_dir()
    is_scratch = arguments.headless and not arguments.data  # a script must not spend real saves
    with nullcontext() if is_scratch else locked(data), ExitStack() as outputs:
        board: Live | Headless
        if arguments.headless:
            board = Headless(arguments.data, arguments.board, arguments.seed or 0, arguments.drive)
        else:
            board = Live(data, arguments.board, arguments.seed, arguments.drive)
        board.storage.pc = arguments.pc
        board.on_print = lambda text: print(text, end="", file=sys.stderr, flush=True)
        play = _prepare(board, data, arguments)
        _attach_outputs(board, arguments, outputs)
        try:
            board.power_on()
            play()
        except StuckError as error:
            print(f"pocket play: {error}", file=sys.stderr)
            return 1
        finally:
            board.power_off()
            outputs.close()  # here, so that Ctrl-C too keeps what was played
    if board.storage.unsaved:  # which it has said already
        return 2
    return 1 if board.errors else 0


def _check(arguments: argparse.Namespace) -> None:
    """Refuse what is wrong before anything runs, and so before any save changes."""
    if arguments.keys is not None and not arguments.headless:
        raise UserError("--keys needs --headless")
    parse_keys(arguments.keys or "")
    if not (arguments.drive / "code.py").is_file():
        raise UserError(f"{arguments.drive} has no code.py")
    if any(arguments.drive.glob("lib/pocket/*.mpy")):
        program_files()  # the source of the drive's bytecode is found by compiling it
    paths = [path for path in (arguments.screenshot, arguments.gif, arguments.record) if path]
    for path in paths:
        check_output(path)
    if len({path.resolve() for path in paths}) < len(paths):
        raise UserError("--screenshot, --gif and --record each need a file of their own")
    if not arguments.headless:
        from sim.simulator.window.desktop import open_display  # slow to import, so only now

        open_display()


def _prepare(
    board: Live | Headless, data: Path, arguments: argparse.Namespace
) -> Callable[[], None]:
    if isinstance(board, Headless):
        return partial(board.press, arguments.keys or "")
    from sim.simulator.window.window import Window

    return Window(board, data, arguments.scale).run


def _attach_outputs(board: Machine, arguments: argparse.Namespace, outputs: ExitStack) -> None:
    """Each file fills as the game is played, and is finished when `outputs` is closed."""
    scale = arguments.scale or 1
    if arguments.screenshot:
        picture = outputs.enter_context(open_output(arguments.screenshot))
        outputs.callback(board.screenshot, picture, scale)
    if arguments.gif:
        board.film = Film(outputs.enter_context(open_output(arguments.gif)), scale)
        outputs.callback(board.film.finish)
    if arguments.record:
        records = outputs.enter_context(open_output(arguments.record))

        def write(*deals: Deal) -> None:
            for deal in deals:
                records.write(json.dumps(write_record(**vars(deal))).encode() + b"\n")

        board.probe.on_forget = write
        outputs.callback(lambda: write(*board.probe.deals))
