from random import Random

import pytest

from sim.micro import names, player, tour
from sim.micro.machine import BUDGET_KB, HELD_BACK_KB, KEYS, CrashError, Machine
from sim.micro.standins import kinds
from sim.micro.trace import Trace


def test_the_budget_is_the_boards():
    assert (BUDGET_KB, HELD_BACK_KB) == (176, 12)


def test_everything_is_played_in_one_run_inside_the_budget(firmware):
    with Machine(firmware) as machine:
        tour.tour(machine)
    played = {press.part for press in machine.presses}
    assert {"Player 6", "Player 4"} <= {text for _, text in machine.trace.texts}
    assert played >= {"masters", "elemental", "wars", "duel", "dice", "quest"}


def test_changing_games_leaves_nothing_behind(firmware):
    games = player.games(firmware)
    with Machine(firmware) as machine:
        player.pass_title(machine)
        in_use = []
        for change in range(200):
            tour.glance_at_game(machine, games[change % len(games)])
            if change in (4, 199):
                in_use.append(machine.heap_in_use())
    # A stale word on the C stack can keep a block or two. A block a change would make 6,240 bytes.
    assert in_use[1] <= in_use[0] + 64


def test_the_list_of_names_is_nearly_complete(micropython):
    """If not, run `python -m sim.micro.names`."""
    listed, wanted = set(names.LIST.read_text("utf-8").split()), names.wanted()
    assert len(listed ^ wanted) <= len(wanted) // 20


FILL = """
blocks = None
for _ in range({}):
    blocks = (blocks, bytearray(1024 - 64))  # with its header and the tuple, 1 KB
"""


def test_a_program_gets_the_budget_less_what_is_held_back(running):
    running(FILL.format(158)).run()  # the collector's own tables take the last few
    with pytest.raises(CrashError, match="MemoryError"):
        running(FILL.format(164)).run()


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


def test_an_error_that_the_game_catches_still_fails_the_run(running):
    broken = running("from pocket.main import main\nmain()", **{"lib/pocket/records.py": b"1 / 0"})
    with pytest.raises(CrashError, match="ZeroDivisionError"), Machine(broken) as machine:
        tour.tour(machine, ["console"])


def test_random_presses_stay_inside_the_budget(firmware):
    keys = Random(1).choices(range(len(KEYS)), weights=(3, 8, 1, 1, 2, 2, 2, 2), k=800)
    log = firmware.run(bytes(keys))[0]  # it raises if the game does
    trace = Trace()
    trace.read(log)
    assert trace.kinds.count(kinds.KEY) == len(keys)
