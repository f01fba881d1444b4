"""The `key | field | field` format of assets/*.txt and of the art's sources."""

from pathlib import Path
from string import whitespace

from sim import BOARD_TREE
from sim.errors import UserError

LARGEST_FILE = 1024 * 1024


def lines(path: Path) -> dict[int, str]:
    """A file's lines by number, without those that are blank or start with #."""
    if path.stat().st_size > LARGEST_FILE:
        raise UserError(f"{path} is larger than 1 MB")
    try:
        numbered = enumerate(path.read_bytes().decode("utf-8-sig").split("\n"), 1)
    except UnicodeDecodeError as error:
        number = error.object.count(b"\n", 0, error.start) + 1
        raise UserError(f"{path}:{number}: save the file as UTF-8, which the board reads") from None
    return {number: line for number, line in numbered if line.strip(whitespace) and line[0] != "#"}


def split(line: str) -> list[str]:
    return [field.strip(whitespace) for field in line.split("|")]  # the board strips only ASCII


def read(path: Path) -> dict[int, list[str]]:
    """Each line's fields, by line number."""
    return {number: split(line) for number, line in lines(path).items()}


def asset(name: str) -> list[list[str]]:
    """The lines of assets/NAME.txt."""
    return list(read(BOARD_TREE / "assets" / f"{name}.txt").values())
