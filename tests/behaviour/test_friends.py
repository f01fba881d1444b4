"""Seats chosen by name, and the score between friends."""

import pytest

from pocket.core.match import Match, Player
from pocket.core.rules import NOBODY, PERSON
from pocket.play import pairs
from pocket.saves.record import Record
from sim import catalog
from tests.games.tables import GAMES


def name_people(handheld, letters):
    handheld.open("Settings")
    handheld.take("Names")
    for place in range(letters):
        handheld.press("A" + " RIGHT" * place + " A START RIGHT")
    handheld.press("B B")


def seat(handheld, row, name):
    handheld.go_to(row)
    handheld.press("A")
    for step in range(60):
        if name in handheld.texts:
            break
        handheld.press("DOWN" if step % 8 == 7 else "RIGHT")
    handheld.press("A")


def names(handheld):
    return [player.name for player in handheld.match.players]


def test_a_friend_and_a_character_take_the_seats_chosen_and_keep_them(handheld):
    name_people(handheld, 3)
    handheld.set_up("duel")
    seat(handheld, "Player 1", "C")
    seat(handheld, "Player 2", "Goose")
    handheld.deal("START")
    assert names(handheld) == ["C", "Goose"] and handheld.match.players[1].level == 3
    handheld.restart()
    handheld.open("Continue")
    assert names(handheld) == ["C", "Goose"]
    handheld.pause("Save and leave")
    handheld.start("duel")
    assert names(handheld) == ["C", "Goose"]


def test_nobody_has_two_seats(handheld):
    name_people(handheld, 1)
    handheld.set_up("duel")
    seat(handheld, "Player 2", "A")
    handheld.go_to("Player 1")
    handheld.press("A")
    assert handheld.shows("P2") and "A" not in handheld.texts
    handheld.press("B")
    handheld.deal("START")
    assert names(handheld) == ["P2", "A"]


def test_two_of_three_friends_are_asked_for_and_their_match_is_in_the_records(handheld):
    name_people(handheld, 3)
    handheld.enter("duel")
    handheld.take("Two people")
    handheld.press("RIGHT A RIGHT A")
    assert names(handheld) == ["B", "C"]
    while not handheld.match.is_over():
        handheld.play_out()
        if not handheld.match.is_over():
            handheld.press("A")
    (winner,) = map(handheld.match.number, handheld.match.winners())
    handheld.restart()
    handheld.open("Records")
    handheld.press("LEFT")
    assert handheld.shows("B and C") and handheld.shows("0 to 1" if winner else "1 to 0")


@pytest.mark.parametrize("name", GAMES)
def test_each_game_counts_a_win_for_the_winner_over_the_other_sides(name):
    rules, saves = catalog.rules(name).Game, Record()
    count = rules.defaults.get("players", 2)
    match = Match(rules, {}, [Player(PERSON, person=5 - n) for n in range(count)], first=1)
    match.start()
    while not match.is_over() or len(match.winners()) == count:
        if match.game.turn == NOBODY:
            match.next_deal()
        match.play(match.game.legal()[0])
    pairs.count(saves, match)
    people = [player.person for player in match.by_seat(match.players)]
    for winner in match.winners():
        for seat, other in enumerate(people):
            if seat != winner:
                wins = pairs.wins(pairs.read(saves, name), people[winner], other)
                assert wins == (seat not in match.winners())
                assert not pairs.wins(pairs.read(saves, name), other, people[winner])
