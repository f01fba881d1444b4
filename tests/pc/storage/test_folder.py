"""The simulator's data folder has one writer, and no failure of it is silent."""

import os
import shutil
import subprocess
import sys

import pytest

from sim import BOARD_TREE
from sim.errors import UserError
from sim.storage import Storage
from sim.storage.folder import locked
from sim.storage.ring import RING_SIZE

HOLDER = """
import pathlib, sys
from sim.storage.folder import locked
with locked(pathlib.Path(sys.argv[1])):
    print(flush=True)
    input()
"""


def test_the_lock_holds_until_its_owner_is_killed(tmp_path):
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", HOLDER, tmp_path], cwd=BOARD_TREE, **pipes) as one:
        one.stdout.readline()
        with pytest.raises(UserError, match="a simulator is using"), locked(tmp_path):
            pass
        one.kill()
    with locked(tmp_path):
        pass


@pytest.mark.parametrize("name", ["", "pocket.sav"])
def test_what_is_read_only_is_named(tmp_path, monkeypatch, name):
    (tmp_path / "pocket.sav").touch()
    monkeypatch.setattr(os, "access", lambda path, mode: path != tmp_path / name)
    with pytest.raises(UserError, match=f"{name} is read-only"), locked(tmp_path):
        pass


def test_a_file_is_no_folder(tmp_path):
    (tmp_path / "data").touch()
    with pytest.raises(UserError, match="not a folder"), locked(tmp_path / "data"):
        pass


def test_a_write_that_fails_in_play_is_told_once(tmp_path, capsys):
    storage = Storage(tmp_path / "data", BOARD_TREE)
    shutil.rmtree(tmp_path / "data")
    storage.nvm[0] = 1
    storage.flash.flip(0, 1)
    assert storage.unsaved
    assert capsys.readouterr().err.count("Moves are not being saved") == 1


def test_a_cut_save_file_is_named_and_mended(tmp_path, capsys):
    (tmp_path / "pocket.sav").write_bytes(b"kept")
    assert Storage(tmp_path, BOARD_TREE).save_file == b"kept".ljust(RING_SIZE, b"\0")
    assert "cut short (4 of 135,168 bytes)" in capsys.readouterr().err


def test_only_the_start_of_a_large_save_file_is_read(tmp_path):
    (tmp_path / "pocket.sav").write_bytes(bytes(2 * RING_SIZE))
    assert len(Storage(tmp_path, BOARD_TREE).save_file) == RING_SIZE
