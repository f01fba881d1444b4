"""Finds the source files that run on the board."""

from pathlib import Path

from sim import BOARD_TREE


def board_sources(tree: Path = BOARD_TREE) -> list[Path]:
    """Our own Python files in a checkout or on a drive."""
    files = [*tree.glob("lib/pocket/**/*.py"), *tree.glob("games/**/*.py")]
    return [path for path in (tree / "boot.py", tree / "code.py") if path.exists()] + sorted(files)


def module_name(path: Path, tree: Path = BOARD_TREE) -> str:
    """The name under which the board imports a file."""
    parts = path.relative_to(tree).with_suffix("").parts
    return ".".join(part for part in parts if part not in ("lib", "__init__"))
