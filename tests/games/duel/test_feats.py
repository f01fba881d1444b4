import pytest

from games.duel.feats import earned
from tests.games.duel.positions import ALL_UNLIKE, ONE_COLOUR, ONE_ELEMENT, match_of
from tests.games.tables import lines

TIE = "I4b I4g "  # a round that nobody wins

# Each achievement, a game that earns it for seat 0, and a near miss.
GAMES = {
    "set-in-three": (ALL_UNLIKE, TIE + ALL_UNLIKE),
    "set-of-an-element": (ONE_ELEMENT, ALL_UNLIKE),
    "set-of-a-colour": (ONE_COLOUR, ONE_ELEMENT),
    "set-in-undertow": ("E6b I3r W7g W1r~ I5r E8g", "E6b I1g~ W7g W4r I5r W2g"),
    "set-with-a-one": ("E2r I2b E3g I3r E1b~ I4g", "E1b~ I2b E3g W3b E2r I4g"),
    "set-from-behind": (
        "E4r W3b E5g W5b E6b W8b E7r W2g " + ONE_ELEMENT,
        "E4r W3b E5g W5b E6b W8b " + ONE_ELEMENT,
    ),
    "rally-upset": ("E5r+ W2g I4g I6g", "E5r+ W2g I6g I4g"),
    "won-tie-break": ("E2r I2b W2g I3r", "E2r I2b " + TIE),
}


def finished(moves, **options):
    return match_of(moves, rounds=len(moves.split()) // 2, **options)


def test_every_achievement_is_tested():
    listed = {line[0] for line in lines("duel/feats")}
    assert listed == {*GAMES, "clean-sweep", "master", "streak", "cup"}


@pytest.mark.parametrize("key", GAMES)
def test_it_is_earned_by_the_deed_and_only_by_its_doer(key):
    deed, near_miss = map(finished, GAMES[key])
    assert key in earned(deed, 0)
    assert key not in earned(deed, 1)
    assert key not in earned(near_miss, 0)


def test_one_card_can_complete_two_sets():
    match = finished("E3g I2b E4b I3r W4r E5g I5r W2g E2r I4g")
    assert {"set-of-an-element", "set-of-a-colour"} <= set(earned(match, 0))


def test_a_lower_card_is_no_upset_when_low_wins():
    assert "rally-upset" not in earned(finished("I4g I6g", reverse=1), 0)


@pytest.mark.parametrize(
    ("target", "totals", "swept"),
    [(2, [1, 0], True), (3, [2, 0], True), (2, [1, 1], False), (3, [1, 0], False),
     (1, [0, 0], False)],
)  # fmt: skip
def test_a_clean_sweep_is_a_whole_match_without_a_loss(target, totals, swept):
    match = finished(ALL_UNLIKE, target=target)
    match.totals, match.deals = totals, sum(totals)
    assert ("clean-sweep" in earned(match, 0)) == swept
