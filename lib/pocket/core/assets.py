"""Reads the files under assets/, a piece at a time and without keeping them.

A line of text is `key | field | field`. Blank lines and those that start with # are skipped.
Text stays bytes until the last step, as the board is slow to make each str.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_BOM = b"\xef\xbb\xbf"  # which some editors put at the start


def read(name: str, size: int, start: int = 0) -> bytes:
    """Some bytes of a binary file, whose name has its suffix."""
    with open("assets/" + name, "rb") as file:
        file.seek(start)
        data = file.read(size)
    if len(data) < size:
        raise OSError(f"assets/{name} is cut short")
    return data


def _blocks(name: str) -> Iterator[bytes]:
    """Whole lines, a block at a time: the board's own readline fetches single bytes."""
    with open(f"assets/{name}.txt", "rb") as file:
        rest = b"\n" + file.read(len(_BOM))
        if len(rest) == 1:
            raise OSError(f"assets/{name}.txt is empty")
        rest = rest.replace(_BOM, b"")
        while chunk := file.read(256):
            block = rest + chunk
            end = block.rfind(b"\n")
            yield block[: end + 1]
            rest = block[end:]
        yield rest + b"\n"


def _fields(line: bytes) -> list[str]:
    return [field.strip().decode() for field in line.split(b"|")]


def lines(name: str, start: str = "") -> Iterator[bytes]:
    """The lines that begin with `start`, as they are in the file: far quicker than `entries`."""
    wanted = start.encode()
    for block in _blocks(name):
        for line in block.split(b"\n"):
            if line.startswith(wanted) and line.strip() and not line.startswith(b"#"):
                yield line


def entries(name: str, start: str = "") -> Iterator[list[str]]:
    """The fields of each of those lines, key first."""
    return map(_fields, lines(name, start))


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
    pairs = (part.split(b"=") for part in text.encode().split(b",") if part)
    return [(name.strip().decode(), int(value)) for name, value in pairs]
