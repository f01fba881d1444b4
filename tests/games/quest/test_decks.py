"""A duel's limit or suggestion never changes for good a deck that the player built."""

import pytest

from games.quest.campaign import begin
from games.quest.cards import stars
from games.quest.outcome import Outcome
from games.quest.world import Rival
from tests.games.quest.journey import (
    concede,
    from_menu,
    quest_at,
    read_on,
    resume,
    saved,
    switch_off_and_on,
)

EVENS, DAVY, SLUICE = 11, 21, 30  # a limit of 6 stars; Reverse; neither
BUILT = [0, 79, 16, 49, 17]  # eight stars, and neither the strongest nor the lowest


def at_terms(handheld, rival):
    quest = quest_at(SLUICE)
    quest.rival, quest.decks[0] = rival, BUILT[:]
    resume(handheld, quest)
    read_on(handheld, "terms")


def dealt(handheld):
    return [card[5] for card in handheld.match.game.cards[:5]]


def win(handheld):
    """Whatever the duel's cards would have done."""
    quest = saved(handheld)
    resume(handheld, quest, 5, quest_match=b"")
    read_on(handheld, "region")


@pytest.mark.parametrize("in_builder", [False, True])
@pytest.mark.parametrize("rival", [EVENS, DAVY, SLUICE])
def test_select_deals_its_suggestion_and_the_next_rival_meets_the_built_deck(
    handheld, rival, in_builder
):
    at_terms(handheld, rival)
    suggested = saved(handheld).suggest(Rival(rival))
    assert handheld.shows("Select Lowest" if rival == DAVY else "Select Strongest")
    if in_builder:
        from_menu(handheld, "Deck")
    handheld.press("SELECT A B" if in_builder else "SELECT")
    assert handheld.shows("Select Own deck")
    handheld.press("A")
    switch_off_and_on(handheld)
    assert dealt(handheld) == suggested != BUILT
    assert (sorted(suggested) == sorted(begin(0).deck)) == (rival != SLUICE)
    win(handheld)
    assert saved(handheld).deck == BUILT


@pytest.mark.parametrize("keys", ["SELECT", "B RIGHT A B B LEFT", "START A UP UP RIGHT B"])
def test_the_own_deck_comes_back_by_select_by_another_rival_or_in_the_builder(handheld, keys):
    at_terms(handheld, DAVY)
    handheld.press("SELECT " + keys)
    read_on(handheld, "terms")
    handheld.press("A")
    assert dealt(handheld) == BUILT


@pytest.mark.parametrize("how", ["Mend it for me", "I will mend it"])
def test_mending_for_a_bosss_limit_lasts_for_that_boss(handheld, how):
    at_terms(handheld, EVENS)
    handheld.press("A")
    handheld.choose(how)
    if how == "I will mend it":
        assert handheld.shows("For now")
        handheld.press("RIGHT A DOWN A B")  # a card of one star for the one of four
    handheld.press("A")
    assert stars(*dealt(handheld)) <= 6
    win(handheld)
    assert saved(handheld).deck == BUILT


def test_a_loss_takes_from_the_cards_that_were_played(handheld):
    at_terms(handheld, DAVY)
    handheld.press("SELECT A")
    concede(handheld)
    quest = saved(handheld)
    assert quest.held == {DAVY: bytes([18])} and not quest.stand_in and quest.deck == BUILT


def test_the_strongest_deck_still_follows_a_prize_that_another_deck_won():
    quest, rival = quest_at(DAVY, cards=[]), Rival(DAVY)
    quest.stand_in = quest.suggest(rival)
    quest.settle(rival, Outcome(5, False, 0), [24])
    assert quest.deck == quest.best_deck(quest.limit()) and 24 in quest.deck


def test_a_built_deck_that_is_the_strongest_for_a_boss_is_left_alone():
    quest, rival = quest_at(EVENS), Rival(EVENS)
    deck = quest.deck[:]
    quest.settle(rival, Outcome(5, False, 0), [35])
    assert quest.deck == deck != quest.best_deck(quest.limit())


def test_the_builder_replaces_a_deck_only_when_told_to(handheld):
    at_terms(handheld, SLUICE)
    from_menu(handheld, "Deck")
    handheld.press("SELECT B")
    assert saved(handheld).deck == BUILT and handheld.shows("Deck 1")
    handheld.press("SELECT")
    handheld.choose("In place of deck 1")
    quest = saved(handheld)
    assert quest.decks[0] == quest.best_deck(quest.limit()) and not quest.stand_in
