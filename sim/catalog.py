"""Finds a game by its name: its rules and opponent under games/, its parts under sim/games/."""

from collections.abc import Generator
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar

from sim import BOARD_TREE

GAMES = Path(__file__).with_name("games")

Options = dict[str, int]
Event = tuple[int, ...]
Result = TypeVar("Result")


def having(name: str) -> list[str]:
    """The games that have this part."""
    paths = [*GAMES.glob(f"*/{name}.py"), *GAMES.glob(f"*/{name}/__init__.py")]
    return sorted(path.relative_to(GAMES).parts[0] for path in paths)


def on_menu() -> list[str]:
    """Every game in games/, an author's own too."""
    return sorted(path.parent.name for path in BOARD_TREE.glob("games/*/main.py"))


def part(game: str, name: str) -> Any:
    return import_module(f"sim.games.{game}.{name}")


def rules(game: str) -> Any:
    return import_module(f"games.{game}.rules")


def finished(thought: Generator[None, None, Result]) -> Result:
    """Run to its end the kind of work that the board does a step a frame."""
    while True:
        try:
            next(thought)
        except StopIteration as done:
            result: Result = done.value
            return result


def best_move(game: str, seen: Any, level: int, rng: Any) -> int:
    """The move of the board's own opponent."""
    return int(finished(import_module(f"games.{game}.opponent").think(seen, level, rng)))
