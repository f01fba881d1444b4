"""Writes the file that an output flag names, and loses nothing that was there."""

import itertools
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import file_digest
from pathlib import Path
from typing import IO, Any

from sim.errors import UserError
from sim.storage.ring import NVM_FILE, SAVE_FILE


def check_output(path: Path) -> None:
    """Refuse a bad name before the work that would fill the file."""
    needed = [path] if path.exists() else [path.parent]
    if path.is_file():
        needed.append(path.parent)  # for the copy of its old contents
    if path.is_dir():
        fault = "it is a folder"
    elif not path.parent.is_dir():
        fault = f"there is no folder {path.parent}"
    elif Path(os.path.realpath(path)).name.lower() in (SAVE_FILE, NVM_FILE):
        fault = "saved games are kept under that name"
    elif not all(os.access(each, os.W_OK) for each in needed):
        fault = "permission denied"
    else:
        return
    raise UserError(f"cannot write {path}: {fault}")


@contextmanager
def open_output(path: Path) -> Iterator[IO[bytes]]:
    """A scratch file, which becomes `path` if the block ends well and has written something."""
    with tempfile.TemporaryFile() as scratch:
        yield scratch
        if not scratch.seek(0, os.SEEK_END):
            return
        try:
            if path.is_file() and path.stat().st_size:
                scratch.seek(0)
                with path.open("rb") as old:
                    if _digest(old) == _digest(scratch):
                        return
                print(f"The old {path} is kept as {_keep(path)}", file=sys.stderr)
            scratch.seek(0)
            with path.open("wb") as file:  # in place, as it may be a link or a pipe
                shutil.copyfileobj(scratch, file)
        except BrokenPipeError:
            raise
        except OSError as error:
            raise UserError(f"cannot write {error.filename or path}: {error.strerror}") from None


def write_output(path: Path, data: bytes) -> None:
    with open_output(path) as file:
        file.write(data)


def _digest(file: Any) -> bytes:
    return file_digest(file, "sha256").digest()


def _keep(path: Path) -> Path:
    """Copy games.jsonl to games.old-1.jsonl, or to the next such name that is free."""
    names = (path.with_stem(f"{path.stem}.old-{number}") for number in itertools.count(1))
    kept = next(name for name in names if not os.path.lexists(name))
    with path.open("rb") as old, kept.open("xb") as copy:
        shutil.copyfileobj(old, copy)
    return kept
