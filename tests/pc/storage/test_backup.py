"""`pocket saves`, between folders that stand for the simulator's data and a board's drive."""

import io
import sys
import tracemalloc
from contextlib import nullcontext, redirect_stdout
from unittest import mock

import pytest
import serial

from pocket.saves.record import HEADER, UNWRITABLE, slot_start
from sim.backup import read_backup
from sim.cli import main
from sim.commands import flash
from sim.commands import saves as command
from sim.install import disk
from sim.storage.folder import locked
from tests.pc.install.drive_kit import FIRST, make_drive, snapshot, write_files
from tests.pocket.save_fixture import FIXTURES
from tests.pocket.save_rig import Rig, by_the_book, ring_with, save, sections

QUEST = {"quest": b"from the backup", "settings": b"\1"}


def pocket_saves(*words):
    return main(["saves", *map(str, words)])


class SerialPort:
    """A board's console, as main.c and pyexec.c of CircuitPython answer each byte."""

    port, device, serial_number = "COM7", "COM7", "0123456789abcdef"

    def __init__(self, board):
        self.board, self.state, self.line, self.output = board, "code.py", b"", b""

    def open(self, device, speed, **timeouts):
        assert (device, speed) == (self.device, 115_200)  # 1,200 would start the bootloader
        if self.state == "busy":
            raise serial.SerialException("could not open port")
        return nullcontext(self)

    def read_until(self, end):
        before, found, self.output = self.output.partition(end)
        return before + found

    def write(self, data):
        for byte in data:
            self.take(bytes((byte,)))

    def take(self, byte):
        if (self.state, byte) == ("code.py", b"\3"):
            self.board.saves.commit(True)
            self.state, self.output = "ended", b"KeyboardInterrupt\r\nPress any key"
        elif self.state in ("ended", "repl") and byte == b"\4":
            self.state = "code.py"
        elif self.state == "ended" or (self.state, byte) == ("raw", b"\2"):
            self.state = "repl"
        elif self.state in ("repl", "raw") and byte in b"\1\3":
            self.state, self.line = "raw" if byte == b"\1" else self.state, b""
            self.output += b"raw REPL; CTRL-B to exit\r\n>" if byte == b"\1" else b""
        elif (self.state, byte) == ("raw", b"\4"):
            self.output += b"OK" + self.run(self.line).encode() + b"\4\4>"
        elif self.state == "raw":
            self.line += byte

    def run(self, program):
        modules = {"microcontroller": self.board.storage}
        with mock.patch.dict(sys.modules, modules), redirect_stdout(io.StringIO()) as printed:
            exec(program, {})
        return printed.getvalue()


class Handheld(Rig):
    """A board whose NVM is far ahead of any backup, and of which a PC sees only the drive."""

    def __init__(self, folder, monkeypatch):
        super().__init__()
        self.port, self.monkeypatch = SerialPort(self), monkeypatch
        self.drive = make_drive(folder)
        self.saves = self.switch_on()
        save(self.saves, "quest", b"on battery")
        self.storage.pc = "attached"
        for step in range(40):
            save(self.saves, "quest", b"attached %d" % step, milestone=True)

    def plug_in_serial(self):
        self.monkeypatch.setattr("serial.tools.list_ports.comports", lambda: [self.port])
        self.monkeypatch.setattr(serial, "Serial", self.port.open)

    def from_pc(self, *words):
        write_files(self.drive, {"pocket.sav": self.storage.save_file})
        try:
            return pocket_saves(*words, "--drive", self.drive)
        finally:
            self.storage.flash.load((self.drive / "pocket.sav").read_bytes())


@pytest.fixture
def board(tmp_path, monkeypatch):
    board = Handheld(tmp_path / "CIRCUITPY", monkeypatch)
    yield board
    assert board.storage.hazards == []


@pytest.fixture
def backup(tmp_path):
    return write_files(tmp_path, {"quest.sav": by_the_book(QUEST)}) / "quest.sav"


