"""Where and when saves are written, with a PC coming and going and a drive that misbehaves."""

import tracemalloc

import pytest

from pocket.saves.record import DAMAGED, NEWER, RING, SLOTS, UNWRITABLE, WORN, slot_start
from pocket.saves.room import erase_all
from sim.storage.ring import blank_ring
from tests.pocket.save_rig import Rig, by_the_book, ring_with, save, sections


@pytest.fixture
def rig():
    rig = Rig()
    yield rig
    assert rig.storage.hazards == []


def wear(storage):
    return tuple(storage.writes()[store] for store in ("nvm", "sectors", "directory"))


def test_a_new_board_starts_empty_and_quiet(rig):
    saves = rig.switch_on()
    assert (sections(saves), saves.notice) == ({}, "")
    assert rig.storage.autoreload is False


def test_on_battery_moves_touch_neither_the_nvm_nor_the_directory(rig):
    saves = rig.switch_on()
    rig.storage.flash.erases.clear()
    nvm, sectors, directory = wear(rig.storage)
    for move in range(3 * RING):
        save(saves, "wars.match", bytes([move]))
    assert wear(rig.storage) == (nvm, sectors + 3 * RING, directory)
    assert max(rig.storage.flash.erases.values()) == 3  # spread evenly
    assert sections(rig.switch_on()) == {"wars.match": bytes([3 * RING - 1])}


def test_unchanged_data_and_plain_starts_write_nothing(rig):
    saves = rig.switch_on()
    save(saves, "settings", b"1", milestone=True)
    before = wear(rig.storage)
    saves.put("settings", b"2")
    save(saves, "settings", b"1", milestone=True)
    save(rig.switch_on(), "settings", b"1", milestone=True)
    assert wear(rig.storage) == before


def test_a_move_allocates_nothing_large(rig):
    saves = rig.switch_on()
    save(saves, "dice.match", bytes(2000))
    save(saves, "quest", bytes(1200))
    flash, sizes = rig.storage.flash, []
    flash_read = flash.read
    flash.read = lambda offset, size: sizes.append(size) or flash_read(offset, size)
    longer = bytes(2001)
    tracemalloc.start()
    assert saves.put("dice.match", longer)
    saves.seal()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    saves.commit()
    assert peak < len(longer)  # so neither it nor what follows it was copied
    assert max(sizes) <= 256


def test_going_back_to_what_the_nvm_holds_still_outranks_the_ring(rig):
    saves = rig.switch_on()
    save(saves, "settings", b"quiet", milestone=True)
    save(saves, "settings", b"loud")
    rig.storage.pc = "attached"
    save(saves, "settings", b"quiet", milestone=True)
    assert rig.switch_on().get("settings") == b"quiet"


@pytest.mark.parametrize("gone", ["unplugged", "asleep"])
def test_when_the_pc_goes_the_ring_catches_up_unasked(rig, gone):
    rig.storage.pc = "attached"
    saves = rig.switch_on()
    save(saves, "duel.match", b"played while attached")
    rig.storage.pc = gone
    saves.watch()
    assert rig.switch_on().get("duel.match") == b"played while attached"


@pytest.mark.parametrize("notices_by", ["watch", "commit"])
def test_the_file_is_closed_before_an_arriving_pc_can_replace_it(rig, notices_by):
    saves = rig.switch_on()
    save(saves, "duel.match", b"1")
    rig.storage.pc = "attached"
    getattr(saves, notices_by)()
    rig.storage.save_file = blank_ring()
    rig.storage.pc = "unplugged"
    save(saves, "duel.match", b"2")
    assert rig.switch_on().get("duel.match") == b"2"


def test_a_blank_file_copied_over_the_save_loses_only_moves_since_the_last_milestone(rig):
    save(rig.switch_on(), "quest", b"far along", milestone=True)
    rig.storage.cut_power()
    rig.storage.save_file = blank_ring()
    saves = rig.switch_on()
    assert (sections(saves), saves.notice) == ({"quest": b"far along"}, "")


@pytest.mark.parametrize("full", [False, True])
@pytest.mark.parametrize(
    "fault",
    [{"save_file": None}, {"save_file": b""}, {"save_file": bytes(9000)}, {"read_only": True}],
    ids=["missing", "empty", "short", "read-only"],
)
def test_without_a_usable_file_play_goes_on_and_the_nvm_keeps_it(rig, fault, full):
    for name, value in {**fault, "full": full}.items():
        setattr(rig.storage, name, value)
    drive = rig.storage.save_file
    saves = rig.switch_on()
    assert saves.notice == UNWRITABLE
    save(saves, "quest", b"won", milestone=True)
    save(saves, "wars.match", b"move")
    assert sections(rig.switch_on()) == {"quest": b"won", "wars.match": b"move"}
    assert rig.storage.save_file == drive


def test_a_full_drive_makes_no_difference(rig):
    rig.storage.full = True
    save(rig.switch_on(), "wars.match", b"move")
    assert rig.switch_on().get("wars.match") == b"move"


def test_a_file_deleted_by_a_pc_mid_game_is_not_made_again(rig):
    saves = rig.switch_on()
    save(saves, "wars.match", b"1")
    rig.storage.pc = "attached"
    saves.watch()
    rig.storage.save_file = None
    rig.storage.pc = "unplugged"
    save(saves, "wars.match", b"2")
    assert rig.storage.save_file is None
    assert rig.switch_on().get("wars.match") == b"2"


def test_before_boot_py_has_run_the_player_is_told_to_reset(rig):
    rig.storage.power_on()
    rig.storage.start_usb()
    saves = rig.reload()
    assert saves.notice == UNWRITABLE
    save(saves, "settings", b"1", milestone=True)
    assert rig.switch_on().get("settings") == b"1"


