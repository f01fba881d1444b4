import pytest

from games.tricks.table import CARD
from tests.games.staging import runner_of, start, table_and_position
from tests.games.tricks.helpers import cards, seated, wars

TOP = "F7 F4 W2 F5 A9 F6 E4"


@pytest.mark.parametrize(("keys", "card"), [("A", "F7"), ("RIGHT A", "W2"), ("LEFT UP A", "A9")])
def test_the_cursor_picks_the_card(boot, keys, card):
    handheld = seated(boot, wars(TOP))
    handheld.press(keys)
    assert handheld.match.moves[:1] == cards(card)


def test_the_stock_count_follows_the_draws(boot):
    handheld = seated(boot, wars(TOP))
    assert "34" in handheld.texts
    handheld.press("A")
    assert "32" in handheld.texts


def test_a_finished_trick_rests_and_says_who_took_what(boot):
    handheld = seated(boot, wars("F10 E2 W2 F5 A9 F6 E4", "F10"), levels=[1, 0])
    handheld.tap("A")
    handheld.run(20)
    assert handheld.shows("Earth! You take 11 Fame")
    handheld.run(20)
    assert handheld.shows("Earth! You take 11 Fame")


def test_play_goes_counterclockwise_with_the_partner_opposite(boot):
    table, seen = table_and_position(seated(boot, wars("", players=4)))
    me, right, partner, left = (table.where(CARD, seat) for seat in range(4))
    assert left[0] < me[0] == partner[0] < right[0]
    assert partner[1] < me[1]
    assert [table.is_friend(seen, seat) for seat in range(4)] == [True, False, True, False]


@pytest.mark.parametrize("target", [0, 30, 120])
def test_the_set_is_shown_only_when_there_is_one(boot, target):
    handheld = seated(boot, wars("", players=3), totals=[7, 119, 21], target=target)
    assert ({f"Goal {target}", "7", "119", "21"} <= set(handheld.texts)) == bool(target)


def test_the_longest_arithmetic_fits_the_result(boot):
    table, seen = table_and_position(seated(boot, wars("")))
    seen.piles = [bytes(range(40)), b""]
    assert table.explain(seen, 0) == "4×11 + 4×10 + 4×4 + 4×3 + 4×2"
    assert table.screen.font.measure(table.explain(seen, 0)) <= 151
    assert table.explain(seen, 1) == "No Fame taken"
    assert table.verdict(seen).startswith("120 - 60 = 60 Fame is banked")


@pytest.mark.parametrize(
    ("levels", "names"),
    [
        ([0, 1, 1, 1], ["You", "Novice 2", "Partner", "Novice 4"]),
        ([0, 1, 2, 0], ["P1", "Novice 2", "Adept 3", "P4"]),
        ([0, 1, 1], ["You", "Novice 2", "Novice 3"]),
    ],
)
def test_only_a_lone_persons_partner_is_called_so(boot, levels, names):
    handheld = seated(boot, wars("", players=len(levels)), levels)
    assert runner_of(handheld).table.names == names


def test_the_sets_totals_name_the_people_who_share_the_handheld(boot):
    handheld = seated(boot, wars(TOP), [0, 0], target=60)
    handheld.press("A")
    assert handheld.texts.count("P1") == handheld.texts.count("P2") == 2
    assert not handheld.shows("You")


def test_the_final_table_counts_the_deal_in_the_sets_totals(boot):
    handheld = seated(boot, wars(TOP), [1, 1], totals=[61, 61], target=120)
    handheld.press("SELECT")
    totals = handheld.match.standings()
    assert max(totals) > 61 and {str(total) for total in totals} <= set(handheld.texts)
    assert not handheld.shows("You")


def test_partners_win_as_a_team(handheld):
    start(handheld, "wars", {"target": 0}, levels=[0, 1, 3, 1])
    while not handheld.shows("Your team wins!"):
        if handheld.at_result:
            assert handheld.match.people()[0] not in handheld.match.winners()
            handheld.press("A")
        handheld.play_out()
    assert len(handheld.match.winners()) == 2
