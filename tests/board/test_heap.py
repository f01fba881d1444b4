from random import Random

import pytest

from sim.bench.board import orders
from sim.driver import routes, tour
from sim.install.bytecode import compiled
from sim.install.tree import program_files
from sim.micro.flashed import CrashError, Firmware
from sim.micro.machine import KEYS, Machine
from sim.micro.standins import kinds
from sim.micro.trace import Trace
from tests.games.tables import GAMES


@pytest.mark.parametrize("parts", orders(3), ids=" ".join)
def test_everything_is_played_in_one_run_inside_the_budget(firmware, parts):
    with Machine(firmware) as machine:
        tour.tour(machine, parts)
    assert {"Player 6", "Player 4"} <= set(machine.trace.texts)
    assert {press.part for press in machine.presses} >= {*GAMES, "quest"}


def test_changing_games_leaves_nothing_behind(firmware):
    with Machine(firmware) as machine:
        in_use = []
        for game in GAMES * 12:
            routes.glance_at_game(machine, game)
            in_use.append(machine.presses[-1].in_use)
    # A stale word on the C stack can keep a few blocks. One lost at each change would make 1,600.
    assert in_use[-1] <= in_use[2 * len(GAMES) - 1] + 512


def test_a_lesson_leaves_nothing_in_memory_for_the_duel_that_follows(firmware):
    with Machine(firmware) as machine:
        tour.tour(machine, ["quest"])
    first, after_lesson = (press.in_use for press in machine.presses if press.purpose == "deal")
    assert after_lesson < first + 4096


def test_the_drive_has_the_installed_bytecode_but_for_its_first_byte(running):
    name = "lib/pocket/main.mpy"
    printed = running(f"print(open('{name}', 'rb').read().hex())").run()[1]
    assert bytes.fromhex(printed) == b"M" + program_files()[name].removeprefix(b"C")


FILL = """
blocks = None
for _ in range({}):
    blocks = (blocks, bytearray(1024 - 64))  # with its header and the tuple, 1 KB
"""


def test_a_program_gets_192_kb_less_the_20_held_back(running):
    running(FILL.format(166)).run()  # the collector's own tables take the last few
    with pytest.raises(CrashError, match="MemoryError"):
        running(FILL.format(172)).run()


def test_a_bitmap_takes_1_3_times_its_bytes(running):
    program = """
import gc
from displayio import Bitmap
gc.collect()
before = gc.mem_alloc()
bitmap = Bitmap(160, 128, 16)
print(gc.mem_alloc() - before)
"""
    assert 0 <= int(running(program).run()[1]) - 10240 * 1.3 <= 256


def test_an_error_that_the_game_catches_still_fails_the_run(micropython):
    broken = Firmware.flashed(compiled({"lib/pocket/home/records.py": b"1 / 0"}))
    with pytest.raises(CrashError, match="ZeroDivisionError"), Machine(broken) as machine:
        tour.tour(machine, ["console"])


def test_random_presses_stay_inside_the_budget(firmware):
    keys = Random(1).choices(range(len(KEYS)), weights=(3, 8, 1, 1, 2, 2, 2, 2), k=800)
    log = firmware.run(bytes(keys))[0]  # it raises if the game does
    assert Trace(log).kinds.count(kinds.KEY) == len(keys)


TYPED = """\
from __future__ import annotations
from micropython import const
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any
{}
TWO = const(2)
print(sorted(name for name in globals() if name[0] != "_"))
"""


@pytest.mark.parametrize(
    ("line", "kept"), [("", "['TWO']"), ("else: Any = 1", "['Any', 'TWO', 'TYPE_CHECKING'")]
)
def test_bytecode_has_no_typing_unless_the_module_needs_it(running, line, kept):
    module = compiled({"typed.py": TYPED.format(line).encode()})
    assert kept in running("import typed", **module).run()[1]
