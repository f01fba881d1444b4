"""What another program had in the NVM is copied before it is written over, and can be put back."""

import itertools
import random
import re
import sys
from unittest import mock

import pytest

from pocket.saves.record import RING, UNWRITABLE
from pocket.saves.room import erase_all
from sim.cli import main
from sim.commands import flash
from sim.install import owners_nvm
from sim.storage import PowerCut
from tests.pc.install.drive_kit import FIRST, make_drive, write_files
from tests.pocket.save_rig import Rig, by_the_book, save, sections


@pytest.fixture(params=["pygamer", "picosystem"])
def board(request):
    return request.param


def owned(board, content=b"high score 9", at=0, **arguments):
    rig = Rig(board=board, **arguments)
    rig.storage.nvm.cells[at : at + len(content)] = content
    return rig, bytes(rig.storage.nvm.cells)


def copy_of(rig, folder):
    path = owners_nvm.take_out(write_files(folder, {"pocket.sav": rig.storage.save_file}))
    return path and path.read_bytes()


@pytest.mark.parametrize(
    ("content", "at"),
    [(b"high score 9", 0), (b"\7", 3000), (random.Random(1).randbytes(4096), 0), (bytes(4096), 0)],
    ids=["at the start", "further in", "full", "zeros"],
)
def test_it_is_kept_through_any_amount_of_play(tmp_path, board, content, at):
    rig, before = owned(board, content, at)
    for rig.storage.pc in ("attached", "unplugged", "attached"):
        saves = rig.switch_on()
        for move in range(2 * RING):
            save(saves, "quest", bytes((move,)) * 1200, milestone=True)
        assert not saves.notice
    erase_all(saves)
    assert copy_of(rig, tmp_path) == before and not rig.storage.hazards


def test_a_cut_at_any_step_of_the_first_start_leaves_it_or_its_copy(tmp_path, board):
    for step in itertools.count():
        rig, before = owned(board)
        rig.storage.power_on()
        rig.storage.power.fail_in(step, seed=step)
        with mock.patch.object(rig.storage, "power_on"):
            try:
                rig.switch_on()
                break
            except PowerCut:
                pass
        if rig.storage.save_file is not None:  # a cut in the directory can take any file
            save(rig.switch_on(), "quest", b"begun", milestone=True)
            assert copy_of(rig, tmp_path / str(step)) == before
    assert step > 50


def test_what_a_cut_leaves_of_our_own_record_never_takes_the_place_of_the_copy(tmp_path, board):
    rig, before = owned(board, pc="attached")
    for seed, step in itertools.product(range(10), range(3)):
        saves = rig.switch_on()
        rig.storage.power.fail_in(step, seed)
        with pytest.raises(PowerCut):
            save(saves, "quest", b"%d %d" % (seed, step))
    rig.switch_on()
    assert copy_of(rig, tmp_path) == before


def test_what_the_owners_program_writes_later_is_kept_in_its_turn(tmp_path, board):
    rig, _ = owned(board)
    save(rig.switch_on(), "quest", b"begun")
    rig.storage.nvm.cells[:13] = b"high score 10"
    later = bytes(rig.storage.nvm.cells)
    assert sections(rig.switch_on()) == {"quest": b"begun"}
    assert copy_of(rig, tmp_path) == later


@pytest.mark.parametrize("fault", ["no file", "read-only", "boot.py has not run"])
def test_while_it_cannot_be_copied_it_is_left_alone(board, fault):
    rig, before = owned(board, pc="attached")
    rig.storage.read_only = fault == "read-only"
    if fault == "no file":
        rig.storage.save_file = None
    saves = rig.reload() if fault == "boot.py has not run" else rig.switch_on()
    save(saves, "quest", b"begun", milestone=True)
    assert (rig.storage.nvm.cells, saves.notice) == (before, UNWRITABLE)


@pytest.mark.parametrize("content", [b"", by_the_book({"quest": b"ours"}, version=2)])
def test_a_blank_nvm_or_our_own_leaves_nothing_to_put_back(tmp_path, board, content):
    rig, _ = owned(board, content)
    rig.switch_on()
    assert copy_of(rig, tmp_path) is None


def test_removing_the_game_gives_a_line_that_puts_it_back(tmp_path, board, monkeypatch, capsys):
    rig, before = owned(board)
    save(rig.switch_on(), "quest", b"begun", milestone=True)
    drive = write_files(make_drive(tmp_path / "CIRCUITPY"), {"pocket.sav": rig.storage.save_file})
    monkeypatch.setattr(flash, "program_files", lambda: FIRST)
    for words in ([], ["--undo"]):
        assert main(["flash", str(drive), *words]) == 0
    monkeypatch.chdir(drive)
    with mock.patch.dict(sys.modules, microcontroller=rig.storage):
        exec(re.search("import microcontroller.*", capsys.readouterr().out)[0], {})
    assert rig.storage.nvm.cells == before
