import json

from sim.bench import board


def test_the_report_has_every_figure_and_marks_those_over_their_limit(micropython, monkeypatch):
    monkeypatch.setattr(board, "_THOUGHTS", 5)
    monkeypatch.setattr(board, "_RUNS", 1)
    monkeypatch.setattr(board, "smallest_heap_kb", lambda firmware, keys: 200)
    report = json.loads(json.dumps(board.measure(["duel"])))
    assert set(report) == {*board.LIMITS, "games"}
    assert all(report[key] > 0 for key in board.LIMITS)
    assert report["think_s"] == report["games"]["duel"]["think_s"]
    assert "176!" in board.describe(report)


def test_the_smallest_heap_is_above_any_that_fails_nearby(monkeypatch):
    monkeypatch.setattr(board, "_fits", lambda firmware, keys, kb: kb >= 170 and kb != 172)
    assert board.smallest_heap_kb(None, b"") == 173
