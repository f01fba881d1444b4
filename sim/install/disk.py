"""Writing to a small, slow drive that may be unplugged at any moment."""

import codecs
import contextlib
import os
import sys
from pathlib import Path

BOARD_CLUSTER = 1024  # the most that CircuitPython formats either board's drive with
_SCRATCH = ".pocket-new"


def write(path: Path, data: bytes, offset: int | None = None) -> None:
    """Write a file, or from `offset` into one that exists, and check what the drive now holds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb" if offset is None else "r+b") as file:
        file.seek(offset or 0)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    _remove_companion(path)  # at once: at 4 KB each, they would fill a PyBadge before the end
    if read_uncached(path)[offset or 0 :][: len(data)] != data:
        raise OSError(0, "it reads back differently from what was written", str(path))


def replace(path: Path, data: bytes, scratch_folder: Path | None = None) -> None:
    """Write a file that must never be found half written."""
    scratch = (scratch_folder or path.parent) / (path.name + _SCRATCH)
    try:
        write(scratch, data)
        move(scratch, path)
    finally:
        scratch.unlink(missing_ok=True)


def read_uncached(path: Path) -> bytes:
    """From the drive itself, where the system lets us say so."""
    with path.open("rb") as file:
        if sys.platform == "linux":
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        elif sys.platform == "darwin":
            import fcntl

            fcntl.fcntl(file.fileno(), fcntl.F_NOCACHE, 1)
        return file.read()


def read(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def as_utf8(text: bytes) -> bytes:
    """A text file without what a Windows editor may have done to it."""
    if text.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return text.decode("utf-16", "replace").encode()
    return text.removeprefix(codecs.BOM_UTF8)


def move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    source.replace(target)


def tidy(top: Path, names: list[str]) -> None:
    """Around these files, remove scratch files, macOS's ._ files and empty folders; then sync."""
    paths = {path for name in names for path in (Path(name), *Path(name).parents[:-1])}
    for path in sorted(paths, reverse=True):  # a folder's content before the folder
        _remove_companion(top / path)
        with contextlib.suppress(OSError):
            (top / path).with_name(path.name + _SCRATCH).unlink()
        if path != Path("lib"):  # CircuitPython's own
            with contextlib.suppress(OSError):
                (top / path).rmdir()
    for folder in {top, *(top / path.parent for path in paths)}:
        with contextlib.suppress(OSError):  # Windows cannot open a folder, and need not
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)


def _remove_companion(path: Path) -> None:
    """On a FAT drive, macOS keeps a file's attributes in a hidden file beside it."""
    with contextlib.suppress(OSError):
        path.with_name(f"._{path.name}").unlink()


def cluster_size(top: Path) -> int:
    if sys.platform == "win32":
        return BOARD_CLUSTER
    return os.statvfs(top).f_frsize


def explain(error: OSError) -> str:
    return f"{error.filename}: {error.strerror}" if error.filename else str(error.strerror or error)
