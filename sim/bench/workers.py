"""The processes among which a benchmark shares its games."""

import multiprocessing
import signal
from multiprocessing.pool import Pool


def _start() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which ends them all


def workers(count: int | None = None) -> Pool:
    # Not forked: a child would inherit SDL's handler, and ignore the signal that ends it.
    return multiprocessing.get_context("spawn").Pool(count, _start)