def test_a_quest_moves_from_the_simulator_to_the_handheld_and_back(
    tmp_path, board, monkeypatch, capsys
):
    data = tmp_path / "data"
    monkeypatch.setattr(command, "default_data_dir", lambda: data)
    save(Rig(data, pc="attached").switch_on(), "quest", b"begun on the PC", milestone=True)
    assert pocket_saves("backup", tmp_path / "there.sav", "--simulator") == 0
    assert board.from_pc("restore", tmp_path / "there.sav") == 0
    assert capsys.readouterr().out.endswith("press Reset.\n")
    saves = board.switch_on()
    assert sections(saves) == {"quest": b"begun on the PC"}
    save(saves, "quest", b"won on the train", milestone=True)
    board.switch_on()
    assert board.from_pc("backup", tmp_path / "back.sav") == 0
    assert pocket_saves("restore", tmp_path / "back.sav", "--data", data) == 0
    assert sections(Rig(data).switch_on()) == {"quest": b"won on the train"}


@pytest.mark.parametrize("pc", ["attached", "unplugged"])
def test_a_restored_save_wins_once_and_then_play_goes_on_from_it(board, backup, pc):
    for _ in range(2):  # the same backup can be restored again
        board.storage.pc = "attached"
        board.from_pc("restore", backup)
        board.storage.pc = pc
        saves = board.switch_on()
        assert (sections(saves), saves.notice) == (QUEST, "")
        save(saves, "quest", b"further on", milestone=True)
        assert board.switch_on().get("quest") == b"further on"


def test_it_wins_even_if_the_owner_plays_on_without_pressing_reset(board, backup):
    board.from_pc("restore", backup)
    board.storage.pc = "unplugged"
    for step in range(40):
        save(board.saves, "quest", b"still the old game %d" % step, milestone=True)
    assert sections(board.switch_on()) == QUEST


@pytest.mark.parametrize("fault", ["read-only file", "no reset"])
def test_until_what_it_replaces_has_been_kept_the_nvm_is_left_alone(board, backup, fault):
    board.from_pc("restore", backup)
    nvm, board.storage.read_only = bytes(board.storage.nvm.cells), fault == "read-only file"
    saves = board.switch_on() if board.storage.read_only else board.reload()
    assert sections(saves) == QUEST
    save(saves, "quest", b"further on", milestone=True)
    assert (board.storage.nvm.cells, saves.notice) == (nvm, UNWRITABLE)


@pytest.mark.parametrize("raw", [False, True], ids=["playing", "left in the raw REPL"])
def test_a_backup_has_what_only_the_nvm_holds(tmp_path, board, capsys, raw):
    board.port.state = "raw" if raw else "code.py"
    board.plug_in_serial()
    board.saves.put("quest", b"not yet committed" if not raw else b"attached 39")
    assert board.from_pc("backup", tmp_path / "my.sav") == 0
    assert sections(read_backup(tmp_path / "my.sav")) == sections(board.saves)
    assert board.port.state == "code.py" and not capsys.readouterr().err


@pytest.mark.parametrize("fault", ["no port", "busy", "silent"])
def test_if_the_nvm_cannot_be_read_a_backup_says_what_it_lacks(tmp_path, board, capsys, fault):
    if fault != "no port":
        board.port.state = fault
        board.plug_in_serial()
    assert board.from_pc("backup", tmp_path / "my.sav") == 0
    assert sections(read_backup(tmp_path / "my.sav")) == {"quest": b"on battery"}
    assert "press Reset and run this again" in capsys.readouterr().err


def test_a_restore_keeps_what_only_the_nvm_held(board, backup):
    board.plug_in_serial()
    board.from_pc("restore", backup)
    assert sections(read_backup(board.drive / "pocket-replaced-1.sav")) == {"quest": b"attached 39"}


def test_without_a_serial_port_the_board_keeps_it(tmp_path, board, backup, capsys):
    assert board.from_pc("backup", tmp_path / "was.sav", "--replaced") == 2
    board.from_pc("restore", backup)
    assert "--replaced" in capsys.readouterr().out
    save(board.saves, "quest", b"played on before Reset")
    saves = board.switch_on()
    for board.storage.pc in ("unplugged", "attached"):
        for step in range(20):
            save(saves, "quest", b"further on %d" % step)
    assert board.from_pc("backup", tmp_path / "was.sav", "--replaced") == 0
    assert sections(read_backup(tmp_path / "was.sav")) == {"quest": b"played on before Reset"}
    board.from_pc("restore", backup)  # after which the board keeps another in its place
    kept = [path.read_bytes() for path in board.drive.glob("pocket-replaced-*")]
    assert (tmp_path / "was.sav").read_bytes() in kept