def test_a_slot_that_the_firmware_takes_for_erased_does_not_cost_a_move(rig):
    # The rest of the block is zeros, which a write with no erase cannot raise.
    rig.storage.save_file = ring_with(by_the_book({"last": b"wars"}), b"\xff" * 4)
    save(rig.switch_on(), "wars.match", b"move")
    assert rig.switch_on().get("wars.match") == b"move"


@pytest.mark.parametrize("skew", range(0, 4096, 512))
def test_nor_does_a_record_whose_own_blocks_look_erased(skew):
    rig = Rig(skew=skew)
    saves = rig.switch_on()
    for move in range(2 * SLOTS):
        data = (b"\xff" * 15 + bytes([move])) * 75
        for name in (
            "quest",
            "dice.match",
            "wars.match",
        ):  # laid out so that most blocks start with 0xFF
            assert saves.put(name, data)
        saves.commit()
    assert rig.switch_on().get("wars.match") == data


def test_a_slot_that_no_longer_holds_data_is_passed_over(rig):
    saves = rig.switch_on()
    flash = rig.storage.flash
    write_block = flash.write_block
    flash.write_block = lambda at, block: at == slot_start(1) or write_block(at, block)
    save(saves, "wars.match", b"move")
    assert rig.storage.save_file.index(b"move") > slot_start(2)


def test_a_worn_out_nvm_is_told_of_and_does_not_stop_play(rig):
    saves = rig.switch_on()
    rig.storage.nvm.worn_out = True
    save(saves, "quest", b"won", milestone=True)
    assert saves.notice == WORN
    assert rig.switch_on().get("quest") == b"won"


def test_a_drive_that_stops_taking_writes_in_play_is_told_of_once(rig):
    saves = rig.switch_on()
    rig.storage.flash.write_block = lambda at, block: None
    save(saves, "wars.match", b"1")
    assert saves.notice == UNWRITABLE
    saves.notice = ""
    save(saves, "wars.match", b"2")
    assert saves.notice == ""


def test_when_nothing_survives_the_player_is_told_and_starts_afresh(rig):
    save(rig.switch_on(), "quest", b"far along", milestone=True)
    rig.storage.nvm.cells[25] ^= 1
    for slot in range(SLOTS):
        rig.storage.flash.flip(slot_start(slot) + 13, 1)
    saves = rig.switch_on()
    assert (sections(saves), saves.notice) == ({}, DAMAGED)
    save(saves, "wars.match", b"new")
    saves = rig.switch_on()
    assert (sections(saves), saves.notice) == ({"wars.match": b"new"}, "")


def test_losing_the_nvm_when_it_held_the_only_save_is_told_too(rig):
    rig.storage.pc = "attached"
    save(rig.switch_on(), "quest", b"far along", milestone=True)
    rig.storage.nvm.cells[:] = b"\xff" * len(rig.storage.nvm)
    assert rig.switch_on().notice == DAMAGED


@pytest.mark.parametrize("home", ["ring", "nvm"])
def test_a_newer_releases_save_is_left_untouched_until_it_is_erased(rig, home):
    future = by_the_book({}, sequence=9, version=4, body=b"in a form not yet invented")
    rig.storage.save_file = ring_with(by_the_book({"a": b"old"}), future * (home == "ring"))
    if home == "nvm":
        rig.storage.nvm.cells[: len(future)] = future
    saves = rig.switch_on()
    assert (sections(saves), saves.notice) == ({}, NEWER)
    save(saves, "quest", b"played anyway", milestone=True)
    assert saves.get("quest") == b"played anyway"
    for rig.storage.pc in ("attached", "unplugged"):
        saves.watch()
    assert wear(rig.storage) == (0, 0, 0)
    erase_all(saves)
    assert rig.switch_on().notice == ""


@pytest.mark.parametrize("pc", ["unplugged", "attached"])
def test_erasing_lasts(rig, pc):
    saves = rig.switch_on()
    save(saves, "quest", b"far along", milestone=True)
    rig.storage.pc = pc
    erase_all(saves)
    saves = rig.switch_on()
    assert (sections(saves), saves.notice) == ({}, "")


def test_sections_that_this_release_does_not_know_are_carried_along(rig):
    rig.storage.save_file = ring_with(by_the_book({"chess.match": b"e4"}))
    save(rig.switch_on(), "last", b"wars")
    assert sections(rig.switch_on()) == {"chess.match": b"e4", "last": b"wars"}


def test_a_change_that_is_broken_off_is_never_written(rig):
    saves = rig.switch_on()
    save(saves, "quest", b"whole")

    def splice_once(*arguments):
        type(saves)._splice(saves, *arguments)
        raise MemoryError

    saves._splice = splice_once
    with pytest.raises(MemoryError):
        saves.put("quest", b"half of a longer one")
    del saves._splice
    assert not saves.put("wars.match", b"move")
    before = wear(rig.storage)[:2]
    saves.commit(True)
    rig.storage.pc = "attached"
    saves.watch()
    assert wear(rig.storage)[:2] == before
    assert sections(rig.switch_on()) == {"quest": b"whole"}


@pytest.mark.parametrize("slot", range(RING, SLOTS))
def test_an_older_release_may_have_left_its_newest_record_after_the_ring(rig, slot):
    older, newest = (by_the_book({"quest": data}, len(data), 2) for data in (b"old", b"newest"))
    rig.storage.save_file = ring_with(*[older] * slot, newest)
    rig.storage.nvm.cells[:] = b"\1" * len(rig.storage.nvm)
    for _ in range(2):
        assert sections(rig.switch_on()) == {"quest": b"newest"}
