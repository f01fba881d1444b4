import pytest

from sim.simulator import masher
from sim.simulator.masher import Masher, mash

CONSOLE = "from pocket.main import power_on\nconsole = power_on()\n"


@pytest.mark.parametrize(("board", "seed"), [("pygamer", 1), ("pybadge", 2)])
def test_a_short_mashing_finds_no_fault(board, seed):
    result = mash(1000, seed, board)
    assert not result.faults
    assert len(result.screens) >= 8


def test_a_seed_fixes_the_run(capsys):
    reports = []
    for seed in ("3", "3", "4"):
        assert masher.main(["--presses", "60", "--seed", seed]) == 0
        reports.append(capsys.readouterr().out)
    assert reports[0] == reports[1] != reports[2]


@pytest.mark.parametrize(
    ("program", "fault"),
    [
        ("while True: console.key()", "dead end"),
        ("while True: 1 // console.key()", "ZeroDivisionError"),
        ("while True: console.screen.text(str(console.key()), 0, 0, 1)", "pixels and has 1"),
    ],
)
def test_it_finds_a_planted_fault(boot, program, fault):
    found = Masher(boot(program=CONSOLE + program), 0)
    found.run(30)
    assert any(fault in text for text in found.faults)
