"""With a PC on the cable: every move is kept, the NVM is spared, and no file is harmed."""

import itertools
import json

import pytest

from pocket.saves.record import NVM_BUDGET, SPENT, slot_start
from pocket.saves.room import erase_all
from sim.cli import main
from sim.commands import wear
from sim.games.dice.tour import enter_tower
from sim.storage import PowerCut
from sim.storage.found import Found
from sim.storage.ring import blank_ring
from tests.games.quest.journey import plant, start_duel
from tests.games.tables import GAMES
from tests.pocket.save_rig import Rig, save, sections

DEEDS = {
    "deletes": lambda storage: setattr(storage, "save_file", None),
    "blanks": lambda storage: setattr(storage, "save_file", blank_ring()),
    "copies back": lambda storage: setattr(storage, "save_file", storage.save_file),
    "moves": lambda storage: storage.move_save_file(),
}


def begin(handheld, game):
    if game == "quest":
        plant(handheld, 6)
        start_duel(handheld)
    elif game == "tower":
        enter_tower(handheld)
        handheld.press_until("A", "Select Hint")
    else:
        handheld.start(game)


@pytest.mark.parametrize("game", [*GAMES, "quest", "tower"])
def test_switching_off_loses_no_move(handheld, game):
    handheld.storage.pc = "attached"
    begin(handheld, game)
    for _ in range(2):
        drive = handheld.storage.save_file
        handheld.play_move()
        saved = handheld.match.pack()
        assert handheld.storage.save_file == drive
        handheld.restart()
        handheld.open("Continue")
        assert handheld.match.pack() == saved


def test_pocket_play_attaches_a_pc(tmp_path):
    def play(keys):
        words = ["--data", tmp_path, "--keys", keys, "--record", tmp_path / "deal.json"]
        assert main(["play", "--headless", "--pc", "attached", *map(str, words)]) == 0
        return (tmp_path / "deal.json").read_text()

    record = play("A RIGHT RIGHT A B START " + "A " * 6)
    assert json.loads(record)["moves"]
    assert Found((tmp_path / "pocket.sav").read_bytes()).empty  # the drive was left alone
    assert play("A") == record


def test_only_a_persons_moves_cost_a_write():
    moves, writes = wear.measure("wars", "attached")
    assert writes["nvm"] == moves // 4 + 3  # the deal, the first hint and the result
    assert writes["sectors"] == writes["directory"] == 0


def test_boot_py_puts_what_the_nvm_holds_where_the_pc_can_read_it():
    rig = Rig(pc="attached")
    save(rig.switch_on(), "quest", b"on the cable")
    assert b"on the cable" not in rig.storage.save_file
    rig.switch_on()
    assert b"on the cable" in rig.storage.save_file


def test_every_write_to_the_nvm_is_counted_through_restarts_and_erasing():
    rig = Rig()
    for turn, rig.storage.pc in enumerate(["attached", "unplugged", "asleep"] * 4):
        saves = rig.switch_on()
        assert saves.nvm_writes == rig.storage.nvm.erases
        for move in range(5):
            save(saves, "wars.match", bytes((turn, move)), milestone=move == 2)
        if turn == 5:
            erase_all(saves)


def test_a_cut_in_the_nvm_loses_no_more_of_the_count_than_since_power_on():
    rig = Rig(pc="attached")
    for move in range(30):
        save(rig.switch_on(), "wars.match", bytes((move,)))
    saves = rig.switch_on()
    rig.storage.power.fail_in(1)
    with pytest.raises(PowerCut):
        save(saves, "wars.match", b"cut")
    saves = rig.switch_on()
    assert (saves.nvm_writes, saves.get("wars.match")) == (31, bytes((29,)))


def test_moves_use_only_half_of_the_nvms_life():
    rig = Rig(pc="attached")
    saves = rig.switch_on()
    for move in range(NVM_BUDGET + 100):
        save(saves, "wars.match", b"%d" % move)
    assert (rig.storage.nvm.erases, saves.notice) == (NVM_BUDGET, SPENT)
    saves = rig.switch_on()
    rig.storage.pc = "unplugged"
    save(saves, "wars.match", b"the drive is enough", milestone=True)
    assert rig.storage.nvm.erases == NVM_BUDGET
    rig.storage.pc = "attached"
    save(saves, "wars.match", b"left", milestone=True)
    assert rig.switch_on().get("wars.match") == b"left"


@pytest.mark.parametrize("game", ["duel", "quest", "tower"])
def test_after_that_the_player_is_told_and_leaving_still_saves(handheld, game):
    begin(handheld, game)
    handheld.storage.pc = "attached"
    handheld.probe.console.saves.nvm_writes = NVM_BUDGET
    handheld.press_until("SELECT A", "leave a match before you switch off")
    handheld.play_move()
    saved = handheld.match.pack()
    handheld.pause("Save and leave")
    handheld.restart()
    handheld.open("Continue")
    assert handheld.match.pack() == saved


def a_day(rig):
    """A PC comes, sleeps, goes and is there at power-on. Yields each move that has been saved."""
    saves, moves = rig.switch_on(), itertools.count()
    for pc in ("unplugged", "attached", "asleep", "attached", "reload", "restart", "unplugged"):
        if pc in ("reload", "restart"):
            saves = rig.reload() if pc == "reload" else rig.switch_on()
        else:
            rig.is_mounted, rig.storage.pc = False, pc
        saves.watch()  # which the game calls in every frame, and a PC takes many to mount a drive
        rig.is_mounted = True
        for milestone in (False, True):
            move = b"%d" % next(moves)
            save(saves, "wars.match", move, milestone)
            yield move
    rig.storage.close_files()


@pytest.mark.parametrize("board", ["pygamer", "picosystem"])
@pytest.mark.parametrize("deed", DEEDS)
def test_whenever_the_pc_takes_the_save_file_no_file_is_harmed_and_no_move_lost(board, deed):
    for step in itertools.count():
        rig, steps = Rig(board=board), itertools.count()
        storage = rig.storage

        def meddle(rig=rig, storage=storage, steps=steps, step=step):
            if storage.usb_connected and rig.is_mounted and next(steps) == step:
                DEEDS[deed](storage)

        storage.power.on_check = meddle
        *_, last = a_day(rig)
        if not storage.owners_files:
            break
        assert not storage.owners_files[0].is_harmed and not storage.hazards
        assert sections(rig.switch_on()) == {"wars.match": last}
    assert step > 100


@pytest.mark.parametrize("deed", DEEDS)
@pytest.mark.parametrize("then", ["writes", "only closes"])
def test_why_the_drive_is_not_written_meanwhile(deed, then):
    """A writer that had just checked the file would harm the owner's, even by stopping."""
    rig = Rig(pc="attached")
    rig.switch_on()
    file = rig.storage.open("pocket.sav", "r+b")
    file.seek(slot_start(1))
    file.write(b"a move".ljust(512))
    rig.storage.sync()
    DEEDS[deed](rig.storage)
    assert not rig.storage.owners_files[0].is_harmed
    if then == "writes":
        file.write(b"the next".ljust(512))
    else:
        rig.storage.close_files()
    assert rig.storage.owners_files[0].is_harmed
