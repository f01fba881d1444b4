"""The game on a real FAT image of a PyBadge's 2 MB drive, made with mtools."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from sim.install.boards import handheld
from sim.install.plan import Plan
from sim.install.tree import fresh_files, program_files
from sim.storage.ring import blank_ring
from tests.pc.install.drive_kit import make_drive, snapshot, write_files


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


def test_it_fits_in_no_more_room_than_flash_asks_for(tmp_path, mtools):
    empty = free(mtools)
    tree = write_files(tmp_path / "tree", fresh_files(program_files()))
    mtools("mcopy", "-s", *sorted(tree.iterdir()), "::")
    (tmp_path / "back").mkdir()
    mtools("mcopy", "-s", "::*", tmp_path / "back")
    assert snapshot(tmp_path / "back") == snapshot(tree)
    plan = Plan(make_drive(tmp_path / "bare"), program_files())
    asked = plan.bytes_needed(handheld("pybadge").cluster)
    assert empty - free(mtools) <= asked <= empty - 128 * 1024  # leaving the owner some room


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

    @contextmanager
    def spacer_on_the_image(dir):
        """An image cannot be mounted without privileges, so it is given the same writes."""

        def truncate(size):
            if size:
                assert not (dir / "pocket.sav").exists()
                mtools("mcopy", write_files(tmp_path, {"spacer": bytes(size)}) / "spacer", "::")
            else:
                mtools("mcopy", dir / "pocket.sav", "::")
                mtools("mdel", "::spacer")

        yield SimpleNamespace(truncate=truncate)

    with monkeypatch.context() as patch:
        patch.setattr("tempfile.TemporaryFile", spacer_on_the_image)
        patch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=free(mtools)))
        assert flash(drive) == 0
    assert mtools("mshowfat", "::pocket.sav").count("<") == 1
