"""Achievements, stars and the tables that they unlock, by the buttons."""

from sim import fields
from tests.behaviour.duels import (
    MOST_MATCHES,
    close_result,
    finish_match,
    hurry,
    open_records,
    play_unaided,
    read_awards,
)

TITLES = [title for _, title, _ in fields.asset("duel/feats")]


def tables_on_offer(handheld):
    """From the title or the menu, to the menu, with the choice as it was."""
    handheld.open("Settings")
    handheld.go_to("Table")
    names = set()
    for _ in range(12):
        handheld.press("RIGHT")
        names |= {"Classic", "Tide", "Ember", "Starlight"} & set(handheld.texts)
    handheld.press("B")
    return names


def listed_as_earned(handheld):
    """From the title or the menu, to the menu."""
    open_records(handheld)
    handheld.press("A")
    earned = set()
    for _ in TITLES:
        texts = handheld.texts
        earned |= {title for title, note in zip(texts, texts[1:]) if note == "★"}
        handheld.press("DOWN")
    handheld.press("B B")
    return earned


def titles_in(awards):
    return [title for award in awards for title in TITLES if title in award]


def one_game(handheld, rival="Novice"):
    handheld.start("duel", {"Match": "One game", "Player 2": rival})


def test_each_is_announced_once_and_the_fifth_unlocks_a_table(handheld):
    hurry(handheld)
    awards = []
    while len(awards) < 5:
        assert tables_on_offer(handheld) == {"Classic"}
        one_game(handheld)
        for _ in range(MOST_MATCHES):
            play_unaided(handheld)
            if new := close_result(handheld):
                break
        assert new
        awards += new
        handheld.restart()
    assert "4 more for the Tide table" in awards[0] and "Tide" in awards[4]
    assert ["New table" in award for award in awards[:5]] == [False] * 4 + [True]
    assert sorted(titles_in(awards)) == sorted(listed_as_earned(handheld))
    assert tables_on_offer(handheld) == {"Classic", "Tide"}

    handheld.open("Continue")
    classic = handheld.image()
    handheld.pause("Save and leave")
    handheld.open("Settings")
    handheld.set("Table", "Tide")
    handheld.restart()
    handheld.open("Continue")
    assert handheld.shows("Select Hint") and handheld.image() != classic


def test_one_earned_just_before_a_power_cut_is_kept_and_announced_later(handheld):
    for _ in range(MOST_MATCHES):
        one_game(handheld)
        play_unaided(handheld)
        handheld.restart()
        if earned := listed_as_earned(handheld):
            break
    handheld.open("Duel")
    assert earned and set(titles_in(read_awards(handheld))) == earned


def test_an_aided_win_earns_no_star_and_an_unaided_one_does(handheld):
    def win(play):
        one_game(handheld, "Master")
        awards = []
        for _ in range(MOST_MATCHES):
            if finish_match(handheld, play):
                return awards + close_result(handheld, "B")
            awards += close_result(handheld)
        raise AssertionError("the master is never beaten")

    def stars():
        open_records(handheld)
        column = handheld.image().crop((36, 19, 48, 64)).tobytes()
        handheld.press("B")
        return column

    none = stars()
    assert win(type(handheld).play_out) == []
    assert stars() == none and not listed_as_earned(handheld)
    assert "Giant Killer" in titles_in(win(play_unaided))
    assert stars() != none


def test_two_people_earn_nothing(handheld):
    handheld.start("duel", {"Player 2": "Person", "Match": "One game"})
    for _ in range(4):
        while not handheld.at_result:
            handheld.press("A")
        handheld.press("A")
        assert not handheld.shows("Achievement!")
    handheld.restart()
    assert not listed_as_earned(handheld)


def test_a_first_hint_says_what_it_costs_and_is_given_only_when_asked_again(handheld):
    handheld.start("duel")
    handheld.press("SELECT")
    assert handheld.shows("no awards") and not handheld.match.is_aided()
    handheld.press("RIGHT SELECT")
    assert handheld.shows("no awards") and not handheld.match.is_aided()
    handheld.press("SELECT")
    assert handheld.match.hints == 1 and not handheld.shows("no awards")
