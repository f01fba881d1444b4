import pytest

from pocket.core.rules import CAREFUL, MASTER, NOBODY
from sim.games.tricks.cards import NAMES, SUITS
from tests.games.staging import runner_of, staged, start, table_and_position, watched
from tests.games.tables import lines, random_deal
from tests.games.tricks.helpers import cards, position, seated, sweep, wars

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
    for frames in (8, 15):
        handheld.run(frames)
        assert handheld.shows("Earth! You take 11 Fame")


def test_the_last_seat_deals_and_then_turns_up_the_dominant_card(handheld):
    handheld.enter("wars")
    said = watched(handheld)
    handheld.deal()
    match = handheld.match
    dealer = match.by_seat(match.players)[3]
    assert ("You deal" if dealer.is_you else dealer.name + " deals") in said
    assert SUITS[match.game.dominant] + " is dominant!" in said
    assert handheld.probe.sounds.count("tick") == 12


def test_two_people_have_a_preset(handheld):
    handheld.enter("wars")
    handheld.take("Two people", "deal")
    assert handheld.shows("Pass to") and handheld.match.people() == [0, 1]


def test_three_are_called_by_their_names_however_long(boot):
    change = "match.totals = [0, 10, 110]; match.players[1].portrait = 23"
    handheld = staged(boot, "wars", {"players": 3, "target": 120}, [0, 1, 1], change=change)
    name = handheld.match.players[2].name
    assert "10 Ms Car. 110 " + name[:3] in " ".join(handheld.texts)


def test_play_goes_counterclockwise_with_the_partner_opposite(boot):
    table, seen = table_and_position(seated(boot, wars("", players=4)))
    me, right, partner, left = (table.held_by(seat) for seat in range(4))
    assert left[0] < partner[0] < right[0]
    assert partner[1] < left[1] == right[1] < me[1]
    assert [table.is_friend(seen, seat) for seat in range(4)] == [True, False, True, False]


@pytest.mark.parametrize("target", [0, 30, 120])
def test_the_set_is_shown_only_when_there_is_one(boot, target):
    handheld = seated(boot, wars("", players=3), totals=[7, 119, 21], target=target)
    assert ({f"Set to {target}", "7", "119", "21"} <= set(handheld.texts)) == bool(target)


def test_the_race_shows_the_deal_and_the_panel_the_set(boot):
    handheld = seated(boot, wars("F10 F1 F2 F3", "F10 F1 F2 F3", 4), totals=[26, 5, 26, 5])
    said = " ".join(handheld.texts)
    assert "Set to 60 26 Us 5 Them" in said and "Us 11" in said and "Them 0" in said


def finished(boot, lead, totals, **options):
    """At the result of a deal of teams that the person's side won, if `lead` is 1, or lost."""
    for seed in range(20):
        deal, moves = random_deal("wars", {"players": 4}, seed)
        record = wars(" ".join(NAMES[card] for card in deal), players=4)
        record["moves"] = [NAMES[move] for move in moves]
        if 0 < (position(record).scores()[0] - 60) * lead < 20:
            return seated(boot, record, totals=totals, **options)
    raise AssertionError("no such deal")


@pytest.mark.parametrize(("lead", "totals", "leader"), [(1, [0, 30] * 2, 1), (-1, [30, 0] * 2, 0)])
def test_the_result_has_a_row_a_team_and_crowns_the_leader_of_the_set(boot, lead, totals, leader):
    handheld = finished(boot, lead, totals)
    table, seen = table_and_position(handheld)
    assert leader not in seen.winners()
    rows = [
        text for text in handheld.texts if set(table.names) > set(text.split(", ")) and "," in text
    ]
    assert rows == [", ".join(table.names[side::2]) for side in (leader, 1 - leader)]
    image = handheld.image().convert("RGB")
    crowns = [image.crop((127, y, 138, y + 16)).getcolors() for y in (58, 81)]
    assert [len(colors) > 1 for colors in crowns] == [True, False]


