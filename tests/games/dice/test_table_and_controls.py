import pytest

from games.dice.rules import move_of
from tests.games.dice.positions import replay
from tests.games.staging import staged, table_and_position, watched
from tests.games.tables import lines


def table(boot, *arguments, levels=(0, 1), **options):
    given = replay(*arguments, **options)
    return staged(boot, "dice", given.options, list(levels), given.deal, given.moves)


def test_the_odds_follow_the_die(boot):
    handheld = table(boot, "FE")
    assert {"16.7", "70%", "78%", "58%", "56%"} <= set(handheld.texts)
    handheld.press("DOWN DOWN")
    assert {"12.2", "42%", "33%", "44%", "67%"} <= set(handheld.texts)


def test_a_pool_is_built_a_die_at_a_time(boot):
    handheld = table(boot, "FE", [50, 50], [0] * 12)
    handheld.press("DOWN LEFT UP UP A")
    assert handheld.match.moves[0] == move_of((0, 2, 3))


def test_the_widest_odds_fit(boot):
    handheld = table(boot, "EE", [200, 0], knockout=False, target=300)
    assert handheld.texts.count("100%") == 4


def test_a_contest_is_narrated_and_can_be_looked_at_again(boot):
    handheld = table(boot, "FE", [24, 0], [2, 5, 0] + [0] * 9, "F", levels=(0, 0))
    said = watched(handheld)
    handheld.press("A UP UP A")
    assert {"P1 hurled a roaring fireball!", "P2 rode away on the wind.", "24 - 3 = 21 VP"} <= said
    assert "P1 earned a die," in said
    handheld.press("A")
    picking = handheld.image()
    handheld.press("B")
    assert handheld.shows("24 - 3 = 21 VP")
    handheld.press("B")
    assert handheld.image() == picking


def test_every_mix_has_two_lines_that_fit_the_longest_name(boot):
    spells = lines("dice/spells")
    assert [int(line[0]) for line in spells] == list(range(1, 16))
    font = table(boot, "FE").probe.console.screen.font
    assert all(len(font.wrap("Master 4 " + text, 154)) <= 2 for line in spells for text in line[1:])


def test_choosing_a_primary_and_a_target(boot):
    handheld = table(
        boot, None, None, [0] * 20, levels=(0, 1, 1), choose=True, players=3, order="loser"
    )
    said = watched(handheld)
    handheld.press("LEFT A RIGHT A")
    assert (handheld.match.game.primaries[0], handheld.match.game.defender) == (3, 2)
    assert {"You chose Earth.", "You challenged Novice 3!"} <= said


@pytest.mark.parametrize("options", [{}, {"players": 4, "order": 1, "choose": 1, "target": 50}])
def test_animations_leave_the_arena_as_a_fresh_drawing_would(boot, options):
    levels = [0] + [2] * (options.get("players", 2) - 1)
    handheld = staged(boot, "dice", options, levels, b"")
    for _ in range(4):
        animated = handheld.image()
        handheld.press("START B")
        assert handheld.image() == animated
        handheld.play_move()


def test_the_lesson_goes_as_it_says(handheld):
    handheld.open("Dice")
    said = watched(handheld)
    handheld.press_until("A", "Select Table")
    assert {"You became a mage of Fire.", "24 - 3 = 21 VP", "You earned a die,"} <= said
    assert handheld.shows("You win!") and handheld.shows("a knock-out!")


def test_with_three_each_throw_bears_its_mages_name(boot):
    handheld = table(boot, "FFF", None, [0] * 20, "F F", levels=(1, 0, 1), players=3)
    handheld.press("B")
    assert handheld.shows("The last contest")
    assert [handheld.texts.count(name) for name in ("Novice 1", "You", "Novice 3")] == [2, 2, 1]


def test_the_result_counts_contests_in_plain_words(boot):
    dice, seen = table_and_position(table(boot, "FE"))
    seen.wins = [1, 0]
    assert dice.explain(seen, 0) == "You won 1 contest"
    seen.wins, seen.points = [2, 0], [50, 0]
    assert dice.explain(seen, 0) == "You won 2 contests"
    assert dice.explain(seen, 1) == "Novice won no contests · out"


def test_a_look_at_the_last_contest_keeps_the_pool_being_built(boot):
    handheld = table(boot, "FE", [50, 50], [0] * 40, "WWW WWW WWW", levels=(0, 0))
    handheld.press("A DOWN LEFT UP UP B")
    assert handheld.shows("The last contest")
    handheld.press("B A")
    assert handheld.match.moves[-1] == move_of((0, 2, 3))
