"""What `pocket flash` says of the firmware, the board and the PC."""

import platform

import pytest

from sim.install import disk
from tests.pc.install.drive_kit import make_drive, snapshot

FAULTS = ("crash while saving", "screen dark", "may refuse it")


@pytest.mark.parametrize(
    ("board", "firmwares", "fault"),
    [
        ("pygamer", "9.0.0-rc.1 9.0.3", "crash while saving"),
        ("pybadge", "9.1.0-beta.4 9.1.0-rc.0 9.1.0 10.1.0-beta.1 10.1.0", "screen dark"),
        ("pygamer", "11.0.0-alpha.1", "may refuse it"),
        ("pygamer", "9.0.4 9.1.0-beta.3 9.1.1 10.0.3 10.1.1", None),
        ("pimoroni_picosystem", "9.1.0", None),
    ],
)
def test_faulty_firmware_is_warned_of(tmp_path, flash, capsys, board, firmwares, fault):
    for firmware in firmwares.split():
        assert flash(make_drive(tmp_path / firmware, board, firmware)) == 0
        said = capsys.readouterr().out
        assert [each for each in FAULTS if each in said] == [fault] * bool(fault), firmware


@pytest.mark.parametrize(
    ("board", "how"), [("pybadge", "twice"), ("pimoroni_picosystem", "hold X")]
)
def test_old_firmware_stops_an_install_but_not_an_undo(tmp_path, flash, capsys, board, how):
    drive = make_drive(tmp_path / "old", board, "8.2.10")
    before = snapshot(drive)
    assert flash(drive) == 2
    assert snapshot(drive) == before
    (line,) = capsys.readouterr().err.splitlines()
    assert how in line and f"board/{board}/" in line
    (drive / "boot_out.txt").write_bytes(b"CircuitPython 9.2.9")
    flash(drive)
    (drive / "boot_out.txt").write_bytes(before["boot_out.txt"])
    assert flash(drive, "--undo") == 0
    assert snapshot(drive) == before


def test_the_nvm_and_the_bootloader_are_spoken_of_before_the_first_copy_only(drive, flash, capsys):
    flash(drive)
    said = capsys.readouterr().out
    assert said.index("microcontroller.nvm") < said.index("before 3.9.0") < said.index("0%")
    flash(drive)
    assert ".nvm" not in capsys.readouterr().out


def test_a_board_with_no_file_is_warned_of(tmp_path, flash, capsys):
    assert flash(make_drive(tmp_path / "board", "feather_m4_express")) == 0
    assert "needs a file" in capsys.readouterr().out


@pytest.mark.parametrize(("version", "warned"), [("14.0", 1), ("14.3.1", 1), ("14.4", 0), ("", 0)])
def test_a_macos_that_fails_writes_is_warned_of(drive, flash, monkeypatch, capsys, version, warned):
    monkeypatch.setattr(platform, "mac_ver", lambda: (version,))
    flash(drive)
    assert capsys.readouterr().out.count("macOS") == warned


@pytest.mark.parametrize("true", [True, False])
def test_verified_is_said_only_where_it_is_true(drive, flash, monkeypatch, capsys, true):
    monkeypatch.setattr(disk, "READS_PAST_CACHE", true)
    flash(drive)
    assert ("and verified" in capsys.readouterr().out) == true
