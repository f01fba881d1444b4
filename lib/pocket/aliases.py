"""Puts the true names back in an error's text, where the installer gave a game's names aliases."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

ALIASES_FILE = "aliases.txt"  # in each compiled game's folder: an alias and its true name a line


def _read(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read()
    except OSError:
        return b""  # a game with no aliases


def true_names(traceback: str, read: Callable[[str], bytes] = _read) -> str:
    """Each frame is read by its own game's list, and the message by the last one's."""
    lines = []
    aliases = b""
    for line in traceback.split("\n"):
        if line.startswith('  File "games.'):
            game = line.split('"')[1].split(".")[1]
            aliases = read(f"games/{game}/{ALIASES_FILE}")
            place, gap, function = line.rpartition(" ")
            line = place + gap + _true_name(function, aliases)
        elif aliases and not line.startswith(" "):
            line = " ".join([_true_word(word, aliases) for word in line.split(" ")])
        lines.append(line)
    return "\n".join(lines)


def _true_word(word: str, aliases: bytes) -> str:
    """A message has a name as 'name', as name(), or as the error's own Name:"""
    name = word.strip("'():,")
    return word if name == word else word.replace(name, _true_name(name, aliases))


def _true_name(name: str, aliases: bytes) -> str:
    rest = (b"\n" + aliases).partition(b"\n" + name.encode() + b" ")[2]
    return rest.partition(b"\n")[0].decode() or name
