"""Takes out of our text assets what the board's reader would skip or strip anyway."""

import re

# An owner's game may read its text in a way of its own, so its folder is copied as it is.
_FOLDERS = "cast|dice|duel|elemental|masters|puzzles|quest|stairs|wars"
_OURS = re.compile(rf"assets/({_FOLDERS})/.+\.txt")


def trimmed(name: str, data: bytes) -> bytes:
    """A file as it is installed. One with only comments keeps them, as an empty one is an error."""
    if not _OURS.fullmatch(name):
        return data
    lines = (line for line in data.split(b"\n") if line.strip() and not line.startswith(b"#"))
    return b"".join(map(_closed_up, lines)) or data


def _closed_up(line: bytes) -> bytes:
    """The key keeps its space, by which it is looked up."""
    key, *fields = line.split(b"|")
    return b"|".join([key, *map(bytes.strip, fields)]) + b"\n"
