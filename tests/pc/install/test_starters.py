"""code.py and boot.py on a drive that is not as `pocket flash` leaves it."""

import runpy
import sys
from types import SimpleNamespace

import pytest

from sim import BOARD_TREE
from tests.pc.install.drive_kit import write_files

PYGAMER = "lib/pocket/device/boards/pygamer.py"


@pytest.fixture
def start(tmp_path, monkeypatch, capsys):
    """Runs code.py, with an import of the game that raises `error`. Returns the screen's text."""
    monkeypatch.chdir(tmp_path)
    write_files(tmp_path, dict.fromkeys([PYGAMER, "lib/pocket/aliases.txt", "games/notes"], b""))

    def run(error=None, board="pygamer"):
        class Main:
            @property
            def main(self):
                if error:
                    raise error
                return lambda: sys.exit(print("playing"))

        with monkeypatch.context() as patch, pytest.raises(SystemExit):
            patch.setitem(sys.modules, "pocket.main", Main())
            patch.setitem(sys.modules, "board", SimpleNamespace(board_id=board))
            patch.setattr("time.sleep", sys.exit)
            runpy.run_path(str(BOARD_TREE / "code.py"), run_name="__main__")
        return " ".join(capsys.readouterr().out.split())

    return run


OURS = ["games/duel/aliases.txt", "games/duel/rules.mpy", "lib/pocket/draw/font.mpy"]


@pytest.mark.parametrize("name", ["games/duel/rules.py", "lib/pocket/draw/font.py"])
def test_source_beside_our_bytecode_is_refused_with_the_step_to_take(tmp_path, start, name):
    write_files(tmp_path, dict.fromkeys([*OURS, name], b""))
    told = start()
    assert name in told
    assert "pocket flash" in told


def test_all_other_source_is_welcome(tmp_path, start):
    names = ["games/mine/main.py", "games/mine/main.mpy", "games/duel/notes.py"]
    litter = ["games/duel/._rules.py", "games/duel/._rules.mpy"]
    write_files(tmp_path, dict.fromkeys([*OURS, *names, *litter], b""))
    assert start() == "playing"


def test_a_game_that_cannot_be_imported_names_the_cause(start):
    assert "Bytecode refused" in start(ValueError("incompatible .mpy file"))
    assert "A file is missing" in start(ImportError("no module 'pocket.console'"))


def test_an_unknown_board_is_told_how_to_add_itself(start):
    assert "lib/pocket/device/boards/ pyportal.py" in start(board="pyportal")


def test_boot_py_touches_nothing_on_an_unknown_board(monkeypatch):
    monkeypatch.chdir(BOARD_TREE)
    monkeypatch.setitem(sys.modules, "board", SimpleNamespace(board_id="toaster"))
    for name in ("storage", "microcontroller", "supervisor"):  # any use of these would raise
        monkeypatch.setitem(sys.modules, name, SimpleNamespace(nvm=None, runtime=None))
    before = set(sys.modules)
    with pytest.raises(FileNotFoundError, match="toaster.py"):
        runpy.run_path("boot.py")
    for name in set(sys.modules) - before:
        del sys.modules[name]