def test_removing_the_game_leaves_what_only_the_nvm_held_in_the_save_file(board, monkeypatch):
    board.plug_in_serial()
    write_files(board.drive, {"pocket.sav": board.storage.save_file})
    monkeypatch.setattr(flash, "program_files", lambda: FIRST)
    for words in ([], ["--undo"]):
        assert main(["flash", str(board.drive), *words]) == 0
    assert sections(read_backup(board.drive / "pocket.sav")) == {"quest": b"attached 39"}


def test_a_restore_leaves_the_count_of_nvm_writes_as_it_is(board, backup):
    before = board.saves.nvm_writes
    board.from_pc("restore", backup)
    assert board.switch_on().nvm_writes == before + 1 == board.storage.nvm.erases


@pytest.mark.parametrize("release", ["1.0", "1.1"])
def test_a_backup_keeps_its_format_so_that_it_can_go_back_to_its_release(tmp_path, release):
    ring = (FIXTURES / f"{release}-drive.sav").read_bytes()
    data, original = write_files(tmp_path / "a", {"pocket.sav": ring}), tmp_path / "my.sav"
    assert pocket_saves("backup", original, "--data", data) == 0
    assert original.read_bytes() in ring
    assert pocket_saves("restore", original, "--data", tmp_path / "b") == 0
    restored = (tmp_path / "b/pocket.sav").read_bytes()[slot_start(0) :]
    assert restored[8:12] == original.read_bytes()[8:12]  # its version and length
    assert restored[HEADER:].startswith(original.read_bytes()[HEADER:])


def test_what_a_restore_displaces_is_kept_and_can_be_restored(board, backup):
    board.switch_on()
    board.from_pc("restore", backup)
    board.switch_on()
    assert board.from_pc("restore", board.drive / "pocket-replaced-1.sav") == 0
    assert sections(board.switch_on()) == {"quest": b"attached 39"}


def test_a_restore_that_stops_before_its_last_step_changes_nothing(board, backup, monkeypatch):
    write = disk.write

    def failing(path, data, offset=None):
        if offset == 0:
            raise OSError(5, "Input/output error")
        write(path, data, offset)

    monkeypatch.setattr(disk, "write", failing)
    assert board.from_pc("restore", backup) == 2
    assert sections(board.switch_on()) == {"quest": b"attached 39"}