def test_pressing_only_a_the_standings_crown_whoever_leads_the_set(handheld):
    handheld.enter("wars")
    for _ in range(300):
        handheld.press("A")
        if handheld.at_result:
            match, totals = handheld.match, handheld.match.standings()
            leader = totals.index(max(totals))
            top = handheld.texts[handheld.texts.index("Set") + 1]
            assert match.by_seat(match.players)[leader].name in top.split(", ")
            if leader not in match.game.winners():
                return
    pytest.fail("the side that was behind never won a deal")


def test_a_single_deals_result_says_nothing_of_a_set(boot):
    handheld = finished(boot, 1, None, target=0)
    assert handheld.shows("The most Fame wins the deal") and "Set" not in handheld.texts


def test_the_longest_arithmetic_fits_the_result(boot):
    match = sweep()
    record = wars(" ".join(NAMES[card] for card in match.deal))
    handheld = seated(boot, record | {"moves": [NAMES[move] for move in match.moves]}, target=120)
    assert handheld.shows("★120")
    assert handheld.shows("120 - 60 = 60 banked, towards 120")


@pytest.mark.parametrize("custom", [False, True])
def test_the_default_partner_is_a_careful_master_with_a_name(handheld, custom):
    if custom:
        handheld.start("wars")
    else:
        handheld.enter("wars")
        handheld.press("A")
    partner = handheld.match.players[2]
    assert (partner.name, partner.level, partner.style) == ("Ms Carry", MASTER, CAREFUL)
    assert "Ms Carry" in handheld.texts


def test_two_people_each_have_a_careful_partner(handheld):
    start(handheld, "wars", levels=[0, 0, 3, 3])
    assert [player.style for player in handheld.match.players[2:]] == [CAREFUL] * 2


def test_the_cups_partner_is_that_master_too():
    tables = [line[3].split(", ") for line in lines("wars/cup")]
    assert {seats[2] for seats in tables if len(seats) == 4} == {"Ms Carry=3"}


@pytest.mark.parametrize(("trick", "coup"), [("F10 F9", 0), ("F9 F10", 1), ("F10 F8", -1)])
def test_only_a_very_rich_trick_is_a_turning_point(boot, trick, coup):
    table, _ = table_and_position(seated(boot, wars(trick)))
    game = position(wars(trick, trick.split()[0]))
    before = game.seen(0)
    events = game.play(cards(trick)[1])
    assert table.coup(before, events, game.seen(0)) == coup


def test_the_sets_totals_name_the_people_who_share_the_handheld(boot):
    handheld = seated(boot, wars(TOP), [0, 0], target=60)
    handheld.press("A")
    assert handheld.texts.count("P1") == handheld.texts.count("P2") == 3
    assert not handheld.shows("You")


def test_the_final_table_counts_the_deal_in_the_sets_totals(boot):
    handheld = seated(boot, wars(TOP), [1, 1], totals=[61, 61], target=120)
    handheld.hint()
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


@pytest.mark.parametrize("shared", [True, False])
def test_a_shared_hand_is_listed_for_the_partner_alone(boot, shared):
    record = {"game": "wars", "options": {"open": shared}, "seed": 3, "moves": []}
    while (game := position(record)).stock:
        record["moves"].append(NAMES[game.legal()[0]])
    handheld = seated(boot, record, [0] * 4)
    handheld.press("A")
    listed = "|".join(f"{SUITS[card // 10]}|{card % 10 + 1}" for card in game.hands[game.turn - 2])
    assert (f"Partner|{listed}" in "|".join(handheld.texts)) == shared
    table = runner_of(handheld).table
    pictures = []
    for draw in (table.conceal, table.draw):
        draw(game.seen(NOBODY))
        table.screen.cursor()
        table.screen.show()
        pictures.append(handheld.image().crop((0, 75, 42, 118)).tobytes())
    assert pictures[0] == pictures[1]
