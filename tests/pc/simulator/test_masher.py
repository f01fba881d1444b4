import pytest

from sim.cli import main
from sim.masher import Masher, mash
from tests.programs import with_console


@pytest.mark.parametrize(("board", "seed"), [("pygamer", 1), ("pybadge", 2), ("picosystem", 3)])
def test_a_short_mashing_finds_no_fault(board, seed):
    result = mash(600, seed, board)
    assert not result.faults
    assert len(result.screens) >= 8


def test_it_goes_on_from_each_screen_of_the_tour(monkeypatch):
    def route(handheld):
        handheld.open("Settings")
        handheld.mark("settings")
        handheld.take("Erase saves")
        handheld.choose("Only one game's")
        handheld.mark("games")

    monkeypatch.setattr("sim.driver.tour.all_parts", lambda: ["stairs"])
    monkeypatch.setattr("sim.driver.tour.routes", lambda part: {"erase": route})
    result = mash(400, 1)
    assert result.deeds["leave_the_tour"] == 2 and not result.faults and result.presses >= 400
    assert any("Ⓐ Erase" in screen for screen in result.screens)


def test_a_seed_fixes_the_run(capsys):
    reports = []
    for seed in ("3", "3", "4"):
        assert main(["mash", "--presses", "60", "--seed", seed]) == 0
        reports.append(capsys.readouterr().out)
    assert reports[0] == reports[1] != reports[2]


def test_it_can_list_what_it_never_reached(capsys):
    assert main(["mash", "--presses", "5", "--unreached"]) == 0
    report = capsys.readouterr().out
    assert "games/quest/" in report and " Screen.text" not in report


@pytest.mark.parametrize(
    ("program", "fault"),
    [
        ("while True: console.key()", "dead end"),
        ("while True: 1 // console.key()", "ZeroDivisionError"),
        ("while True: console.screen.text(str(console.key()), 0, 0, 1)", "pixels and has 1"),
    ],
)
def test_it_finds_a_planted_fault(boot, program, fault):
    found = Masher(boot(program=with_console(program)), 0)
    found.run(30)
    assert any(fault in text for text in found.faults)
