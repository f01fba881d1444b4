"""The installer's logic, on a small game, so that it can be interrupted at every step."""

import errno
import hashlib
import io
import itertools
import json
import os
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from sim.cli import main
from sim.install import disk
from sim.storage.ring import RING_SIZE, blank_ring
from tests.pc.install.drive_kit import FIRST, SECOND, holds, make_drive, snapshot, write_files


@pytest.fixture
def written(monkeypatch):
    """The names of the files written, in order."""
    names, write = [], disk.write

    def watched(path, *arguments):
        names.append(path.name.removesuffix(".pocket-new"))
        write(path, *arguments)

    monkeypatch.setattr(disk, "write", watched)
    return names


def test_a_first_flash_installs_backs_up_and_says_what_to_do(drive, flash, written, capsys):
    before = snapshot(drive)
    assert flash(drive) == 0
    assert holds(drive, FIRST | {"pocket.sav": blank_ring()})
    assert holds(drive, {name: before[name] for name in ("lib/neopixel.mpy", "assets/mine.bmp")})
    replaced = ("code.py", "boot.py", "settings.toml", "lib/adafruit_ticks.py")
    assert holds(drive, {f"pocket-backup/1/{name}": before[name] for name in replaced})
    assert holds(drive, {"settings.toml": b'WIFI = "home"\nCIRCUITPY_PYSTACK_SIZE = 4096\n'})
    assert written.index("pocket.sav") == len(FIRST)  # after all that could fill a hole
    lines = capsys.readouterr().out.splitlines()
    assert sum("%" in line for line in lines) == 1
    assert "  pocket-backup/1/code.py" in lines
    assert lines[-1] == "Now eject the drive, then press Reset."


def test_flashing_again_writes_only_what_changed_and_keeps_the_saves(drive, flash, written):
    flash(drive)
    saves = {"pocket.sav": b"S" * RING_SIZE}
    write_files(drive, saves)
    written.clear()
    flash(drive)
    assert written == []
    flash(drive, release=SECOND)
    assert written == ["pocket-files.json", "rules.mpy", "rules.mpy", "pocket-files.json"]
    assert holds(drive, SECOND | saves)
    assert not (drive / "assets/old").exists()
    assert [run.name for run in (drive / "pocket-backup").iterdir()] == ["1"]


def test_a_save_file_that_is_cut_short_and_read_only_is_mended(drive, flash):
    write_files(drive, {"pocket.sav": b"S" * 9000})
    (drive / "pocket.sav").chmod(0o444)
    flash(drive)
    assert (drive / "pocket.sav").stat().st_mode & 0o200
    assert holds(drive, {"pocket.sav": (b"S" * 9000).ljust(RING_SIZE, b"\0")})


@pytest.mark.parametrize(
    "extra",
    [
        {},
        {"code.txt": b"runs before code.py", "pocket.py": b"hides lib/pocket"},
        {
            "games": b"a file where we need a folder",
            "lib/pocket/main.mpy/notes": b"and the reverse",
        },
        {"lib/adafruit_ticks.py": FIRST["lib/adafruit_ticks.py"]},
        {"settings.toml": b"CIRCUITPY_PYSTACK_SIZE = 4096\n"},
        {"._code.py": b"label", "._lib": b"icon", "lib/._adafruit_ticks.py": b"origin"},
        {"json/a.json": b"{}", "json/._a.json": b"tag", "._json": b"tag", "lib/struct.mpy": b"C"},
        {"games/__init__.py": b"mine", "games/wars/rules.py": b"mine", "games/wars/b.py": b"too"},
    ],
    ids=["plain", "rivals", "obstacles", "library", "setting", "macos", "hiders", "a game"],
)
def test_undo_leaves_the_drive_as_it_was_even_after_an_update(drive, flash, extra):
    before = snapshot(write_files(drive, extra))
    flash(drive)
    flash(drive, release=SECOND)
    assert holds(drive, SECOND)
    assert not {"code.txt", "pocket.py"} & set(snapshot(drive))
    assert flash(drive, "--undo") == 0
    assert snapshot(drive) == before


