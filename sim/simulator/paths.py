"""Checks a file that is to be written before the work that fills it."""

import os
from pathlib import Path

from sim.errors import UserError


def check_writable(path: Path) -> None:
    try:
        if path.is_dir():
            fault = "it is a folder"
        elif not path.parent.is_dir():
            fault = f"there is no folder {path.parent}"
        elif not os.access(path if path.exists() else path.parent, os.W_OK):
            fault = "permission denied"
        else:
            return
    except OSError as error:
        fault = str(error.strerror)
    raise UserError(f"cannot write {path}: {fault}")
