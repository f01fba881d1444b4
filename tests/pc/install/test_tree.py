"""The real game as it is installed."""

import os
import re
import zipfile

import pytest

from sim.cli import main
from sim.errors import UserError
from sim.install.libraries import library_files
from sim.install.obstacles import HIDEABLE
from sim.install.tree import lay_out, program_files, source_files
from tests.pc.install.drive_kit import make_drive, snapshot, write_files


def files_in(folder):
    return {name: data for name, data in snapshot(folder).items() if data is not None}


def test_just_the_imported_libraries_are_installed_with_their_licences():
    files = program_files()
    assert sorted(name for name in files if "adafruit" in name) == [
        "lib/adafruit_display_text/__init__.mpy",
        "lib/adafruit_display_text/label.mpy",
        "lib/adafruit_displayio_layout/layouts/__init__.mpy",
        "lib/adafruit_displayio_layout/layouts/grid_layout.mpy",
        "licenses/adafruit-circuitpython-display-text.txt",
        "licenses/adafruit-circuitpython-displayio-layout.txt",
    ]
    licences = [data for name, data in files.items() if name.startswith("licenses/")]
    assert len(licences) == 3
    assert all(b"Permission is hereby granted" in licence for licence in licences)
    assert list(files)[-2:] == ["boot.py", "code.py"]


def test_imports_are_followed_through_libraries_but_not_into_type_checking():
    assert "lib/adafruit_ticks.py" in library_files(
        [b"from adafruit_display_text import bitmap_label"]
    )
    assert library_files([b"if TYPE_CHECKING:\n    import adafruit_ticks"]) == {}
    with pytest.raises(UserError, match="adafruit_unknown"):
        library_files([b"import adafruit_unknown"])


def test_litter_is_not_installed(tmp_path):
    wanted = ["games/wars/rules.py", "boot.py", "code.py"]
    litter = ["games/__pycache__/a.pyc", "games/._wars", "assets/.DS_Store", "lib/pocket/a.py~"]
    write_files(tmp_path, dict.fromkeys(wanted + litter + ["sim/cli.py"], b""))
    assert list(source_files(tmp_path)) == wanted


def test_the_installed_modules_alone_reach_the_menu(tmp_path, boot):
    drive = lay_out(tmp_path / "drive")
    handheld = boot(tree=drive)
    handheld.press("A")
    assert not handheld.errors
    # And it was alone: the PC's copy of a library is no substitute.
    (drive / "lib/adafruit_display_text/label.py").unlink()
    handheld.restart()
    assert "adafruit_display_text.label" in handheld.errors.pop()


def test_the_bundle_is_what_flash_installs_and_flash_knows_it_for_ours(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    flashed, by_hand = make_drive(tmp_path / "flashed"), make_drive(tmp_path / "by hand")
    assert main(["flash", str(flashed)]) == 0
    assert main(["bundle", str(tmp_path / "game.zip")]) == 0
    with zipfile.ZipFile(tmp_path / "game.zip") as bundle:
        bundle.extractall(by_hand)
        names = bundle.namelist()
    assert (names[0], names[-1]) == ("pocket.sav", "code.py")
    assert files_in(by_hand) == files_in(flashed)
    assert main(["flash", str(by_hand), "--undo"]) == 0
    assert list(files_in(by_hand)) == ["boot_out.txt"]


@pytest.mark.parametrize(
    "name", ["folder", "notes.txt", "notes.txt/game.zip", pytest.param("a" * 300, id="too long")]
)
def test_bundle_refuses_a_bad_name_and_spoils_nothing(tmp_path, capsys, name):
    before = snapshot(write_files(tmp_path, {"folder/a": b"a", "notes.txt": b"mine"}))
    assert main(["bundle", str(tmp_path / name)]) == 2
    assert name in capsys.readouterr().err.replace(os.sep, "/")
    assert snapshot(tmp_path) == before


def test_bundle_keeps_the_zip_that_it_replaces(tmp_path):
    write_files(tmp_path, {"game.zip": b"my photos"})
    assert main(["bundle", str(tmp_path / "game.zip")]) == 0
    assert (tmp_path / "game.old-1.zip").read_bytes() == b"my photos"


def test_every_built_in_module_that_a_file_could_hide_is_guarded():
    extensible = (  # MP_REGISTER_EXTENSIBLE_MODULE, in CircuitPython's source
        "array binascii collections errno hashlib heapq io json os platform random re select "
        "struct time"
    )
    source = b"\n".join(data for name, data in source_files().items() if name.endswith(".py"))
    imported = re.findall(r"^ *(?:from|import) (\w+)", source.decode(), re.MULTILINE)
    assert {"json"} <= set(imported) & set(extensible.split()) <= set(HIDEABLE)
