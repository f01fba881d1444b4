"""Reads the text files under assets/, a line at a time and without keeping them.

A line is `key | field | field`. Blank lines and those that start with # are skipped.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def _blocks(name: str) -> Iterator[bytes]:
    """Whole lines, a block at a time: the board's own readline fetches single bytes."""
    with open(f"assets/{name}.txt", "rb") as file:
        rest = b"\n"
        while chunk := file.read(256):
            block = rest + chunk
            end = block.rfind(b"\n")
            yield block[: end + 1]
            rest = block[end:]
        yield rest + b"\n"


def _fields(line: bytes) -> list[str]:
    return [field.strip() for field in line.decode().split("|")]


def entries(name: str) -> Iterator[list[str]]:
    """The fields of every line, key first."""
    for block in _blocks(name):
        for line in block.split(b"\n"):
            if line.strip() and not line.startswith(b"#"):
                yield _fields(line)


def entry(name: str, key: str | int) -> list[str]:
    """The fields after a key."""
    wanted = f"\n{key} ".encode()
    for block in _blocks(name):
        start = block.find(wanted) + 1
        if start:
            return _fields(block[start : block.find(b"\n", start)])[1:]
    raise OSError(f"assets/{name}.txt has no line {key}")


def choices(text: str) -> list[tuple[str, int]]:
    """The names and values in a field such as "Off=0, On=1"."""
    pairs = (part.split("=") for part in text.split(",") if part)
    return [(name.strip(), int(value)) for name, value in pairs]
