import pytest

from games.dice.pools import move_of
from tests.games.dice.positions import replay
from tests.games.staging import filmed, staged, watched
from tests.games.tables import lines


def table(boot, *arguments, levels=(0, 1), **options):
    given = replay(*arguments, **options)
    return staged(boot, "dice", given.options, list(levels), given.deal, given.moves)


def test_the_odds_wait_behind_b_and_follow_the_die(boot):
    handheld = table(boot, "FE")
    assert handheld.shows("Rolls twice. Best against Air") and not handheld.shows("%")
    handheld.press("B")
    assert handheld.shows("Average 16.7. Chance to beat all 70% 78% 58% 56%")
    handheld.press("DOWN DOWN")
    assert handheld.shows("Best against Earth") and not handheld.shows("%")
    handheld.press("B")
    assert handheld.shows("Average 12.2. Chance to beat all 42% 33% 44% 67%")


def test_a_pool_is_built_a_die_at_a_time(boot):
    handheld = table(boot, "FE", [50, 50], [0] * 12)
    handheld.press("DOWN LEFT UP UP A")
    assert handheld.match.moves[0] == move_of((0, 2, 3))


def test_the_widest_odds_fit(boot):
    handheld = table(boot, "EE", [200, 0], knockout=False, target=300)
    handheld.press("B")
    assert handheld.texts.count("100%") == 4


def test_a_contest_is_narrated_and_can_be_looked_at_again(boot):
    handheld = table(boot, "FE", [24, 0], [2, 5, 0] + [0] * 9, "F", levels=(0, 0))
    said = watched(handheld)
    handheld.press("UP UP A")
    assert {"P1 hurled a fireball!", "P2 rode the wind.", "24 - 3 = 21 VP"} <= said
    assert {"Primaries roll again", "P1 earned a die,"} <= said
    handheld.press("A")
    picking = handheld.image()
    handheld.press("B B")
    assert handheld.shows("24 - 3 = 21 VP")
    handheld.press("B")
    assert handheld.image() == picking


def test_every_mix_has_two_deeds_that_fit_the_longest_name(boot):
    spells = lines("dice/spells")
    assert [int(line[0]) for line in spells] == [*range(1, 17), 32]
    font = table(boot, "FE").probe.console.screen.font
    deeds = [f"Miss Fenn {deed}" for line in spells for deed in line[2:4]]
    assert [deed for deed in deeds if len(font.wrap(deed, 154)) > 1] == []


def test_choosing_a_primary_and_a_target(boot):
    handheld = table(
        boot, None, None, [0] * 20, levels=(0, 1, 1), choose=True, players=3, order="loser"
    )
    said = watched(handheld)
    handheld.press("LEFT A RIGHT A")
    assert (handheld.match.game.primaries[0], handheld.match.game.defender) == (3, 2)
    assert {"You chose Earth.", f"You challenged {handheld.match.players[2].name}!"} <= said


@pytest.mark.parametrize(
    "options", [{}, {"players": 4, "order": 1, "choose": 1, "bets": 1, "blends": 1, "hp": 1}]
)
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
    for _ in range(40):
        if not handheld.at_result:
            handheld.follow_lesson()
    assert {"You will roll Fire twice", "24 - 3 = 21 VP", "Everyone earned a die,"} <= said
    assert {"44 rolled + 16 Blaze + 8 bet", "25 rolled + 10 Wall"} <= said
    assert handheld.shows("You win!") and handheld.shows("Reached 50 · 1 contest won")


def test_with_three_each_throw_bears_its_mages_name(boot):
    handheld = table(boot, "FFF", None, [0] * 20, "F F", levels=(1, 0, 1), players=3)
    handheld.press("B B")
    assert handheld.shows("The last contest")
    assert [handheld.texts.count(player.name) for player in handheld.match.players] == [2, 2, 1]


def test_onlookers_see_how_the_dice_fell_until_the_next_contest(boot):
    handheld = table(boot, "FEWA", None, [0] * 20, levels=(0, 1, 1, 1), players=4)
    said = watched(handheld)
    handheld.press("A")
    assert len(handheld.match.moves) == 7  # two contests among the others, and an attack on us
    between = handheld.match.players[2].name  # who has met only computers
    told = [line for line in said if between in line and line != between]
    assert told and all(" beat " in line for line in told)


