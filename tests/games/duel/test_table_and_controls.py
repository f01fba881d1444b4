import pytest

from games.duel.rules import CARDS, KIND, KINDS
from pocket.core.rules import NOBODY
from sim.games.duel.art.sheets import small
from sim.games.duel.notation import NAMES
from tests.games.duel.positions import ONE_COLOUR, ONE_ELEMENT, deal_of, match_of, numbers
from tests.games.staging import filmed, is_asked, runner_of, staged, watched

# You hold E6b W7g I5r E2r.
TOP = "E6b I3r W7g W4r I5r W2g E2r I2b"


def two_people(boot, top=TOP, moves=""):
    handheld = staged(boot, "duel", {}, [0, 0], deal_of(top), numbers(moves))
    handheld.press("A")  # the curtain
    return handheld


def against_dot(boot, moves, change="", **options):
    change = "match.players[1].portrait = 4\n" + change
    return staged(boot, "duel", options, [0, 1], deal_of(moves), numbers(moves), change=change)


def shows_small(handheld, name, x, y):
    """Above the gold that marks a winner."""
    canvas, card = handheld.probe.console.screen.canvas, small(NAMES.index(name)).pixels
    return all(canvas[x + i, y + j] == card[j, i] for i in range(14) for j in range(16))


def test_the_deck_counts_down_and_the_discards_show_the_last_loser(boot):
    handheld = two_people(boot)
    assert "22" in handheld.texts
    handheld.press("A A")
    assert "21" in handheld.texts
    handheld.press("A A")
    assert "20" in handheld.texts and shows_small(handheld, "I3r", 80, 1)


@pytest.mark.parametrize(
    ("moves", "sound"), [("E6b I3r", "earth"), ("E6b W2g", "water"), ("I2b W8b", "ice")]
)
def test_each_element_finishes_in_its_own_way(boot, moves, sound):
    handheld = two_people(boot, moves)
    handheld.press("A A A")
    assert {"earth", "water", "ice"} & set(handheld.probe.sounds) == {sound}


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
    assert handheld.shows("1 to go!") and handheld.shows("No cards")
    handheld.press("RIGHT RIGHT")
    assert handheld.shows("★ for a set!")
    said = watched(handheld)
    handheld.press("A A RIGHT RIGHT A")
    assert {"Ice beats Water", "A set!"} <= said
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
    ("moves", "verdict"),
    [
        (ONE_ELEMENT, "A set for you: one element in three colours"),
        ("I2b E2r E3g W4r W2g I3r", "A set for Dot: three elements in one colour"),
        ("E2r I2b", "goes to you, for more cards"),
        ("W2g I3r I2b E2r I4g W3b I5r W4r", "more Earth wins it for Dot"),
        ("W2g E2r W3b I3r", "Water wins it for you"),
        ("W2g E2r E3g W3b", "the game is drawn"),
    ],
)
def test_the_result_says_why(boot, moves, verdict):
    assert against_dot(boot, moves, rounds=len(moves.split()) // 2).shows(verdict)


def test_the_result_gives_the_games_won_with_the_leader_first(boot):
    handheld = against_dot(boot, ONE_COLOUR, "match.totals, match.deals = [0, 2], 2", target=3)
    assert handheld.shows("Dot You Games  2 - 1")


def test_a_lamp_is_lit_for_each_game_won(boot):
    pictures = {
        against_dot(boot, "", f"match.totals = {totals}", target=3).image().tobytes()
        for totals in ([0, 0], [1, 0], [0, 1], [2, 0])
    }
    assert len(pictures) == 4


def test_a_special_that_is_left_out_looks_and_reads_plain(boot):
    tables = [
        staged(boot, "duel", {"specials": count}, [0, 1], deal_of("E1b~ E2r E5r+"))
        for count in range(3)
    ]
    assert [handheld.shows("Undertow") for handheld in tables] == [False, False, True]
    assert len({handheld.image().crop((0, 80, 120, 118)).tobytes() for handheld in tables}) == 3


def test_the_round_is_numbered_whatever_rules_are_upset(boot):
    handheld = staged(boot, "duel", {"reverse": 1}, [0, 1], deal_of("E1b~ E2r"))
    handheld.press("A")
    assert {"Round 2/11", "Undertow", "Low wins"} <= set(handheld.texts)


def test_the_cards_played_and_those_not_yet_seen(boot):
    handheld = against_dot(boot, "E5r+ W1r~ I7b E8g")
    handheld.pause("Cards played")
    assert handheld.shows("22 cards that you have not seen")
    assert shows_small(handheld, "E5r+", 19, 15) and shows_small(handheld, "E8g", 33, 35)
    assert shows_small(handheld, "I8r", 110, 100) and not shows_small(handheld, "I7b", 95, 100)
    handheld.press("B")
    assert handheld.shows("Paused")


@pytest.mark.parametrize(
    ("card", "other", "seat"), [("I5r", "E8g", 1), ("I5r", "W2g", NOBODY), ("I2b", "E8g", NOBODY)]
)
def test_stopping_a_set_is_a_coup(boot, card, other, seat):
    table = runner_of(against_dot(boot, "")).table
    game = match_of(f"E6b I3r W7g W4r {card}").game
    game.hands[1][0] = NAMES.index(other)
    before, events = game.seen(0), game.play(NAMES.index(other))
    assert table.coup(before, events, game.seen(0)) == seat


@pytest.mark.parametrize(("levels", "options"), [([0, 3], {}), ([3, 0], {"reverse": 1})])
def test_animations_leave_the_table_as_a_fresh_drawing_would(boot, levels, options):
    handheld = staged(boot, "duel", options, levels, deal_of("E1b~ W1r~ E5r+ W5g+ I1g~ I5b+"))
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
    said = watched(handheld)
    while not handheld.at_result:
        handheld.follow_lesson()
    assert {"Press Ⓑ again to put it away", "If it wins, you have a set"} <= said
    assert {"Both Water: 7 beats 4", "Undertow: the circle reverses!"} <= said
    assert "Undertow: Ice beats Earth" in said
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
            runner_of(handheld).cartridge.controls(runner_of(handheld).table).choose(
                seen, None
            ).send(None)
            said.update(handheld.texts)
    assert {"Water 8+3: beats Earth ★ for a set!", "Water 1+3: beats Earth · Undertow"} <= said
    assert not handheld.misfits


def test_nothing_tells_the_second_person_which_card_the_first_played(boot):
    """Not a frame of its slide, nor where the cursor was left."""
    films = []
    for keys in ("", "RIGHT RIGHT"):
        handheld = two_people(boot)
        handheld.press(keys)
        film = filmed(handheld, "A A")
        assert handheld.shows("Ice 3: beats Water")
        films.append(film[1:])  # the first picture is the first person's own
    assert len(films[0]) > 8 and films[0] == films[1]


def test_a_shared_pause_counts_both_hands_as_unseen(boot):
    handheld = two_people(boot, moves="E6b")
    handheld.pause("Cards played")
    assert handheld.shows("30 cards that")
