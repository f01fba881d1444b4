from collections import Counter

import pytest

from games.duel.opponent import WON, favours, forecast, judge
from games.duel.rules import KIND
from pocket.core.rng import Random
from pocket.core.rules import ADEPT, BOLD, CAREFUL, MASTER, NOVICE, SLY, STEADY
from sim.catalog import best_move, finished
from sim.games.duel.notation import NAMES
from sim.games.duel.rivals import STYLES, habit, predicted
from tests.games.duel.positions import arranged, pile_of


def position(hand, mine="", theirs="", **options):
    seen = arranged("", **options).seen(0)
    seen.hands[0] = bytearray(map(NAMES.index, hand.split()))
    seen.piles = [pile_of(mine), pile_of(theirs)]
    return seen


def picks(seen, level):
    return Counter(NAMES[best_move("duel", seen, level, Random(seed))] for seed in range(40))


def only(name):
    return [int(other == name) for other in NAMES]


def test_the_novice_plays_anything():
    assert len(picks(position("E2r I5r W3b W8b", "E4b W2g"), NOVICE)) == 4


@pytest.mark.parametrize("level", [ADEPT, MASTER])
def test_better_players_go_for_a_set(level):
    seen = position("E6b I8r W4g E1b~", mine="E4b W2g")
    assert picks(seen, level).most_common(1)[0][0] == "I8r"


def test_the_master_blocks_a_set():
    # The other needs a red Ice, and only Earth is sure to beat it.
    assert picks(position("W3b W5b E4r W4g", theirs="E4b W2g"), MASTER)["E4r"] > 30


@pytest.mark.parametrize("level", [ADEPT, MASTER])
def test_better_players_know_when_low_wins(level):
    """In the last round, with nothing to keep a card for."""
    for reverse, best in enumerate(("W8b", "W2g")):
        seen = position("W2g W4r W5b W8b", rounds=1, reverse=reverse)
        assert picks(seen, level).most_common(1)[0][0] == best


@pytest.mark.parametrize("level", [NOVICE, ADEPT, MASTER])
@pytest.mark.parametrize("style", STYLES, ids=STYLES.get)
def test_a_style_shows_in_play(level, style):
    assert habit(level, style, style, games=20) > habit(level, STEADY, style, games=20) + 0.15


@pytest.mark.parametrize(
    ("style", "early", "late"),
    [(BOLD, "I6g", "I3r"), (CAREFUL, "I3r", "E5r+"), (SLY, "E5r+", "I6g E5r+ W5b")],
)
def test_what_each_style_favours(style, early, late):
    """Late in a game, both seats need a red Ice."""
    for piles, cards in (((), early), (("E4b W2g", "E6b W7g"), late)):
        seen = position("I6g I3r E5r+ W5b", *piles)
        assert [NAMES[card] for card in seen.legal() if favours(seen, card, style)] == cards.split()


def test_the_master_mixes():
    assert len(picks(position("E6b W6r I6g E2r"), MASTER)) >= 2


def test_a_set_either_way_is_judged_exactly():
    seen = position("I5r W3b E2r I2b", mine="E4b W2g", theirs="E3g W8b")
    assert finished(judge(seen, only("W4r")))[0] == WON
    assert finished(judge(seen, only("I8r")))[:2] == [-WON, -WON]


def test_the_last_round_is_judged_by_the_tie_breaks():
    seen = position("W8b I8r E2r W2g", mine="W3b", theirs="E4b I2b")
    seen.played = bytes(card for card in range(30) if card not in (17, 27, 0, 10, 12))[:20]
    seen.round.number = 11
    # Against W4r: W8b wins a card, but loses on Earth.
    assert finished(judge(seen, only("W4r")))[0] == -WON
    seen.piles[1] = pile_of("W5b I2b")
    assert finished(judge(seen, only("W4r")))[:2] == [WON, 0]


def test_the_forecast_expects_what_the_other_needs_over_what_it_has():
    chances = finished(forecast(position("E2r E3g W3b W8b", theirs="I2b I4g"), 8))[-1]
    by_kind = Counter()
    for card, chance in enumerate(chances):
        by_kind[KIND[card]] += chance
    assert by_kind[6] > max(by_kind[7], by_kind[8])


def test_the_counter_player_predicts_only_cards_that_it_cannot_see():
    seen = position("E2r E3g W3b W8b")
    counts = predicted(seen, Random(1))
    assert sum(counts) == 30
    assert not any(counts[card] for card in seen.legal())
