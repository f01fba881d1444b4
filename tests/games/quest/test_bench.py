"""The benchmark's bot finishes the Quest through the real rules, and the report is whole."""

import json

from sim.games.quest import bench as quest


def test_a_short_benchmark_reports_every_figure():
    report = json.loads(json.dumps(quest.measure(runs=1, trials=2)))
    keys = ("heroes_finished", "regions", "rivals", "cards", "cards_obtainable", "spells")
    assert [report[key] for key in keys] == [3, 16, 48, 80, 80, 8]
    assert report["duels"] >= 48 and len(report["win_rate_by_region"]) == 16
    assert report["most_tries"] >= 1 and 0 <= report["greed_win_rate"] <= 1
    assert all(0 < report[f"win_rate_going_{seat}"] < 1 for seat in ("first", "second"))
    assert len(report["rematch_win_rate"]) == 48
    assert report["hardest_rematch"] in report["rematch_win_rate"]
    assert abs(sum(report["duels_by_region"].values()) - report["duels"]) < 1
    assert len(report["spell_trials"]) == 8 and 0 <= report["no_spell_win_rate"] <= 1
    for key in ("late_duels", "late_duels_without_reverse"):
        assert report[key].keys() >= {"highest_totals", "fitted_deck", "fitted", "points"}
    assert "Ebb Light" in quest.describe(report)
