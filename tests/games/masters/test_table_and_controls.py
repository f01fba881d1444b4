import pytest

from sim.games.masters.notation import NOTATION, SPELLS
from tests.games.masters.positions import deal_of, owners, position
from tests.games.staging import staged, watched

BLUE, RED = "2121 5645 1111 3143 A711", "7987 4986 7778 6877 7768"
BEFORE_SUM = "0@8 0@1 1@7 1@3 2@6 2@2"


@pytest.fixture
def table(boot):
    def stage(moves="", spells=("", ""), levels=(0, 0), first=0, **options):
        game, numbers = position(BLUE, RED, spells=spells, **options), []
        for text in moves.split():
            numbers.append(NOTATION.read_move(game, text))
            game.play(numbers[-1])
        deal = deal_of(BLUE, RED, spells=spells)
        return staged(boot, "masters", options, levels, deal, numbers, first)

    return stage


def texts_during(handheld, keys):
    texts = watched(handheld)
    handheld.press(keys)
    handheld.on_refresh = lambda: None
    return texts


def assert_as_if_drawn_afresh(handheld):
    before = handheld.image().tobytes()
    handheld.press("START B")
    assert handheld.image().tobytes() == before


def test_the_preview_says_what_would_flip_and_b_takes_it_back(table):
    handheld = table(BEFORE_SUM, combo=1)
    before = handheld.image().tobytes()
    handheld.press("A UP LEFT")
    assert handheld.shows("Combo! Flips 3")
    handheld.press("B")
    assert handheld.image().tobytes() == before and len(handheld.match.moves) == 6


def test_a_taken_cell_is_refused(table):
    handheld = table(BEFORE_SUM)
    handheld.press("A UP A")
    assert handheld.shows("This cell is taken") and handheld.probe.sounds[-1] == "refuse"
    assert len(handheld.match.moves) == 6


def test_sum_and_combo_show_their_numbers(table):
    handheld = table(BEFORE_SUM, combo=1)
    assert {"1+7=8   4+4=8", "9>8"} <= texts_during(handheld, "A UP LEFT A")
    assert owners(handheld.match.game)[:4] == "0000"
    assert_as_if_drawn_afresh(handheld)


def test_four_sums_at_once_fit_their_line(boot):
    deal = deal_of("AAAA " * 5, "AAAA " * 5)
    moves = [1, 3, 9 + 5, 9 + 7]  # a card on each side of the centre
    handheld = staged(boot, "masters", {"same": 0}, [0, 0], deal, moves)
    assert " ".join(["A+A=20"] * 4) in texts_during(handheld, "A A")


def test_wall_shows_its_numbers(table):
    handheld = table("0@8 0@1", wall=1)
    assert "A=wall   7=7" in texts_during(handheld, "UP A UP LEFT A")


@pytest.mark.parametrize(
    ("options", "text"),
    [
        ({}, "Same · Sum"),
        ({"wall": 1, "combo": 1}, "Same Wall Sum Combo"),
        ({"same": 0, "sum": 0, "wall": 1, "combo": 1}, "Higher number wins"),
    ],
)
def test_the_rules_in_force_are_named(table, options, text):
    assert text in table(**options).texts


@pytest.mark.parametrize("spell", SPELLS)
def test_every_spell_is_explained_and_cast_by_buttons(table, spell):
    handheld = table("0@8 0@1", spells=(spell, spell))
    before = handheld.image().tobytes()
    handheld.press("RIGHT")
    assert handheld.shows(spell.title()) and handheld.shows("Yours")
    handheld.press("RIGHT A")
    assert handheld.shows("The rival's") and handheld.probe.sounds[-1] == "refuse"
    handheld.press("B")
    assert handheld.image().tobytes() == before
    handheld.press("RIGHT A" if spell in ("gaze", "topsy") else "RIGHT A A")
    assert (handheld.match.moves[-1] - 45) // 9 == SPELLS.index(spell)
    assert_as_if_drawn_afresh(handheld)
    handheld.play_move()
    assert f"{spell.title()}" in texts_during(handheld, "RIGHT")


def test_a_spell_that_is_only_aimed_leaves_no_trace(table):
    handheld = table("0@8 0@1", spells=("claim", ""))
    before = handheld.image().tobytes()
    handheld.press("RIGHT A UP")
    assert handheld.shows("Claim: not here")
    handheld.press("A LEFT B B")
    assert handheld.image().tobytes() == before and len(handheld.match.moves) == 2


def test_the_computers_spell_is_explained(table):
    handheld = table(spells=("", "gaze"), levels=(0, 2))
    assert "cast by Adept" in texts_during(handheld, "A A")
    assert_as_if_drawn_afresh(handheld)


@pytest.mark.parametrize("is_open", [0, 1])
def test_only_closed_hands_need_the_curtain(table, is_open):
    assert table(open=is_open).shows("Pass to P1") != bool(is_open)


def test_players_keep_their_side_when_the_other_starts(table):
    assert table().image().crop((0, 108, 32, 118)) == table(first=1).image().crop((0, 108, 32, 118))


def test_the_lesson_does_what_it_says(handheld):
    handheld.open("Masters")
    texts = texts_during(handheld, "A A A A A A A A A")
    assert {"7>3", "6>2", "Tile: +1 on each side"} <= texts
    handheld.play_out()
    assert handheld.shows("You win!")
    assert {"3=3   3=3", "1+7=8   4+4=8"} <= texts_during(handheld, "A A A A A")
    assert handheld.shows("That is Masters!")
