"""Puts the true modules and names back in a traceback, where the installer changed them."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def list_of(module: str) -> str:
    """Its lines are `alias name`, and `host module function function ...` for joined modules."""
    folder = "games/" + module.split(".")[1] if module.startswith("games.") else "lib/pocket"
    return folder + "/aliases.txt"


def key_of(module: str, alias: str) -> str:
    return alias if module.startswith("games.") else module.partition(".")[2] + alias


def _read(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read()
    except OSError:
        return b""  # a game with no aliases


def true_names(traceback: str, read: Callable[[str], bytes] = _read) -> str:
    """A frame has its own module's aliases, and the message those of the last frame."""

    def rows(key: str) -> list[list[str]]:
        found = (b"\n" + read(list_of(module))).split(f"\n{key} ".encode())[1:]
        return [rest.partition(b"\n")[0].decode().split() for rest in found]

    def true_name(alias: str) -> str:
        found = rows(key_of(module, alias))
        return found[0][0] if found else alias

    def true_word(word: str) -> str:
        name = word.strip("'():,")  # as in 'name', name() and an error's own Name:
        return word if name == word else word.replace(name, true_name(name))

    lines = []
    module = ""
    for line in traceback.split("\n"):
        line, end, _ = line.partition("\r")  # the firmware ends its lines so
        if line.startswith('  File "'):
            module = line.split('"')[1]
            place, gap, function = line.rpartition(" ")
            function, joined = true_name(function), rows(module)
            homes = [row[0] for row in joined if function in row] or [row[0] for row in joined]
            line = place.replace(module, " or ".join(homes) or module) + gap + function
        elif module:
            line = " ".join([true_word(word) for word in line.split(" ")])
        lines.append(line + end)
    return "\n".join(lines)
