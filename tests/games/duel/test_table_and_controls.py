import pytest

from games.duel.rules import CARDS, KIND, KINDS
from sim.games.duel.notation import NAMES
from tests.games.duel.positions import deal_of, pile_of
from tests.games.staging import is_asked, runner_of, staged, watched

# You hold E6b W7g I5r E2r.
TOP = "E6b I3r W7g W4r I5r W2g E2r I2b"


def two_people(boot, top=TOP, moves=""):
    numbers = [NAMES.index(name) for name in moves.split()]
    handheld = staged(boot, "duel", {}, [0, 0], deal_of(top), numbers)
    handheld.press("A")  # the curtain
    return handheld


def test_the_cursor_wraps_and_says_what_each_card_beats(boot):
    handheld = two_people(boot)
    assert handheld.shows("Earth 6: beats Ice")
    handheld.press("RIGHT")
    assert handheld.shows("Water 7: beats Earth")
    handheld.press("LEFT LEFT LEFT")
    assert handheld.shows("Ice 5: beats Water")
    handheld.press("A")
    assert list(handheld.match.moves) == [NAMES.index("I5r")]


def test_it_shows_what_completes_a_set_and_then_the_set(boot):
    handheld = two_people(boot, moves="E6b I3r W7g W4r")
    assert handheld.shows("Need 1") and handheld.shows("Need 3")
    handheld.press("RIGHT RIGHT")
    assert handheld.shows("★ for a set!")
    said = watched(handheld)
    handheld.press("A A A")
    assert {"Show your cards!", "Ice beats Water", "A set!"} <= said
    assert handheld.shows("P1 wins!") and handheld.shows("three elements in three colours")


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("E4b E4r", "4 ties 4: nobody wins"),
        ("E5r+ W2g I4g I6g", "Both Ice: 4+3 beats 6"),
        ("E1b~ W2g W3b E2r", "Undertow: Earth beats Water"),
    ],
)
def test_b_shows_the_last_round_and_puts_it_away(boot, moves, reason):
    handheld = two_people(boot, moves, moves)
    table = handheld.image()
    handheld.press("B")
    assert handheld.shows(reason)
    handheld.press("A")
    assert handheld.image() == table
    assert len(handheld.match.moves) == len(moves.split())


@pytest.mark.parametrize(
    ("first", "second", "verdict"),
    [
        ("E2r E3g E4b", "", "one element in three colours"),
        ("", "E2r W4r I3r", "three elements in one colour"),
        ("E2r E3g", "I2b", "larger collection wins"),
        ("E2r", "I2b", "more Earth wins"),
        ("W2g", "I2b", "more Water wins"),
        ("W2g", "W3b", "every count is even"),
    ],
)
def test_the_result_says_why(boot, first, second, verdict):
    change = f"match.game.turn = -1; match.game.piles = {[pile_of(first), pile_of(second)]}"
    handheld = staged(boot, "duel", {}, [0, 1], deal_of(""), [0, 1], change=change)
    assert handheld.shows(verdict)


@pytest.mark.parametrize("levels", [[0, 3], [3, 0]])
def test_animations_leave_the_table_as_a_fresh_drawing_would(boot, levels):
    handheld = staged(boot, "duel", {}, levels, deal_of("E1b~ W1r~ E5r+ W5g+ I1g~ I5b+"))
    while handheld.match.game.turn >= 0:
        animated = handheld.image()
        handheld.press("START B")
        assert handheld.image() == animated
        handheld.press("A RIGHT")
        if not is_asked(handheld):
            break
    assert len(handheld.match.moves) >= 6


def test_the_lesson_goes_as_it_says(handheld):
    handheld.open("Duel")
    handheld.press("A A A A RIGHT A")
    assert handheld.shows("Play the Earth 6")
    said = watched(handheld)
    handheld.press_until("A", "Select Table")
    assert {"Both Water: 7 beats 4", "Rally: +3 Power for you", "Undertow: Ice beats Earth"} <= said
    assert handheld.shows("You win!")


def test_a_rally_shows_in_the_power_of_each_card_to_choose_from(boot):
    handheld = two_people(boot, "E5r+ W2g W8b I6g", "E5r+ W2g")
    assert handheld.shows("+3: beats")
    handheld.press("A A")
    assert handheld.shows(": beats") and not handheld.shows("+3: beats")


def test_every_line_about_a_card_fits(boot):
    """Each card after a Rally, with nothing collected, with its kind, and with two of a set."""
    handheld = two_people(boot, "E5r+ W2g", "E5r+ W2g")
    seen, said = runner_of(handheld).seen, set()
    for card in range(CARDS):
        kind = KIND[card]
        others = [(kind + 3) % KINDS, (kind + 6) % KINDS]
        for held in ([], [kind], others):
            seen.hands[0][:] = [card] * 4
            seen.piles[0][:] = [other in held for other in range(KINDS)]
            runner_of(handheld).controls.choose(seen, None).send(None)
            said.update(handheld.texts)
    assert {"Water 8+3: beats Earth ★ for a set!", "Water 1+3: beats Earth · Undertow"} <= said
    assert not handheld.misfits
