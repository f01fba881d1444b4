import pytest

from sim import BOARD_TREE


@pytest.fixture(autouse=True)
def board_tree(monkeypatch):
    """Board code finds assets/ from the working directory."""
    monkeypatch.chdir(BOARD_TREE)