@pytest.mark.parametrize(("blends", "hp", "rows"), [(0, 0, 0), (1, 0, 6), (0, 1, 2), (1, 1, 8)])
def test_only_the_bonuses_of_this_match_are_listed(boot, blends, hp, rows):
    handheld = table(boot, "FE", blends=bool(blends), hp=bool(hp))
    handheld.pause("What beats what")
    bands = [handheld.image().crop((50, y, 150, y + 9)) for y in range(38, 118, 10)]
    assert sum(len(band.getcolors()) > 2 for band in bands) == rows


def test_the_result_tells_how_it_ended_for_each(boot):
    handheld = table(boot, "WWW", [49, 0, 24], [0] * 3, players=3, levels=(0, 1, 1), moves="EE E")
    assert handheld.shows("Left standing · 1 contest won")
    handheld.press("DOWN")
    assert handheld.shows("Knocked out · no contests won")


def test_a_look_at_the_last_contest_keeps_the_pool_being_built(boot):
    handheld = table(boot, "FE", [50, 50], [0] * 40, "WWW WWW WWW", levels=(0, 0))
    handheld.press("DOWN LEFT UP UP B B")
    assert handheld.shows("The last contest")
    handheld.press("B A")
    assert handheld.match.moves[-1] == move_of((0, 2, 3))


def test_the_bet_lies_past_the_dice_and_moves_the_odds(boot):
    handheld = table(boot, "FE", [25, 25], [0] * 40, bets=True)
    handheld.press("B")
    plain = [text for text in handheld.texts if text.endswith("%")]
    handheld.press("LEFT UP UP")
    assert handheld.shows("+8 on your total, but a loss costs 30 more")
    handheld.press("B")
    assert handheld.shows("High bet") and handheld.shows("41.4")
    raised = [text for text in handheld.texts if text.endswith("%")]
    assert len(raised) == 4 and all(low < high for low, high in zip(plain, raised))
    handheld.press("A")
    assert handheld.match.game.picks[0] == ((b"\2\2", 2),)


def test_a_weapon_takes_every_die_and_gives_them_back(boot):
    handheld = table(boot, "FE", [25, 25], [0] * 40, hp=True)
    handheld.press("UP RIGHT DOWN DOWN B")
    assert handheld.shows("18.0")
    handheld.press("UP A")
    assert handheld.match.game.picks[0] == ((b"\1\3", 0),)


def test_a_fighter_has_only_weapons_and_a_mage_gets_odds_against_those(boot):
    handheld = table(boot, "SF", None, [0] * 40, hp=True, levels=(0, 0))
    said = watched(handheld)
    handheld.press("A DOWN DOWN DOWN A B")
    assert len([text for text in handheld.texts if text.endswith("%")]) == 2
    handheld.press("A")
    assert {"P1 swung a great axe!", "6 - 2 = 4 ♥"} <= said


def test_only_the_attacker_picks_behind_the_curtain(boot):
    handheld = table(boot, None, None, [0] * 40, levels=(0, 0), choose=True)
    handheld.press("A")
    assert not handheld.shows("Pass to")
    handheld.press("A")
    assert handheld.shows("Pass to P1")
    handheld.press("A A")
    assert handheld.shows("P2 defends")


def test_a_hint_names_the_habit_that_it_answers(boot):
    moves = "FF AA AA FF " * 2
    handheld = table(boot, "FA", [25, 25], [0] * 80, moves, blends=True, level=True)
    handheld.hint()
    assert handheld.shows("Mud, as they repeat")


def test_the_last_contest_shows_what_a_bet_added_to_the_dice(boot):
    handheld = table(boot, "FE", [25, 25], [0] * 40, bets=True)
    handheld.press("LEFT UP UP A B B")
    assert handheld.shows("The last contest") and "12 + 8" in handheld.texts


def test_nothing_tells_the_defender_what_the_attacker_picked(boot):
    films = []
    for keys in ("", "UP RIGHT RIGHT UP"):
        handheld = table(boot, "FE", [25, 25], [0] * 40, levels=(0, 0), bets=True, blends=True)
        handheld.press("A " + keys)
        films.append(filmed(handheld, "A"))
        assert handheld.shows("P2 defends")
    assert films[0] and films[0] == films[1]


@pytest.mark.parametrize(
    ("rows", "offered"),
    [
        ({"Level dice": "Off"}, {"Knock-out"}),
        ({"Level dice": "Off", "Hit points": "On"}, set()),
        ({"Level dice": "On", "Players": "3"}, {"Next attacker"}),
    ],
)
def test_the_set_up_offers_no_option_that_another_overrides(handheld, rows, offered):
    handheld.set_up("dice")
    for label, value in rows.items():
        handheld.set(label, value)
    said = watched(handheld)
    handheld.press("DOWN " * 16)
    assert said & {"Knock-out", "Next attacker"} == offered
