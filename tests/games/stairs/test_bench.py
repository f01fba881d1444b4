from sim.games.stairs import bench, bot


def test_the_report_has_its_figures():
    report = bench.measure(6)
    assert report["charms"] >= 30 and report["powers"] >= 16
    for name in ("building", "choosing_at_random"):
        low, high = report[f"interval_{name}"]
        assert 0 <= low <= report[f"win_rate_{name}"] <= high <= 1
    assert sum(row["offered"] for row in report["charm_choices"].values()) >= 18
    assert "Grade 5" in bench.describe(report)


def test_a_bots_run_is_the_same_each_time():
    first, second = (bot.climb("choosing_at_random", 3, 0) for _ in range(2))
    assert first.duels and (first.duels, first.run.pack()) == (second.duels, second.run.pack())
