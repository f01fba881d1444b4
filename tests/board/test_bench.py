import json

from sim.bench import board, waiting
from sim.cli import main
from sim.micro import heap


def test_the_report_has_every_figure_and_marks_those_over_their_limit(micropython, monkeypatch):
    monkeypatch.setattr(board, "_THOUGHTS", 5)
    monkeypatch.setattr(board, "_RUNS", 1)
    monkeypatch.setattr(heap, "smallest_kb", lambda firmware, keys, least: 200)
    report = json.loads(json.dumps(board.measure(["duel"], profile=True)))
    keys = board.LIMITS.keys() - {"review_s"}  # which only Masters has
    assert set(report) == {*keys, "games"}
    assert all(report[key] > 0 for key in keys)
    assert report["think_s"] == report["games"]["duel"]["think_s"]
    assert report["switch_s"] > report["boot_s"] + 1.5
    assert report["continue_s"] > report["resume_s"]
    assert "192!" in board.describe(report)
    assert "drew 'Dealing" in report["games"]["duel"]["slowest"]["deal_s"][0]


def test_the_smallest_heap_is_above_any_that_fails_nearby(monkeypatch):
    monkeypatch.setattr(heap, "fits", lambda firmware, keys, kb: kb >= 170 and kb != 172)
    assert heap.smallest_kb(None, b"", 150) == 173


def test_an_unknown_part_is_refused_with_the_choices(capsys):
    assert main(["profile", "chess"]) == 2
    assert "masters" in capsys.readouterr().err


def test_the_footprint_lists_a_parts_modules_and_its_own_names(micropython, capsys):
    assert main(["footprint", "dice"]) == 0
    printed = capsys.readouterr().out
    assert "  games.dice.main " in printed and "'games/dice/main.mpy'" in printed
    assert "'games/duel/main.mpy'" not in printed and "'Console'" not in printed


def test_waiting_is_counted_for_a_match_a_deal_and_a_press(capsys):
    assert main(["bench", "waiting", "duel", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    found = report["duel"]
    assert found["waiting_s"] > found["deal_waiting_s"] > found["longest_wait_s"] > 0
    assert waiting.describe(report).split()[3:] == ["duel", *map(str, found.values())]
    assert main(["bench", "waiting", "chess"]) == 2
