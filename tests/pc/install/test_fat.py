"""The game on a real FAT image of a PyBadge's 2 MB drive, made with mtools."""

import os
import re
import shutil
import subprocess

import pytest

from sim import BOARD_TREE
from sim.install import disk
from sim.install.boards import handheld
from sim.install.plan import Plan
from sim.install.tree import fresh_files, program_files
from sim.storage.ring import blank_ring
from tests.pc.install.drive_kit import FIRST, make_drive, snapshot, write_files

MOST_KB = 1718  # what 1.1.0 took, so that an update fits wherever that did


@pytest.fixture
def mtools(tmp_path):
    if not shutil.which("mformat"):
        assert not os.environ.get("CI"), "CI must install mtools"
        pytest.skip("needs mtools (mformat and mcopy) to make a FAT image")

    def run(program, *words):
        command = [program, "-i", str(tmp_path / "drive.img"), *map(str, words)]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout

    # As CircuitPython formats it: one sector is kept back, and clusters are 1 KB.
    blocks = (2 * 1024 * 1024 - 4096) // 512
    run("mformat", "-C", "-T", blocks, "-h", 1, "-s", 8, "-c", 2, "-r", 32, "::")
    return run


def free(mtools):
    return int("".join(filter(str.isdigit, mtools("mdir", "::").strip().splitlines()[-1])))


def test_it_fits_in_the_room_that_flash_asks_for_and_the_manual_states(tmp_path, mtools):
    empty = free(mtools)
    tree = write_files(tmp_path / "tree", fresh_files(program_files()))
    mtools("mcopy", "-s", *sorted(tree.iterdir()), "::")
    (tmp_path / "back").mkdir()
    mtools("mcopy", "-s", "::*", tmp_path / "back")
    assert snapshot(tmp_path / "back") == snapshot(tree)
    plan = Plan(make_drive(tmp_path / "bare"), program_files())
    asked = plan.bytes_needed(handheld("pybadge").cluster)
    assert empty - free(mtools) <= asked <= empty - 128 * 1024  # leaving the owner some room
    assert empty - free(mtools) <= MOST_KB * 1024
    manual = (BOARD_TREE / "docs/playing/installing.md").read_text("utf-8")
    stated = int(re.search(r"needs ([\d,]+) KB free", manual)[1].replace(",", "")) * 1024
    assert asked <= stated <= asked + 100 * 1024, f"flash asks for {asked // 1024} KB"


@pytest.mark.parametrize("hole_kb", [1, 12, 25])
def test_the_save_file_lies_in_one_piece_on_a_used_drive(
    tmp_path, drive, flash, mtools, monkeypatch, hole_kb
):
    old = {f"{n:02}.{'ab'[n % 2]}": bytes(hole_kb * 1024) for n in range(40)}
    mtools("mcopy", *sorted(write_files(tmp_path / "old", old).iterdir()), "::")
    mtools("mdel", "::*.a")
    mtools("mcopy", write_files(tmp_path, {"plain": blank_ring()}) / "plain", "::")
    assert mtools("mshowfat", "::plain").count("<") > 1  # what a plain copy does
    mtools("mdel", "::plain")

    write = disk.write

    def write_to_the_image_too(path, data):
        """An image cannot be mounted without privileges, so it is given the same writes."""
        write(path, data)
        mtools("mcopy", "-o", path, f"::{path.name}")

    monkeypatch.setattr(disk, "write", write_to_the_image_too)
    assert flash(drive, release={"assets/all.spr": bytes(1024 * 1024)} | FIRST) == 0
    assert mtools("mshowfat", "::pocket.sav").count("<") == 1
