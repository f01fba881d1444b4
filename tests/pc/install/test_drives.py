from types import SimpleNamespace

import pytest

from sim.errors import UserError
from sim.install import drives
from sim.install.drives import MOUNT_FOLDERS, choose_drive, mount_points
from tests.pc.install.drive_kit import make_drive, write_files


@pytest.fixture
def plug_in(monkeypatch):
    disks, sizes = [], {}
    monkeypatch.setattr("shutil.disk_usage", lambda path: SimpleNamespace(total=sizes[path]))
    monkeypatch.setattr(drives.psutil, "disk_partitions", lambda: disks)

    def add(folder, fstype="vfat", opts="rw", size=8 << 20):
        sizes[folder] = size
        folder.mkdir(parents=True, exist_ok=True)
        disks.append(SimpleNamespace(mountpoint=str(folder), fstype=fstype, opts=opts))
        return folder

    return add


@pytest.mark.parametrize(
    ("place", "fstype", "opts"),
    [
        ("run/media/ada/CIRCUITPY", "vfat", "rw,nosuid,flush"),
        ("Volumes/CIRCUITPY 1", "msdos", "rw,local"),
        ("E", "FAT", "rw,removable"),
        ("media/ada/RENAMED", "vfat", "rw"),
    ],
    ids=["linux", "macos", "windows", "renamed"],
)
def test_the_board_is_found_among_other_disks(tmp_path, plug_in, place, fstype, opts):
    plug_in(tmp_path / "system", "ext4")
    plug_in(tmp_path / "card reader", "", "removable")
    plug_in(make_drive(tmp_path / "server"), "NTFS", "rw,remote")
    plug_in(make_drive(tmp_path / "other board", "feather_m4_express"))
    plug_in(make_drive(tmp_path / "CIRCUITPY backup"), size=8 << 30)
    board = plug_in(make_drive(tmp_path / place, "pybadge", "9.2.8"), fstype, opts)
    drive = choose_drive(None)
    assert (drive.path, drive.board_id, drive.major) == (board, "pybadge", 9)


@pytest.mark.parametrize("place", ["Volumes", "media/ada", "mnt/chromeos/removable"])
def test_usual_places_are_searched_and_nothing_is_found_twice(
    tmp_path, monkeypatch, plug_in, place
):
    monkeypatch.setattr(drives, "MOUNT_FOLDERS", MOUNT_FOLDERS)
    board = make_drive(tmp_path / place / "CIRCUITPY")
    assert mount_points(tmp_path) == [board]
    plug_in(board)
    assert mount_points(tmp_path) == [board]


def test_no_board_two_boards_or_a_stranger_is_never_guessed_at(tmp_path, plug_in):
    plug_in(tmp_path / "CIRCUITPY")  # a mount point left behind
    with pytest.raises(UserError, match="no CIRCUITPY drive found.*cable"):
        choose_drive(None)
    stranger = plug_in(make_drive(tmp_path / "a", "feather_m4_express"))
    with pytest.raises(UserError, match="not a known handheld"):
        choose_drive(None)
    assert choose_drive(str(stranger)).board_id == "feather_m4_express"
    write_files(stranger, {"lib/pocket/device/boards/feather_m4_express.py": b""})
    assert choose_drive(None).path == stranger
    plug_in(make_drive(tmp_path / "b"))
    plug_in(make_drive(tmp_path / "c", "pybadge"))
    with pytest.raises(UserError, match=r"pygamer.* and .*pybadge.*give the path"):
        choose_drive(None)


@pytest.mark.parametrize(
    ("name", "files", "cause"),
    [
        ("PYGAMERBOOT", {}, "bootloader.*circuitpython.org/board/pygamer/.*copy"),
        ("PYBADGEBOOT", {}, "bootloader.*circuitpython.org/board/pybadge/"),
        ("F", {"INFO_UF2.TXT": b"UF2 Bootloader\r\nModel: PyGamer\r\n"}, "board/pygamer/"),
        ("CIRCUITPY", {"code.py": b""}, "no boot_out.txt"),
        ("CIRCUITPY", {"boot_out.txt": b"\xff\xfe\0"}, "names no CircuitPython version"),
        ("G", {"INFO_UF2.TXT": b"UF2 Bootloader v3.6.0 SFHWRO\nModel: PyBadge"}, "Update it first"),
        ("H", {"INFO_UF2.TXT": b"UF2 Bootloader v3.10.0\nModel: PyBadge"}, r"bootloader\. If"),
        ("I", {"INFO_UF2.TXT": b"Bootloader v3.0\nBoard-ID: RPI-RP2"}, "off and on.*picosystem/"),
    ],
)
@pytest.mark.parametrize("by_path", [False, True])
def test_each_refusal_names_its_cause(tmp_path, plug_in, name, files, cause, by_path):
    folder = plug_in(write_files(tmp_path / name, files))
    with pytest.raises(UserError, match=cause):
        choose_drive(str(folder) if by_path else None)


def test_a_path_that_is_no_folder_is_refused(tmp_path):
    with pytest.raises(UserError, match="not a folder"):
        choose_drive(str(tmp_path / "absent"))


def test_a_prerelease_and_what_boot_py_printed_are_understood(tmp_path):
    folder = make_drive(tmp_path / "CIRCUITPY", firmware="10.0.0-beta.3")
    with (folder / "boot_out.txt").open("a") as report:
        report.write("boot.py output:\nneeds CircuitPython 7.0\n")
    assert choose_drive(str(folder)).major == 10


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_report_that_an_editor_has_saved_is_understood(tmp_path, encoding):
    report = make_drive(tmp_path / "my board", "pybadge", "9.2.9") / "boot_out.txt"
    report.write_text(report.read_text(), encoding)
    drive = choose_drive(str(report.parent))
    assert (drive.board_id, drive.firmware) == ("pybadge", "9.2.9")
