"""A cup, climbed by the buttons."""

from tests.behaviour.duels import (
    MOST_MATCHES,
    close_result,
    finish_match,
    hurry,
    open_records,
    read_awards,
)


def open_ladder(handheld):
    """Return the awards that were waiting to be announced."""
    handheld.open("Duel")
    awards = read_awards(handheld)
    if handheld.selected:
        handheld.choose("Skip it")
    handheld.take("The cup")
    return awards


def win_round(handheld, number, keys=""):
    """From the ladder to the result of a win. A loss must leave the ladder where it was."""
    for _ in range(MOST_MATCHES):
        handheld.press(keys)
        handheld.expect(f"Round {number}:")
        handheld.press("A")
        if finish_match(handheld):
            return
        assert not any("Champion!" in award for award in close_result(handheld))
    raise AssertionError(f"round {number} is never won")


def test_it_is_climbed_to_its_trophy_through_power_cuts(handheld):
    hurry(handheld)
    for number in range(1, 8):
        assert not any("Champion!" in award for award in open_ladder(handheld))
        win_round(handheld, number)
        handheld.restart()  # on the result, before it is closed
    open_records(handheld)
    assert handheld.shows("7 of 8")
    handheld.press("B")
    open_ladder(handheld)
    win_round(handheld, 8)
    for times in (1, 0):
        handheld.restart()
        assert sum("Champion! Duellist" in award for award in open_ladder(handheld)) == times
        assert handheld.shows("Duel Cup: won!")
    handheld.restart()
    open_records(handheld)
    assert handheld.shows("Champion!")


def test_later_rounds_are_locked_and_a_round_won_again_does_not_count_twice(handheld):
    open_ladder(handheld)
    win_round(handheld, 1, "RIGHT")
    close_result(handheld)
    handheld.expect("Round 2:")
    win_round(handheld, 1, "RIGHT")  # round the end
    close_result(handheld)
    assert handheld.shows("1 of 8")


def test_a_round_that_is_resumed_still_counts(handheld):
    open_ladder(handheld)
    for _ in range(MOST_MATCHES):
        handheld.press("A A")
        handheld.restart()
        handheld.open("Continue")
        assert handheld.shows("Yarrow")
        won = finish_match(handheld)
        close_result(handheld)
        if won:
            break
    assert handheld.shows("1 of 8")


def test_hints_run_out_and_a_power_cut_does_not_refill_them(handheld):
    open_ladder(handheld)
    handheld.press("A")
    for left in (2, 1):
        handheld.press("SELECT SELECT START")  # the same hint twice costs one
        assert handheld.shows(f"Hints left: {left}")
        handheld.press("B A")
    handheld.press("SELECT")
    assert not handheld.shows("No hints")
    handheld.restart()  # with the last hint seen, and its move not made
    handheld.open("Continue")
    assert handheld.prompts.endswith("No hints") and not handheld.shows("Select Hint")
    handheld.press("SELECT")
    assert handheld.shows("No hints are left")


def test_a_quick_match_has_no_limit_on_hints(handheld):
    handheld.start("duel")
    for _ in range(2):
        handheld.play_out()
        handheld.press("A")
    handheld.press("SELECT")
    assert not handheld.shows("No hints") and not handheld.shows("Select Hint")


def test_a_match_with_a_friend_leaves_the_cup_match_whole(handheld):
    open_ladder(handheld)
    handheld.press("A")
    handheld.play_move()
    played = handheld.match.deal, bytes(handheld.match.moves)
    handheld.pause("Save and leave")
    handheld.start("duel", {"Player 2": "Person"})
    handheld.pause("Save and leave")
    handheld.restart()
    handheld.open("Duel")
    assert handheld.shows("Continue the match")
    handheld.choose("Continue the cup")
    assert (handheld.match.deal, handheld.match.moves) == played


def test_pressing_only_a_never_replaces_a_saved_match(handheld):
    handheld.start("duel")
    deal = handheld.match.deal
    handheld.pause("Save and leave")
    handheld.enter("duel")
    handheld.press("A")
    assert handheld.shows("would replace your unfinished one")
    handheld.press("A")
    assert handheld.match.deal == deal and handheld.shows("Hint")