def test_undo_on_a_bare_board_keeps_only_the_saves(tmp_path, flash, capsys):
    drive = make_drive(tmp_path / "bare")
    before = snapshot(drive)
    assert flash(drive, "--undo") == 2
    assert "nothing to undo" in capsys.readouterr().err
    flash(drive)
    saves = {"pocket.sav": b"S" * RING_SIZE}
    write_files(drive, saves)
    flash(drive, "--undo")
    assert snapshot(drive) == before | saves


def test_nothing_that_the_owner_wrote_between_flashes_is_lost(drive, flash):
    original = (drive / "code.py").read_bytes()
    flash(drive)
    edits = {"code.py": b"second project", "games/wars/rules.py": b"house rules"}
    write_files(drive, edits | {"assets/old/gone.spr": b"my drawing"})
    flash(drive, release=SECOND)
    assert holds(drive, SECOND)
    write_files(drive, {"boot.py": b"edited boot", "lib/pocket/main.mpy": b"edited main"})
    flash(drive, "--undo")
    assert holds(drive, {"code.py": b"second project", "boot.py": b"import usb_hid\n"})
    assert not (drive / "games").exists()
    kept = {original, b"house rules", b"my drawing", b"edited boot", b"edited main"}
    assert kept <= set(snapshot(drive / "pocket-backup").values())


def test_a_second_undo_leaves_the_owners_newer_program_in_place(drive, flash, capsys):
    flash(drive)
    write_files(drive, {"code.py": b"second project"})
    flash(drive)
    flash(drive, "--undo")
    before = snapshot(drive)
    assert flash(drive, "--undo") == 2
    assert "nothing to undo" in capsys.readouterr().err
    assert snapshot(drive) == before
    assert before["code.py"] == b"second project"


@pytest.mark.parametrize("flash_again", [False, True])
def test_an_edit_of_our_code_py_is_kept_but_not_taken_for_the_owners_program(
    tmp_path, flash, flash_again
):
    drive = make_drive(tmp_path / "bare")
    flash(drive)
    edited = FIRST["code.py"] + b"print('debug')\n"
    write_files(drive, {"code.py": edited})
    if flash_again:
        flash(drive)
    flash(drive, "--undo")
    assert not (drive / "code.py").exists()
    assert holds(drive, {"pocket-backup/changed-1/code.py": edited})


@pytest.mark.parametrize("library", [b"# an older release\n", FIRST["lib/adafruit_ticks.py"]])
def test_undo_knows_the_game_without_its_list_of_files(drive, flash, library):
    before = snapshot(write_files(drive, {"lib/adafruit_ticks.py": library}))
    flash(drive)
    (drive / "pocket-files.json").unlink()
    assert flash(drive, "--undo") == 0
    assert snapshot(drive) == before


@pytest.mark.parametrize("name", ["pocket-backup", "pocket-files.json/notes"])
def test_something_of_the_owners_with_one_of_our_names_is_named(drive, flash, capsys, name):
    before = snapshot(write_files(drive, {name: b"mine"}))
    assert flash(drive) == 2
    message = capsys.readouterr().err
    assert name.partition("/")[0] in message
    assert "Rename it" in message
    assert snapshot(drive) == before


@pytest.mark.parametrize(
    ("code", "advice"),
    [
        (errno.ENOSPC, ["trash"]),
        (errno.EROFS, ["safe mode"]),
        (errno.EIO, ["cable"]),
        (errno.ENOENT, []),
    ],
)
def test_a_failed_write_gets_the_advice_that_fits(drive, flash, monkeypatch, capsys, code, advice):
    def failing(path, *arguments):
        raise OSError(code, os.strerror(code), str(path))

    monkeypatch.setattr(disk, "write", failing)
    assert flash(drive) == 2
    said = capsys.readouterr().err
    assert [each for each in ("trash", "safe mode", "cable") if each in said] == advice


class Unplugged(BaseException):
    pass


