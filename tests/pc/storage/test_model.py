"""The model has to fail as the hardware does, or the tests that rest on it prove nothing."""

import errno

import pytest

from sim import BOARD_TREE
from sim.storage import PowerCut, Storage
from sim.storage.ring import blank_ring


def booted(data_dir=None, **arguments):
    storage = Storage(data_dir, BOARD_TREE, **arguments)
    storage.power_on()
    storage.remount("/", readonly=True, disable_concurrent_write_protection=True)
    storage.start_usb()
    return storage


def write(storage, offset, data):
    file = storage.open("pocket.sav", "r+b")
    file.seek(offset)
    file.write(data)
    return file


def test_a_cut_while_one_nvm_byte_is_assigned_destroys_the_others():
    storage = booted()
    storage.nvm[8000:8004] = b"kept"
    storage.nvm[0] = 1
    assert storage.nvm[8000:8004] == b"kept"
    storage.power.fail_in(1)
    with pytest.raises(PowerCut):
        storage.nvm[0] = 2
    assert storage.nvm[8000:8004] == b"\xff" * 4
    assert storage.nvm.erases == 3


def test_a_cut_destroys_the_neighbours_of_a_block_within_its_unaligned_sector():
    storage = booted(skew=1024)
    write(storage, 4096, b"x" * 512)
    storage.power.fail_in(1)
    with pytest.raises(PowerCut):
        storage.sync()
    damaged = [offset for offset, byte in enumerate(storage.save_file) if byte]
    assert 3072 <= damaged[0] <= 3072 + 256
    assert damaged[-1] == 3072 + 4095


@pytest.mark.parametrize(
    ("size", "synced", "lasts"), [(512, True, True), (512, False, False), (100, True, False)]
)
def test_only_whole_blocks_that_were_synced_outlast_a_cut(size, synced, lasts):
    storage = booted()
    write(storage, 4096, b"x" * size)
    if synced:
        storage.sync()
    storage.cut_power()
    assert (b"x" * size in storage.save_file) == lasts


def test_closing_writes_what_waited_and_rewrites_the_directory():
    storage = booted()
    storage.open("pocket.sav", "r+b").close()
    assert storage.directory_writes == 0
    write(storage, 500, b"across two blocks").close()
    assert storage.save_file[500:517] == b"across two blocks"
    assert storage.directory_writes == 1


def test_the_drive_is_read_only_without_boot_py_and_a_pc_forbids_remounting():
    storage = Storage(None, BOARD_TREE)
    storage.pc = "attached"
    storage.power_on()
    assert not storage.usb_connected
    storage.start_usb()
    assert storage.usb_connected
    with pytest.raises(OSError) as refusal:
        storage.open("pocket.sav", "r+b")
    assert refusal.value.errno == errno.EROFS
    storage.pc = "asleep"
    assert not storage.usb_connected
    with pytest.raises(RuntimeError):
        storage.remount("/")


def test_what_would_endanger_a_real_drive_is_reported():
    storage = booted()
    with pytest.raises(OSError):
        storage.open("scores.txt", "w")
    with pytest.raises(OSError):
        write(storage, len(blank_ring()), b"more")
    storage.pc = "attached"
    file = write(storage, 0, bytes(512))
    storage.save_file = blank_ring()
    file.close()
    assert storage.hazards == [
        "opened scores.txt with mode w",
        "grew the save file",
        "wrote to the drive while a PC had it",
        "closed a file that a PC had replaced",
    ]


def test_both_stores_last_in_the_data_folder(tmp_path):
    storage = booted(tmp_path / "new" / "data")
    storage.nvm[:3] = b"nvm"
    write(storage, 8192, b"x" * 512)
    storage.sync()
    again = booted(tmp_path / "new" / "data")
    assert again.nvm[:3] == b"nvm"
    assert again.save_file == storage.save_file != blank_ring()


def test_a_save_file_cut_short_in_the_data_folder_is_mended(tmp_path):
    (tmp_path / "pocket.sav").write_bytes(b"kept")
    assert booted(tmp_path).save_file == b"kept" + blank_ring()[4:]
    assert (tmp_path / "pocket.sav").stat().st_size == len(blank_ring())
