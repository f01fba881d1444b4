import re

import pytest

from games.elemental.rules import NAMED, TURNED
from pocket.core.rules import HIDDEN
from tests.games.staging import runner_of, staged, table_and_position
from tests.games.tricks.helpers import cards, elemental, position, random_matches, seated

# Sorted, in two rows: F2 F9 W3 A1 A2 E1 E2, then E3 L1 L2 L3 D2 D3 PFW ARCH.
MINE = "F1 F2 F9 W3 A1 A2 E1 E2 E3 L1 L2 L3 D2 D3 PFW ARCH"
HANDS = (MINE, "D4 F5 A9", "D5 W6 A3", "D6 F7 A4")
LAID = "F1 D4 D5 D6 "
FOLLOWING = LAID + "A1 A9 A3 A4 F5 W6 F7"


def made(handheld, keys):
    count = len(handheld.match.moves)
    handheld.press(keys)
    return handheld.match.moves[count]


def test_choosing_an_affinity_says_what_it_is_worth(boot):
    handheld = seated(boot, elemental(HANDS))
    assert handheld.shows("Affinity: Fire +1, Water -1")
    handheld.press("LEFT")  # past the specials, which cannot be laid down
    assert handheld.shows("Affinity: you always score 0")
    handheld.press("LEFT LEFT")
    assert handheld.shows("Affinity: Life +2, Death -2")
    assert made(handheld, "A") == cards("L3")[0]


@pytest.mark.parametrize(
    ("keys", "move"),
    [
        ("RIGHT A", *cards("F9")),
        ("DOWN A", *cards("E3")),
        ("DOWN RIGHT RIGHT UP A", *cards("W3")),
        ("LEFT UP A", *cards("E2")),
        ("LEFT LEFT A A", TURNED),
        ("LEFT LEFT A RIGHT A", TURNED + 1),
        ("LEFT LEFT A B LEFT A", *cards("D3")),
        ("LEFT A A", NAMED + cards("F10")[0]),
        ("LEFT A LEFT DOWN DOWN A", NAMED + cards("D8")[0]),
        ("LEFT A RIGHT UP A", NAMED + cards("W1")[0]),
    ],
)
def test_leading_by_buttons(boot, keys, move):
    assert made(seated(boot, elemental(HANDS, LAID)), keys) == move


def test_only_points_have_a_sign(boot):
    texts = seated(boot, elemental(HANDS, FOLLOWING)).texts
    assert {text for text in texts if "+" in text or "-" in text} == {"+1 to you"}


def test_cards_that_cannot_follow_are_dimmed_and_skipped(boot):
    handheld = seated(boot, elemental(HANDS, FOLLOWING))
    (table, seen), image = table_and_position(handheld), handheld.image().convert("L")
    corners = [table.in_hand(seen, index) for index in range(14)]
    lit = [image.crop((x + 6, y, x + 10, y + 21)).getextrema()[1] > 200 for x, y in corners]
    assert lit == [True] * 3 + [False] * 9 + [True] * 2
    for keys in ("RIGHT RIGHT RIGHT A RIGHT", "B UP DOWN A"):
        handheld.press(keys)
        assert handheld.shows("Water will be ▲ up, Fire ▼ down")


def test_the_arch_shows_the_value_that_it_would_have(boot):
    handheld = seated(boot, elemental(HANDS, FOLLOWING))
    handheld.press("LEFT A RIGHT")
    assert handheld.shows("The Arch is Water 10, ▼ down")


@pytest.mark.parametrize("keys", ["SELECT", "START B"])
def test_a_declaration_is_dropped_by_a_hint_or_a_pause(boot, keys):
    handheld = seated(boot, elemental(HANDS, LAID))
    handheld.press("LEFT A " + keys)
    assert not handheld.shows("The Arch is")
    handheld.press("LEFT")
    assert handheld.shows("Select Hint")


def test_every_card_of_a_hand_of_21_shows_its_number_and_suit(boot):
    table, seen = table_and_position(seated(boot, elemental(("", "", ""))))
    corners = [table.in_hand(seen, index) for index in range(21)]
    assert all(0 < x < 160 - 16 and y + 21 <= 118 for x, y in corners)
    assert all(b[0] - a[0] >= 14 or b[1] - a[1] >= 21 for a, b in zip(corners, corners[1:]))


def test_an_extended_game_shows_the_running_total(boot):
    handheld = seated(boot, elemental(HANDS, LAID), totals=[12, -3, 104, -25], deals=10)
    assert {"13 pts", "-3 pts", "104", "-25"} <= set(handheld.texts)


def test_the_result_adds_up_each_seats_score(boot):
    match = next(random_matches("elemental", {"players": 6, "deals": 10}, 1))
    change = "match.totals = [-120, 130, 0, 5, 6, 7]"
    handheld = staged(boot, "elemental", match.options, [0] * 6, match.deal, match.moves, 0, change)
    names, sums = runner_of(handheld).table.names, {}
    assert set(map(str, handheld.match.standings())) <= set(handheld.texts)
    for _ in names:
        handheld.press("DOWN")
        name, slip = re.findall(r"\|([^|]+) took\|(.*)", "|" + "|".join(handheld.texts))[-1]
        sums[name] = sum(map(int, re.findall(r"\d [A-Z]\w+\|([-+]?\d+)", slip)))
        assert int(slip.split("This deal: ")[1]) == sums[name]
    assert sums == dict(zip(names, match.game.scores()))


def test_a_draft_skips_the_suits_that_are_taken(boot):
    record = elemental(("F5", "W6", "A3", MINE), "F5 W6 A3", draft=True)
    assert made(seated(boot, record, [1, 1, 1, 0]), "A") == cards("E1")[0]


@pytest.mark.parametrize(("choice", "hidden"), [("Open", 0), ("Closed", 3), ("Drafted", 0)])
def test_the_affinities_are_as_their_row_says(handheld, choice, hidden):
    handheld.start("elemental", {"Affinities": choice})
    while handheld.match.game.choosing():
        handheld.play_move()
    assert handheld.match.game.seen(0).affinities.count(HIDDEN) == hidden
    assert handheld.match.options["draft"] == (choice == "Drafted")


def test_the_default_is_a_draft_of_one_deal_each(handheld):
    handheld.enter("elemental")
    handheld.press("A")
    assert handheld.match.options == {"players": 4, "closed": 0, "draft": 1, "mercy": 1, "deals": 0}


@pytest.mark.parametrize(
    ("trick", "coup"), [("L2 L9 L3 L4", 1), ("D2 D9 D3 D4", 0), ("D9 D2 D3 D4", -1)]
)
def test_a_rich_trick_or_a_costly_one_passed_on_is_a_turning_point(boot, trick, coup):
    hands = [f"A{seat + 1} {card}" for seat, card in enumerate(trick.split())]
    table, _ = table_and_position(seated(boot, elemental(hands)))
    game = position(elemental(hands, "A1 A2 A3 A4 " + trick[:-3]))
    before = game.seen(0)
    events = game.play(cards(trick)[-1])
    assert table.coup(before, events, game.seen(0)) == coup


def test_the_cursor_does_not_tell_the_next_person_which_affinity_was_laid(boot):
    pictures = []
    for keys in ("A A A", "A LEFT A A"):  # a Fire or a Death, between two curtains
        handheld = seated(boot, elemental(HANDS, closed=True), [0] * 4)
        handheld.press(keys)
        assert runner_of(handheld).seen.viewer == 1
        pictures.append(handheld.image().tobytes())
        handheld.power_off()
    assert pictures[0] == pictures[1]
