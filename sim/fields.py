"""The `key | field | field` format of assets/*.txt and of the art's sources."""

from pathlib import Path

from sim import BOARD_TREE


def read(path: Path) -> dict[int, list[str]]:
    """Each line's fields, by line number. Blank lines and those that start with # are skipped."""
    lines = enumerate(path.read_text("utf-8", "replace").split("\n"), 1)
    return {
        number: [field.strip() for field in line.split("|")]
        for number, line in lines
        if line.strip() and not line.startswith("#")
    }


def asset(name: str) -> list[list[str]]:
    """The lines of assets/NAME.txt."""
    return list(read(BOARD_TREE / "assets" / f"{name}.txt").values())
