"""Writing to a small, slow drive that may be unplugged at any moment."""

import contextlib
import errno
import json
import os
import platform
import sys
from pathlib import Path

from sim.errors import UserError

LARGEST_DRIVE = 16 * 1024 * 1024  # of any handheld, and so the limit for a file on one
UNDER_WSL = "microsoft" in platform.release().lower()  # where drives are Windows's
# Elsewhere a file just written may come from memory.
READS_PAST_CACHE = sys.platform == "linux" and not UNDER_WSL
_SCRATCH = ".pocket-new"


def write(path: Path, data: bytes, offset: int | None = None) -> None:
    """Write a file, or from `offset` into one that exists, and check what the drive now holds."""
    _make_folder(path.parent)
    with path.open("wb" if offset is None else "r+b") as file:
        file.seek(offset or 0)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    _companion(path).unlink(missing_ok=True)  # at once: at 4 KB each, they would fill a PyBadge
    if read_uncached(path, (offset or 0) + len(data))[offset or 0 :] != data:
        raise OSError(errno.EIO, "it reads back differently from what was written", str(path))


def replace(path: Path, data: bytes, scratch_folder: Path | None = None) -> None:
    """Write a file that must never be found half written."""
    scratch = (scratch_folder or path.parent) / (path.name + _SCRATCH)
    try:
        write(scratch, data)
        move(scratch, path)
    finally:
        scratch.unlink(missing_ok=True)


def read_uncached(path: Path, size: int = LARGEST_DRIVE) -> bytes:
    """A file's start, from the drive itself, where the system lets us say so."""
    with path.open("rb") as file:
        if sys.platform == "linux":
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        elif sys.platform == "darwin":
            import fcntl

            fcntl.fcntl(file.fileno(), fcntl.F_NOCACHE, 1)
        return file.read(size)


def read(path: Path) -> bytes | None:
    if not path.is_file():
        return None
    if path.stat().st_size > LARGEST_DRIVE:
        raise UserError(f"{path} is over {LARGEST_DRIVE >> 20} MB, more than a board's drive holds")
    return path.read_bytes()


def as_utf8(text: bytes) -> bytes:
    """A text file without what a Windows editor may have done to it."""
    encoding = json.detect_encoding(text)
    return text if encoding == "utf-8" else text.decode(encoding, "replace").encode()


def move(source: Path, target: Path) -> None:
    _make_folder(target.parent)
    source.replace(target)
    if target.is_file() and _companion(source).is_file():  # macOS would have moved it too
        _companion(source).replace(_companion(target))


def tidy(top: Path, names: list[str]) -> None:
    """Around these files, remove scratch files, empty folders and stray companions; then sync."""
    paths = {path for name in names for path in (Path(name), *Path(name).parents[:-1])}
    for path in sorted(paths, reverse=True):  # a folder's content before the folder
        with contextlib.suppress(OSError):
            (top / path).with_name(path.name + _SCRATCH).unlink()
        with contextlib.suppress(OSError):
            (top / path).rmdir()
        if not (top / path).exists():
            with contextlib.suppress(OSError):
                _companion(top / path).unlink()
    for folder in {top, *(top / path.parent for path in paths)}:
        with contextlib.suppress(OSError):  # Windows cannot open a folder, and need not
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)


def _make_folder(folder: Path) -> None:
    if not folder.is_dir():
        _make_folder(folder.parent)
        owners = _companion(folder).exists()
        folder.mkdir()
        if not owners:
            _companion(folder).unlink(missing_ok=True)


def _companion(path: Path) -> Path:
    """On a FAT drive, macOS keeps a file's attributes in a hidden file beside it."""
    return path.with_name(f"._{path.name}")
