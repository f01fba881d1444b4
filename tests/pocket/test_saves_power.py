"""Whenever the power goes, what loads is a whole earlier save: the newest that survives."""

import itertools
import random
from collections import Counter

import pytest

from pocket.saves.record import DAMAGED, HEADER, SLOTS, slot_start
from sim.storage import PowerCut
from sim.storage.ring import blank_ring
from tests.pocket.save_rig import Rig, save, sections

OLD = {"quest": b"q" * 1200, "dice.match": b"d" * 1500, "wars.match": b"before" * 170}
NEW = OLD | {"wars.match": b"after!" * 170}


@pytest.fixture(params=["pygamer", "picosystem"])
def board(request):
    return request.param


def cut_at_every_step(prepare, act):
    """What loads after a cut in each step of `act`, and lastly after none."""
    for step in itertools.count():
        rig, saves = prepare()
        rig.storage.power.fail_in(step, seed=step)
        try:
            act(rig, saves)
            finished = True
        except PowerCut:
            finished = False
        assert rig.storage.hazards == []
        yield sections(rig.switch_on())
        if finished:
            return


def playing(board, skew=1536):
    rig = Rig(skew=skew, board=board)
    saves = rig.switch_on()
    for name, data in OLD.items():
        saves.put(name, data)
    saves.commit()
    return rig, saves


def move(rig, saves):
    save(saves, "wars.match", NEW["wars.match"], milestone=True)


@pytest.mark.parametrize("skew", range(0, 4096, 512))
def test_on_battery_a_cut_loses_at_most_the_move_being_written(board, skew):
    loaded = list(cut_at_every_step(lambda: playing(board, skew), move))
    assert (loaded[0], loaded[-1]) == (OLD, NEW)
    assert len(loaded) > 34  # at least one sector and the NVM, each an erase and 16 pages
    assert all(found in (OLD, NEW) for found in loaded)


def test_with_a_pc_a_cut_in_the_nvm_falls_back_on_the_ring(board):
    def plugged_in():
        rig, saves = playing(board)
        rig.storage.pc = "attached"
        saves.watch()
        return rig, saves

    loaded = list(cut_at_every_step(plugged_in, move))
    assert (loaded[0], loaded[-1]) == (OLD, NEW)
    assert all(found in (OLD, NEW) for found in loaded)


def test_a_cut_while_a_pc_arrives_loses_nothing_even_if_it_takes_the_directory(board):
    files = []

    def arrive(rig, saves):
        rig.storage.pc = "attached"
        try:
            saves.watch()
        finally:
            files.append(rig.storage.save_file)

    assert all(found == OLD for found in cut_at_every_step(lambda: playing(board), arrive))
    assert None in files


def test_a_cut_while_boot_py_copies_the_nvm_loses_nothing(board):
    def ahead_in_nvm():
        rig, saves = playing(board)
        rig.storage.pc = "attached"
        move(rig, saves)
        rig.storage.power_on()
        rig.storage.power_on = lambda: None  # so that the cut stays armed through the boot
        return rig, saves

    def boot(rig, saves):
        try:
            rig.switch_on()
        finally:
            del rig.storage.power_on

    loaded = list(cut_at_every_step(ahead_in_nvm, boot))
    assert len(loaded) > 17
    assert all(found == NEW for found in loaded)


class Life:
    """One board through many cuts. It knows every record by its bytes, and trusts no checksum."""

    def __init__(self, board, seed):
        self.rng = random.Random(seed)
        self.rig = Rig(skew=512 * self.rng.randrange(8), board=board)
        self.storage = self.rig.storage
        self.history = {}  # by a record's bytes: when it was made, and its sections
        self.clock = itertools.count()
        self.saves = self.rig.switch_on()
        self.content = {}
        self.remember()

    def remember(self):
        record = bytes(self.saves.view[: self.saves.size])
        self.history[record] = (next(self.clock), dict(self.content))

    def play_until_cut(self):
        """Returns the last content that the game had promised to keep."""
        rng, promised = self.rng, dict(self.content)
        self.storage.power.fail_in(rng.randrange(50), rng.getrandbits(32))
        try:
            while True:
                if rng.random() < 0.15:
                    self.storage.pc = rng.choice(["unplugged", "unplugged", "attached", "asleep"])
                    self.saves.watch()
                    self.remember()
                name = rng.choice(["quest", "dice.match", "wars.match"])
                size = rng.choice([0, 9, 60, 700])
                self.content[name] = rng.choice([rng.randbytes(size), b"\xff" * size])
                self.content = {name: data for name, data in self.content.items() if data}
                save(self.saves, name, self.content.get(name, b""), rng.random() < 0.3)
                self.remember()
                promised = None if self.storage.usb_connected else dict(self.content)
        except PowerCut:
            self.remember()
        self.storage.cut_power()
        if self.storage.save_file is None:  # it went with the directory, and is installed again
            self.storage.save_file = blank_ring()
        return None if self.storage.usb_connected else promised

    def rot(self):
        """Flip bits in some of the records, and now and then in all."""
        rng = self.rng
        for slot in rng.sample(range(SLOTS + 1), rng.choice([1, 3, 8, SLOTS + 1])):
            offset, bits = rng.randrange(rng.choice([HEADER, 200])), rng.randrange(1, 256)
            if slot == SLOTS:
                self.storage.nvm.cells[offset] ^= bits
            else:
                self.storage.flash.flip(slot_start(slot) + offset, bits)

    def newest_survivor(self):
        flash = self.storage.flash
        places = [flash.stored(slot_start(slot), slot_start(slot) + 4096) for slot in range(SLOTS)]
        places.append(bytes(self.storage.nvm.cells))
        records = [place[: int.from_bytes(place[10:12], "little")] for place in places]
        survivors = [self.history[record] for record in records if record in self.history]
        return max(survivors, key=lambda survivor: survivor[0], default=(0, None))[1]


@pytest.mark.parametrize(("board", "lives"), [("pygamer", 200), ("picosystem", 60)])
def test_thousands_of_cuts_with_torn_and_flipped_bytes(board, lives):
    seen = Counter()
    for seed in range(lives):
        life = Life(board, seed)
        for _ in range(50):
            promised = life.play_until_cut()
            if life.rng.random() < 0.4:
                life.rot()
                promised = None
            latest, survivor = life.content, life.newest_survivor()
            life.saves = life.rig.switch_on()
            life.content = sections(life.saves)
            life.remember()
            assert life.content == (survivor or {}), seed
            if survivor is None:
                assert life.saves.notice == DAMAGED, seed
            elif survivor:
                assert life.saves.notice == "", seed
            if promised is not None:
                assert life.content in (promised, latest), seed
            seen["none" if survivor is None else "latest" if survivor == latest else "earlier"] += 1
        assert life.storage.hazards == []
    assert seen.total() == 50 * lives
    assert min(seen[outcome] for outcome in ("none", "latest", "earlier")) > lives // 2
