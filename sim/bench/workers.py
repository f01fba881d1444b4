"""The processes among which a benchmark shares its games."""

import os
import signal
from multiprocessing.pool import Pool

from sim import BOARD_TREE


def _start() -> None:
    os.chdir(BOARD_TREE)  # board code finds assets/ from the working directory
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which ends them all


def workers(count: int | None = None) -> Pool:
    return Pool(count, _start)
