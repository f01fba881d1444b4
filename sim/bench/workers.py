"""The processes among which a benchmark shares its games."""

import multiprocessing
import os
import signal
from multiprocessing.pool import Pool

from sim import BOARD_TREE


def _start() -> None:
    os.chdir(BOARD_TREE)  # board code finds assets/ from the working directory
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which ends them all


def workers(count: int | None = None) -> Pool:
    # Not forked: a child would inherit SDL's handler, and ignore the signal that ends it.
    return multiprocessing.get_context("spawn").Pool(count, _start)
