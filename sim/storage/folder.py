"""The data folder, where the simulator keeps its save file and its NVM."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from sim.errors import UserError
from sim.storage.ring import SAVE_FILE

LOCK_FILE = "pocket.lock"


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Make the folder, and be its only writer. The system frees the lock of a killed process."""
    refusal = f"cannot keep saves in {folder}"
    with ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            for path in (folder, folder / SAVE_FILE):
                if path.exists() and not os.access(path, os.W_OK):
                    raise UserError(f"{refusal}: {path} is read-only")
            stack.enter_context(FileLock(folder / LOCK_FILE, blocking=False))
        except Timeout:
            raise UserError(f"a simulator is using the saves in {folder}; close it first") from None
        except FileExistsError:
            raise UserError(f"{refusal}: it is not a folder") from None
        except OSError as error:
            raise UserError(f"{refusal}: {error.strerror}") from None
        yield
