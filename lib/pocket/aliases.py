"""Puts the true names back in a traceback, where the installer gave them aliases."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def list_and_key(module: str, alias: str) -> tuple[str, str]:
    """The file that has this alias's true name, and the first word of its line there."""
    if module.startswith("games."):
        return f"games/{module.split('.')[1]}/aliases.txt", alias
    return "lib/pocket/aliases.txt", module + alias


def _read(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read()
    except OSError:
        return b""  # a game with no aliases


def true_names(traceback: str, read: Callable[[str], bytes] = _read) -> str:
    """A frame has its own module's aliases, and the message those of the last frame."""

    def true_name(alias: str) -> str:
        path, key = list_and_key(module, alias)
        rest = (b"\n" + read(path)).partition(f"\n{key} ".encode())[2]
        return rest.partition(b"\n")[0].decode() or alias

    def true_word(word: str) -> str:
        name = word.strip("'():,")  # as in 'name', name() and an error's own Name:
        return word if name == word else word.replace(name, true_name(name))

    lines = []
    module = ""
    for line in traceback.split("\n"):
        if line.startswith('  File "'):
            module = line.split('"')[1]
            place, gap, function = line.rpartition(" ")
            line = place + gap + true_name(function)
        elif module:
            line = " ".join([true_word(word) for word in line.split(" ")])
        lines.append(line)
    return "\n".join(lines)
