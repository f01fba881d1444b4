"""Reads the files under assets/, a piece at a time and without keeping them.

A line of text is `key | field | field`. Blank lines and those that start with # are skipped.
Text stays bytes until the last step, as the board is slow to make each str.
"""

from __future__ import annotations

import os

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterable, Iterator

_FOLDER = __file__[: __file__.rfind("lib")] + "assets/"  # so a PC's tools may run in any folder
_BOM = b"\xef\xbb\xbf"  # which some editors put at the start
_BLOCK = const(256)
_NEWLINE = const(10)


def exists(name: str) -> bool:
    """Whether there is such a file, whose name has its suffix."""
    try:
        os.stat(_FOLDER + name)
    except OSError:
        return False
    return True


def read(name: str, size: int, start: int = 0) -> bytes:
    """Some bytes of a binary file, whose name has its suffix."""
    (data,) = pieces(name, size, (start,))
    return data


def pieces(name: str, size: int, starts: Iterable[int]) -> Iterator[bytes]:
    """As `read`, from each of several places."""
    with open(_FOLDER + name, "rb") as file:
        for start in starts:
            file.seek(start)
            data = file.read(size)
            if len(data) < size:
                raise OSError(f"assets/{name} is cut short")
            yield data


def lines(name: str, start: str = "") -> Generator[bytes, None, None]:
    """The lines that begin with `start`, as they are in the file: far quicker than `entries`.

    One buffer is searched again and again, so the other lines leave no garbage to collect.
    """
    wanted = b"\n" + start.encode()
    overlap = len(wanted)  # kept from the block before, as a match may straddle two
    block = bytearray(overlap + _BLOCK)
    block[overlap - 1] = _NEWLINE
    view = memoryview(block)
    fresh = view[overlap:]
    with open(f"{_FOLDER}{name}.txt", "rb") as file:
        head = file.read(len(_BOM))
        if not head:
            raise OSError(f"assets/{name}.txt is empty")
        if head != _BOM:
            file.seek(0)
        while size := file.readinto(fresh):
            size += overlap
            end = 0
            while end >= 0 and (found := block.find(wanted, end, size) + 1):
                end = block.find(b"\n", found, size)
                line = bytes(view[found : size if end < 0 else end])
                if end < 0:  # only now, as the board's readline fetches single bytes
                    line += file.readline().rstrip(b"\n")
                    block[size - 1] = _NEWLINE
                if line.strip() and not line.startswith(b"#"):
                    yield line
            view[:overlap] = view[size - overlap : size]


def count(name: str) -> int:
    return sum(1 for _ in lines(name))


def fields(line: bytes, *places: int) -> list[str]:
    """A line's fields, or only those at some places, which is quicker. The key's place is 0."""
    parts = line.split(b"|")
    return [parts[place].strip().decode() for place in places or range(len(parts))]


def entries(name: str, start: str = "") -> Iterator[list[str]]:
    """The fields of each of those lines, key first."""
    return map(fields, lines(name, start))


def entry(name: str, key: str | int) -> list[str]:
    """The fields after a key."""
    found = lines(name, f"{key} ")
    for line in found:
        found.close()  # and with it the file
        return fields(line)[1:]
    raise RuntimeError(f"assets/{name}.txt has no line {key}")


def choices(text: str) -> list[tuple[str, int]]:
    """The names and values in a field such as "Off=0, On=1"."""
    pairs = [part.split(b"=") for part in text.encode().split(b",") if part]
    return [(name.strip().decode(), int(value)) for name, value in pairs]


def choice(text: str, value: int) -> str:
    """The name of one of those values; none if it has none."""
    for part in text.encode().split(b","):
        name, _, number = part.partition(b"=")
        if number and int(number) == value:
            return name.strip().decode()
    return ""