def interrupt(monkeypatch, steps):
    """Let so many changes through; tear the next, and stop all later ones, clean-up too."""
    left = itertools.count(steps, -1)

    def guard(owner, name, tear=lambda *arguments: None):
        real = getattr(owner, name)

        def guarded(*arguments, **options):
            remaining = next(left)
            if remaining == 0:
                tear(real, *arguments)
            if remaining <= 0:
                raise Unplugged
            return real(*arguments, **options)

        monkeypatch.setattr(owner, name, guarded)

    guard(disk, "write", lambda write, path, data, *at: write(path, data[: len(data) // 2], *at))
    guard(Path, "replace")
    guard(Path, "unlink")


@pytest.mark.parametrize("job", ["install", "update", "undo"])
def test_interrupted_at_any_step_it_is_mended_by_running_it_again(
    tmp_path, drive, flash, monkeypatch, job
):
    if job == "undo":  # with an older backup, which must stay where it is
        write_files(drive, {"pocket-backup/1/code.py": b"an earlier project"})
    owners = snapshot(drive)
    if job != "install":
        flash(drive)
    words = ["--undo"] * (job == "undo")
    for steps in itertools.count():
        copy = shutil.copytree(drive, tmp_path / str(steps))
        with monkeypatch.context() as patch:
            interrupt(patch, steps)
            try:
                flash(copy, *words, release=SECOND)
                break
            except Unplugged:
                pass
        if job != "undo":
            if job == "install" and holds(copy, {"code.py": SECOND["code.py"]}):
                assert holds(copy, SECOND)
            assert flash(copy, release=SECOND) == 0
            assert holds(copy, SECOND | {"pocket.sav": blank_ring()})
        flash(copy, "--undo")
        assert {name: data for name, data in snapshot(copy).items() if data} == {
            name: data for name, data in owners.items() if data
        }, steps
    assert steps > 10


def seen_by_a_program(drive):
    """The drive without the folders and the list that only the installer reads."""
    ours = ("pocket-flash-unfinished", "pocket-backup", "pocket-files.json")
    return {name: data for name, data in snapshot(drive).items() if not name.startswith(ours)}


@pytest.mark.parametrize("game_is_there", [False, True])
def test_whichever_write_fails_the_owners_program_is_as_it_was(
    tmp_path, drive, flash, monkeypatch, game_is_there
):
    if game_is_there:
        flash(drive)
    program = {"code.py": b"import json, assets", "json.py": b"mine", "assets.py": b"mine too"}
    write_files(drive, program | {"lib/adafruit_ticks.py": b"# the one it needs"})
    before, write = seen_by_a_program(drive), disk.write
    for failing in itertools.count():
        copy, writes = shutil.copytree(drive, tmp_path / str(failing)), itertools.count()

        def fail(path, data, failing=failing, writes=writes):
            is_torn = next(writes) == failing
            write(path, data[:1] if is_torn else data)
            if is_torn:
                raise OSError(errno.EIO, "Input/output error")

        with monkeypatch.context() as patch:
            patch.setattr(disk, "write", fail)
            if flash(copy, release=SECOND) == 0:
                break
        changed = {name for name, _ in seen_by_a_program(copy).items() ^ before.items()}
        assert all(game_is_there and name.startswith(("games/", "assets/old")) for name in changed)
        assert flash(copy, "--undo") == 0
        assert not (copy / "pocket-flash-unfinished").exists()
        assert game_is_there or snapshot(copy) == snapshot(drive)
    assert failing > 3


def test_a_second_try_copies_only_the_rest_and_needs_no_room_for_what_is_there(
    drive, flash, written, monkeypatch
):
    release = {"assets/big.spr": bytes(400_000), "assets/dropped.spr": b"1"} | FIRST
    with monkeypatch.context() as patch, pytest.raises(Unplugged):
        interrupt(patch, 4)  # a write and an unlink for each file
        flash(drive, release=release)
    del release["assets/dropped.spr"]
    written.clear()
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=200_000))
    assert flash(drive, release=release) == 0
    assert "big.spr" not in written and holds(drive, release)
    assert not [name for name in snapshot(drive) if "dropped" in name or "unfinished" in name]


def test_it_makes_no_file_but_those_that_it_installs(drive, flash, monkeypatch):
    """Windows fills a file that is lengthened with zeros, and WSL cannot size an unlinked one."""
    opened, real_open = [], io.open

    def watched(file, mode="r", *arguments, **options):
        opened.append(real_open(file, mode, *arguments, **options))
        assert set(mode) <= set("rwb") and isinstance(opened[-1].name, (str, Path))
        return opened[-1]

    with monkeypatch.context() as patch:
        patch.setattr(io, "open", watched)
        assert flash(drive) == 0
    assert sum("w" in file.mode for file in opened) == len(FIRST) + 4  # saves, list, two settings


@pytest.mark.parametrize("name", ["assets/what?.txt", "assets/notes./a", "games/Wars/main.mpy"])
def test_a_name_that_the_drive_cannot_hold_is_refused_first(drive, flash, capsys, name):
    before = snapshot(drive)
    assert flash(drive, release=FIRST | {name: b"1"}) == 2
    assert "Rename" in capsys.readouterr().err and snapshot(drive) == before


def test_undo_needs_no_compiler_and_no_sound_clone(drive, flash, monkeypatch):
    before = snapshot(drive)
    flash(drive)
    monkeypatch.setattr("sim.commands.flash.program_files", lambda: pytest.fail("it compiled"))
    assert main(["flash", str(drive), "--undo"]) == 0
    assert snapshot(drive) == before


def test_garbage_left_by_a_pulled_cable_is_not_taken_for_the_owners_program(
    drive, flash, monkeypatch
):
    owners, write = (drive / "code.py").read_bytes(), disk.write

    def failing(path, data, *at):
        write(path, b"\xff\xff" if path.name == "code.py" else data, *at)
        if path.name == "code.py":
            raise OSError(errno.EIO, "Input/output error", str(path))

    with monkeypatch.context() as patch:
        patch.setattr(disk, "write", failing)
        assert flash(drive) == 2
    flash(drive)
    flash(drive, "--undo")
    assert holds(drive, {"code.py": owners})


def test_a_file_that_reads_back_wrong_stops_the_flash_before_code_py(
    drive, flash, monkeypatch, capsys
):
    monkeypatch.setattr(
        disk, "read_uncached", lambda path, _: path.read_bytes().replace(b"RU", b"")
    )
    assert flash(drive) == 2
    assert "rules.mpy: it reads back differently" in capsys.readouterr().err
    assert holds(drive, {"code.py": b"print('my own game')\n"})


def test_space_is_checked_first_and_an_update_needs_only_its_growth(
    drive, flash, monkeypatch, capsys
):
    usage = SimpleNamespace(free=RING_SIZE)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    before = snapshot(drive)
    assert flash(drive) == 2
    assert "132 KB free" in capsys.readouterr().err
    assert snapshot(drive) == before
    usage.free = 600_000
    assert flash(drive, release=FIRST | {"assets/big.spr": b"1" * 400_000}) == 0
    usage.free = 20_000
    assert flash(drive, release=FIRST | {"assets/big.spr": b"2" * 400_000}) == 0
    assert flash(drive, release=FIRST | {"assets/big.spr": b"3" * 420_000}) == 2


@pytest.mark.parametrize("damage", [b"", b"\xff{", b"[]", b'{"files": 3}'])
def test_a_damaged_list_of_files_is_made_again(drive, flash, damage):
    flash(drive)
    before = snapshot(drive)
    write_files(drive, {"pocket-files.json": damage})
    assert flash(drive) == 0
    assert holds(drive, FIRST)
    assert json.loads((drive / "pocket-files.json").read_bytes())["files"]["code.py"]
    assert holds(drive, {"pocket-backup/1/code.py": before["pocket-backup/1/code.py"]})


def test_the_list_of_files_cannot_lead_off_the_drive(tmp_path, drive, flash):
    flash(drive)
    write_files(tmp_path, {"beside.py": FIRST["code.py"]})
    listed = json.loads((drive / "pocket-files.json").read_bytes())
    for name in ("../beside.py", str(tmp_path / "beside.py")):
        listed["files"][name] = listed["files"]["code.py"]
    (drive / "pocket-files.json").write_text(json.dumps(listed))
    flash(drive)
    assert (tmp_path / "beside.py").exists()


def test_macos_companions_never_pile_up_during_a_flash(drive, flash, monkeypatch):
    write, counts = disk.write, []

    def as_macos(path, *arguments):
        counts.append(len(list(drive.rglob("._*"))))
        write_files(path.parent, {f"._{path.name}": bytes(4096)})
        write(path, *arguments)

    monkeypatch.setattr(disk, "write", as_macos)
    flash(drive)
    assert set(counts) == {0}


@pytest.mark.parametrize("folders", [[], ["lib"], ["games", "json/empty", "assets/old"]])
def test_undo_leaves_just_the_folders_that_were_there(tmp_path, flash, folders):
    drive = make_drive(tmp_path / "bare")
    (drive / "lib").rmdir()
    for name in folders:
        (drive / name).mkdir(parents=True)
    before = snapshot(drive)
    flash(drive)
    flash(drive, release=SECOND)
    assert not (drive / "json").exists()
    flash(drive, "--undo")
    assert snapshot(drive) == before


@pytest.mark.parametrize("edit", [b"", None, b'WIFI = "work"\n'])
def test_a_backup_of_the_settings_goes_only_if_it_was_put_back(drive, flash, capsys, edit):
    settings = drive / "settings.toml"
    original = settings.read_bytes()
    flash(drive)
    settings.unlink() if edit is None else settings.write_bytes(edit)
    capsys.readouterr()
    flash(drive, "--undo")
    assert settings.read_bytes() == (edit or original)
    assert disk.read(drive / "pocket-backup/1/settings.toml") == (original if edit else None)
    lines = capsys.readouterr().out.splitlines()
    assert ("  settings.toml" in lines) == (not edit)
    assert ("  pocket-backup/1/settings.toml" in lines) == bool(edit)


def test_an_update_without_the_list_does_not_take_the_old_game_for_the_owners(drive, flash):
    before = snapshot(drive)
    flash(drive)
    write_files(drive, {"pocket-files.json": b""})
    flash(drive, release={name: data + b"# newer\n" for name, data in FIRST.items()})
    flash(drive, "--undo")
    assert {name: data for name, data in snapshot(drive).items() if "backup" not in name} == before


@pytest.mark.parametrize(
    "name",
    ["json/a", "os.py", "lib/time.mpy", "games/__init__.py", "games/wars/rules.py"]
    + ["games/wars/rules/notes", "lib/pocket/modules.py", "lib/adafruit_text/label.py", "pocket/a"],
)
def test_whatever_would_hide_a_module_is_moved_aside_at_an_update_too(drive, flash, name):
    release = FIRST | {"lib/adafruit_text/label.mpy": b"C"}
    flash(drive, release=release)
    write_files(drive, {name: b"hider"})
    flash(drive, release=release)
    assert not (drive / name).exists()
    assert b"hider" in snapshot(drive / "pocket-backup").values()


def test_the_owners_board_file_and_game_are_left_alone(tmp_path, flash, capsys):
    theirs = {"lib/pocket/device/boards/mine.py": b"board", "games/snake/main.py": b"game"}
    drive = write_files(make_drive(tmp_path / "board", "mine"), theirs)
    for words in ([], [], ["--undo"]):
        assert flash(drive, *words) == 0
        assert holds(drive, theirs)
    assert "needs a file" not in capsys.readouterr().out


def test_a_file_too_large_for_any_drive_is_named_and_not_read(drive, flash, capsys):
    os.truncate(drive / "settings.toml", disk.LARGEST_DRIVE + 1)
    assert flash(drive) == 2
    assert "settings.toml is over 16 MB" in capsys.readouterr().err


def test_it_finishes_when_nobody_reads_what_it_prints(drive, flash, monkeypatch):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "w") as pipe, monkeypatch.context() as patch:
        patch.setattr("sys.stdout", pipe)
        assert flash(drive) == 0
    assert holds(drive, FIRST)


def test_an_update_from_a_source_release_removes_it_and_keeps_saves_and_undo(drive, flash):
    before = snapshot(drive)
    source = {name.replace(".mpy", ".py"): data for name, data in FIRST.items()}
    flash(drive, release=source | {"lib/pocket/saves.py": b"", "games/__init__.py": b""})
    listed = json.loads((drive / "pocket-files.json").read_bytes())
    del listed["folders"]  # 1.0.0 wrote none, and longer digests, in lists
    for name in listed["files"]:
        listed["files"][name] = [hashlib.sha256((drive / name).read_bytes()).hexdigest()[:12]]
    saves = {"pocket.sav": b"S" * RING_SIZE}
    write_files(drive, saves | {"pocket-files.json": json.dumps(listed).encode()})
    flash(drive)
    assert not [*drive.glob("games/**/*.py"), *drive.glob("lib/pocket/**/*.py")]
    flash(drive, "--undo")
    assert snapshot(drive) == before | saves
