import struct
from types import SimpleNamespace

import pytest

from pocket.core.match import Player
from pocket.play.tally import Tally
from pocket.saves.record import Record


def count(saves, levels, winners, aided=False):
    players = [Player(level) for level in levels]
    match = SimpleNamespace(
        players=players, by_seat=list, winners=lambda: winners, is_aided=lambda: aided
    )
    tally = Tally(saves, "game")
    tally.count(match, levels.index(0))
    tally.save()
    return Tally(saves, "game")


@pytest.mark.parametrize(
    ("levels", "winners", "counted"),
    [
        ([0, 1], [0], "novice won"),
        ([3, 0], [0], "master lost"),
        ([0, 2], [0, 1], "adept drew"),
        ([0, 1, 3, 1], [0, 2], "novice won"),  # a master for a partner beats no master
        ([0, 1, 3], [1], "novice lost"),
    ],
)
def test_a_result_counts_at_the_level_of_the_other_side(levels, winners, counted):
    names = [f"{a} {b}" for a in ("novice", "adept", "master") for b in ("won", "lost", "drew")]
    assert count(Record(), levels, winners).counts == [int(name == counted) for name in names]


def test_an_aided_win_counts_but_earns_no_star_and_no_streak():
    saves = Record()
    tally = count(saves, [0, 2], [0], aided=True)
    assert (tally.counts[3], tally.has_star(2), tally.streak) == (1, False, 0)
    tally = count(saves, [0, 2], [0])
    assert [tally.has_star(level) for level in (1, 2, 3)] == [False, True, False]


def test_a_loss_ends_a_streak_and_a_draw_does_not():
    saves = Record()
    streaks = [count(saves, [0, 1], winners).streak for winners in ([0], [0, 1], [0], [1], [0])]
    assert (streaks, Tally(saves, "game").longest) == ([1, 1, 2, 0, 1], 2)


def test_the_stars_of_the_first_format_are_kept():
    saves = Record()
    saves.put("game.tally", struct.pack("<9H", 4, 0, 0, 0, 2, 0, 1, 0, 0))
    tally = count(saves, [0, 2], [1])
    assert [tally.has_star(level) for level in (1, 2, 3)] == [True, False, True]


def test_a_match_counts_once_even_if_the_power_is_cut_on_its_result(handheld):
    handheld.start("duel", {"Match": "One game"})
    handheld.play_out()
    handheld.restart()
    assert sum(Tally(handheld.probe.console.saves, "duel").counts) == 1
