from types import SimpleNamespace

import pytest

from pocket.core.match import Player
from pocket.play import tally


class Saves(dict):
    put = dict.__setitem__

    def get(self, name):
        return super().get(name, b"")


@pytest.mark.parametrize(
    ("levels", "winners", "counted"),
    [
        ([0, 1], [0], "novice won"),
        ([3, 0], [0], "master lost"),
        ([0, 2], [0, 1], "adept drew"),
        ([0, 1, 3, 1], [0, 2], "novice won"),  # a master for a partner beats no master
        ([0, 1, 3], [1], "novice lost"),
        ([0, 0], [0], None),
        ([1, 2], [0], None),
    ],
)
def test_a_result_counts_at_the_level_of_the_other_side(levels, winners, counted):
    people = [seat for seat, level in enumerate(levels) if not level]
    match = SimpleNamespace(
        rules=SimpleNamespace(key="game"),
        players=[Player(level) for level in levels],
        by_seat=list,
        people=lambda: people,
        winners=lambda: winners,
    )
    saves = Saves()
    tally.count(saves, match)
    names = [f"{a} {b}" for a in ("novice", "adept", "master") for b in ("won", "lost", "drew")]
    assert tally.read(saves, "game") == [int(name == counted) for name in names]


def test_a_match_counts_once_even_if_the_power_is_cut_on_its_result(handheld):
    handheld.start("masters")
    handheld.play_out()
    won = int(handheld.match.people() == handheld.match.winners())
    handheld.restart()
    handheld.open("Records")
    assert handheld.shows(f"Won {won} of 1")