def test_a_hand_made_copy_of_the_whole_save_file_restores_too(tmp_path):
    copy = ring_with(by_the_book(QUEST, sequence=8), by_the_book({"quest": b"older"}, sequence=7))
    write_files(tmp_path, {"copy.sav": copy})
    assert pocket_saves("restore", tmp_path / "copy.sav", "--data", tmp_path / "new") == 0
    assert sections(Rig(tmp_path / "new").switch_on()) == QUEST


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (by_the_book(QUEST)[:-1], "is damaged"),
        (by_the_book(QUEST).replace(b"backup", b"bAckup"), "is damaged"),
        (by_the_book({}, body=b"\0\0\0\0\0"), "is damaged"),
        (by_the_book(QUEST, version=4), "newer release"),
        (b"", "holds no save"),
        (b"a shopping list" * 20_000, "holds no save"),
        (ring_with(), "holds no save"),
        (None, "No such file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_backup_is_refused_with_nothing_changed(tmp_path, capsys, content, cause):
    save(Rig(tmp_path / "data").switch_on(), "quest", b"mine")
    if content is not None:
        (tmp_path / "bad.sav").write_bytes(content)
    before = snapshot(tmp_path)
    assert pocket_saves("restore", tmp_path / "bad.sav", "--data", tmp_path / "data") == 2
    assert cause in capsys.readouterr().err
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize("action", ["backup", "restore"])
def test_a_newer_releases_save_is_left_alone(tmp_path, backup, capsys, action):
    data = write_files(tmp_path / "data", {"pocket.sav": ring_with(by_the_book(QUEST, version=4))})
    (data / "pocket.lock").touch()
    before = snapshot(tmp_path)
    assert pocket_saves(action, backup, "--data", data, "--force") == 2
    assert "newer release" in capsys.readouterr().err
    assert snapshot(tmp_path) == before


def test_backup_overwrites_nothing_unasked_and_never_the_save_itself(tmp_path, backup, capsys):
    data = tmp_path / "data"
    assert pocket_saves("backup", backup, "--data", data, "--force") == 2
    assert "holds no save" in capsys.readouterr().err
    save(Rig(data).switch_on(), "quest", b"mine")
    before = snapshot(tmp_path)
    assert pocket_saves("backup", backup, "--data", data) == 2
    assert pocket_saves("backup", data / "pocket.sav", "--data", data, "--force") == 2
    assert snapshot(tmp_path) == before
    assert pocket_saves("backup", backup, "--data", data, "--force") == 0
    assert backup.read_bytes() == by_the_book({"quest": b"mine"})


def test_backup_tells_damaged_saves_from_none(tmp_path, capsys):
    torn = ring_with(by_the_book(QUEST).replace(b"backup", b"bAckup"))
    data = write_files(tmp_path / "data", {"pocket.sav": torn})
    assert pocket_saves("backup", tmp_path / "new.sav", "--data", data) == 2
    assert "only damaged saves" in capsys.readouterr().err


def test_backup_to_a_folder_asks_for_a_file(tmp_path, capsys):
    save(Rig(tmp_path / "data").switch_on(), "quest", b"mine")
    assert pocket_saves("backup", tmp_path, "--data", tmp_path / "data", "--force") == 2
    assert "is a folder" in capsys.readouterr().err


def test_a_forced_backup_keeps_the_one_it_replaces(tmp_path, backup):
    save(Rig(tmp_path / "data").switch_on(), "quest", b"mine")
    assert pocket_saves("backup", backup, "--data", tmp_path / "data", "--force") == 0
    assert (tmp_path / "quest.old-1.sav").read_bytes() == by_the_book(QUEST)


def test_backup_never_replaces_another_folders_save_file(tmp_path):
    for name in ("one", "two"):
        save(Rig(tmp_path / name).switch_on(), "quest", name.encode())
    before = snapshot(tmp_path)
    other = tmp_path / "two/pocket.sav"
    assert pocket_saves("backup", other, "--data", tmp_path / "one", "--force") == 2
    assert snapshot(tmp_path) == before


def test_a_cut_save_file_is_restored_only_by_force(tmp_path, capsys):
    cut = write_files(tmp_path, {"pocket.sav": ring_with(by_the_book(QUEST))[:30_000]})
    words = ("restore", cut / "pocket.sav", "--data", tmp_path / "new")
    assert pocket_saves(*words) == 2
    assert "cut short (30,000 of 135,168 bytes)" in capsys.readouterr().err
    assert not (tmp_path / "new").exists()
    assert pocket_saves(*words, "--force") == 0
    assert sections(Rig(tmp_path / "new").switch_on()) == QUEST
    capsys.readouterr()
    assert pocket_saves("backup", tmp_path / "my.sav", "--data", cut) == 0
    assert "cut short" in capsys.readouterr().err


@pytest.mark.parametrize(("torn", "warned"), [(9, True), (7, False)])
def test_falling_back_on_an_earlier_save_is_told(tmp_path, capsys, torn, warned):
    damaged = by_the_book(QUEST, sequence=torn).replace(b"backup", b"bAckup")
    write_files(tmp_path, {"copy.sav": ring_with(by_the_book(QUEST, sequence=8), damaged)})
    assert pocket_saves("restore", tmp_path / "copy.sav", "--data", tmp_path / "new") == 0
    assert ("an earlier one" in capsys.readouterr().err) == warned


def test_memory_does_not_grow_with_the_save_file(tmp_path, backup):
    data = write_files(tmp_path / "data", {"pocket.sav": ring_with(by_the_book(QUEST))})
    for name in ("pocket.sav", "nvm.bin"):
        with (data / name).open("ab") as file:
            file.truncate(50_000_000)
    tracemalloc.start()
    try:
        assert pocket_saves("backup", tmp_path / "my.sav", "--data", data) == 0
        assert pocket_saves("restore", data / "pocket.sav", "--data", data) == 0
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()


def test_a_restore_waits_for_the_simulator_to_close(tmp_path, backup, capsys):
    with locked(tmp_path / "data"):
        assert pocket_saves("restore", backup, "--data", tmp_path / "data") == 2
    assert capsys.readouterr().err.count("\n") == 1
    assert not (tmp_path / "data/pocket.sav").exists()
