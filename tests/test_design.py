"""What docs/developing/architecture.md says of loading, and import-linter cannot check."""

import ast
from graphlib import TopologicalSorter

import pytest

from pocket.core.rules import NOBODY
from sim.driver import tour
from sim.driver.routes import pass_title
from sim.install.bytecode import executed, module_name
from sim.install.tree import source_files
from sim.simulator.headless import Headless
from tests.games.tables import GAMES


def imports(source):
    """Every name that may be a module's, inside functions too, but not for type checkers only."""
    for node in executed(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "board code imports by full names"
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_board_code_has_no_import_circle():
    sources = {name: data for name, data in source_files().items() if name.endswith(".py")}
    graph = {module_name(name): set(imports(data)) for name, data in sources.items()}
    assert "pocket.console" in graph["pocket.main"]
    TopologicalSorter(graph).prepare()  # its error names the circle


class Watcher(Headless):
    """Notes each module that comes or goes between a hint and the deal's end, or else a pause."""

    def __init__(self):
        super().__init__()
        self.changes, self.finished = set(), 0
        self._game = None
        self.on_poll = self._look
        self.on_load = lambda name: self._look()

    def press(self, keys, purpose=""):
        for key in keys.split():
            if key == "START":
                self._game = None
            elif purpose == "hint" and self._game is None:
                self._game, self._loaded_at_hint = self.match.game, set(self.modules)
            super().press(key, purpose)

    def _look(self):
        if self._game and self._game.turn == NOBODY:
            self._game = None
            self.finished += 1
        elif self._game:
            self.changes |= self._loaded_at_hint ^ set(self.modules)


@pytest.mark.parametrize(
    ("part", "route"),
    [
        *((game, f"{game} crowd") for game in GAMES),
        ("dice", "dice tower"),
        ("puzzles", "puzzles"),
        ("stairs", "stairs summit"),
        ("quest", "quest end"),
        ("quest", "quest"),
    ],
)
def test_nothing_is_imported_or_dropped_during_a_deal(part, route):
    handheld = Watcher()
    if route != "quest":  # which starts a new one
        handheld.storage.save_file = tour.save_file([part])
    with handheld:
        pass_title(handheld)
        tour.routes(part)[route](handheld)
    assert handheld.finished and not handheld.errors
    assert not handheld.changes
