"""What `pocket flash` says of the firmware, the board and the PC."""

import platform
from types import SimpleNamespace

import pytest

from sim.cli import main
from sim.install import disk, progress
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


def test_the_bootloader_is_spoken_of_before_the_first_copy_only(drive, flash, capsys):
    flash(drive)
    said = capsys.readouterr().out
    assert said.index("before 3.9.0") < said.index("0%")
    flash(drive)
    assert "before 3.9.0" not in capsys.readouterr().out


def test_a_board_with_no_file_is_warned_of(tmp_path, flash, capsys):
    assert flash(make_drive(tmp_path / "board", "feather_m4_express")) == 0
    assert "needs a file" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("versions", "fault"),
    [
        ("14.0 14.3.1", "fails"),
        ("14.4 14.8.2 14.10 15.0 15.1.1", "slowly"),
        ("13.6 15.2 15.10 26.0", ""),
    ],
)
def test_a_macos_that_writes_badly_is_warned_of(drive, flash, monkeypatch, capsys, versions, fault):
    for version in versions.split():
        monkeypatch.setattr(platform, "mac_ver", lambda version=version: (version,))
        flash(drive)
        said = capsys.readouterr().out
        assert "".join(each for each in ("fails", "slowly") if each in said) == fault, version


def test_under_wsl_it_says_how_to_mount_the_drive(monkeypatch, capsys):
    monkeypatch.setattr(disk, "UNDER_WSL", True)
    assert main(["flash"]) == 2
    said = capsys.readouterr().err
    assert "mount -t drvfs" in said and "cable" not in said


def test_a_command_is_quoted_as_this_user_types_it(drive, flash, monkeypatch, capsys):
    monkeypatch.setenv("POCKET_COMMAND", "py sim/launch.py")
    flash(drive)
    said = capsys.readouterr().out
    assert "`py sim/launch.py flash --undo`" in said and "`pocket" not in said


def test_saves_are_said_to_be_kept_only_if_there_are_some(drive, flash, capsys):
    flash(drive)
    flash(drive)
    assert "saved games" not in capsys.readouterr().out
    (drive / "pocket.sav").write_bytes(b"S")
    flash(drive)
    assert "saved games" in capsys.readouterr().out


@pytest.mark.parametrize("is_terminal", [True, False])
def test_the_bar_tells_the_time_left(monkeypatch, is_terminal):
    clock, shown = iter(range(300)), []
    monkeypatch.setattr(progress, "time", SimpleNamespace(monotonic=lambda: next(clock)))
    bar = progress.ProgressBar(shown.append, is_terminal)
    for second in range(300):
        bar.show(second / 300)
    bar.close()
    text = "".join(shown)
    assert "[######                  ]  25%  about 4 minutes left" in text
    assert "90%  about 30 seconds left" in text
    assert text.count("\n") == (0 if is_terminal else 20)


@pytest.mark.parametrize("true", [True, False])
def test_verified_is_said_only_where_it_is_true(drive, flash, monkeypatch, capsys, true):
    monkeypatch.setattr(disk, "READS_PAST_CACHE", true)
    flash(drive)
    assert ("and verified" in capsys.readouterr().out) == true
