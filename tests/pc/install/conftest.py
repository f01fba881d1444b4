import os

import pytest

from sim.cli import main
from sim.commands import flash as command
from sim.install import drives
from tests.pc.install.drive_kit import FIRST, make_drive, write_files


@pytest.fixture(autouse=True)
def no_real_drives(monkeypatch):
    """No test may find a board that happens to be plugged into the PC running it."""
    monkeypatch.setattr(drives.psutil, "disk_partitions", list)
    monkeypatch.setattr(drives, "MOUNT_FOLDERS", ())


@pytest.fixture
def drive(tmp_path):
    """A PyGamer's drive with the owner's own project on it."""
    owners = {
        "code.py": b"print('my own game')\n",
        "boot.py": b"import usb_hid\n",
        "settings.toml": b'WIFI = "home"\n',
        "lib/adafruit_ticks.py": b"# an older release\n",
        "lib/neopixel.mpy": b"C\x06",
        "assets/mine.bmp": b"BM",
    }
    return write_files(make_drive(tmp_path / "CIRCUITPY"), owners)


@pytest.fixture
def flash(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)

    def run(drive, *words, release=FIRST):
        monkeypatch.setattr(command, "program_files", lambda: release)
        return main(["flash", str(drive), *words])

    return run
