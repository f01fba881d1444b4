import pytest

from games.masters.rules import RULES
from sim.games.masters.notation import NOTATION, SPELLS
from tests.games.masters.positions import deal_of, owners, position
from tests.games.staging import runner_of, staged, watched
from tests.games.tables import lines

BLUE, RED = "2121 5645 1111 3143 A711", "7987 4986 7778 6877 7768"
BOARD, RIVALS_HAND = (33, 0, 127, 108), (128, 0, 160, 88)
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
        ({"sum": 0, "reverse": 1, "ace": 1, "order": 1}, "Same Ace Reverse Order"),
        ({"same": 0, "sum": 0, "wall": 1, "combo": 1}, "Higher wins"),
    ],
)
def test_the_rules_in_force_are_named(table, options, text):
    assert text in table(**options).texts


@pytest.mark.parametrize("spell", SPELLS)
def test_every_spell_is_explained_and_cast_by_buttons(table, spell):
    handheld = table("0@8 0@1", spells=(spell, spell))
    before, picture = handheld.image().tobytes(), handheld.image().convert("RGB")
    handheld.press("RIGHT")
    assert handheld.shows(spell.title() + ": ") and handheld.shows("Ⓐ Cast")
    for box in (BOARD, RIVALS_HAND):
        assert handheld.image().convert("RGB").crop(box) == picture.crop(box)
    handheld.press("RIGHT A")
    assert handheld.shows("Not yours") and handheld.probe.sounds[-1] == "refuse"
    handheld.press("B")
    assert handheld.image().tobytes() == before
    handheld.press("RIGHT A" if spell in ("gaze", "topsy") else "RIGHT A A")
    assert (handheld.match.moves[-1] - 45) // 9 == SPELLS.index(spell)
    assert_as_if_drawn_afresh(handheld)
    handheld.play_move()
    handheld.press("RIGHT")
    assert handheld.shows(spell.title() + ": ")


def test_a_spell_that_is_only_aimed_leaves_no_trace(table):
    handheld = table("0@8 0@1", spells=("claim", ""))
    before = handheld.image().tobytes()
    handheld.press("RIGHT A UP")
    assert handheld.shows("Claim: not here")
    handheld.press("A LEFT B B")
    assert handheld.image().tobytes() == before and len(handheld.match.moves) == 2


def test_the_computers_spell_is_explained(table):
    handheld = table(spells=("", "gaze"), levels=(0, 2))
    said = texts_during(handheld, "A A")
    name = runner_of(handheld).table.names[1]
    assert {name + ": Gaze!", "Gaze: see and weaken your hand"} <= said
    assert "Gaze: see and weaken your hand" in texts_during(handheld, "B")
    assert_as_if_drawn_afresh(handheld)


@pytest.mark.parametrize("is_open", [0, 1])
def test_only_closed_hands_need_the_curtain(table, is_open):
    assert table(open=is_open).shows("Pass to P1") != bool(is_open)


def test_players_keep_their_side_when_the_other_starts(table):
    assert table().image().crop((0, 108, 32, 118)) == table(first=1).image().crop((0, 108, 32, 118))


def test_the_lesson_does_what_it_says(handheld):
    handheld.open("Masters")
    texts = watched(handheld)
    for _ in range(40):
        if not handheld.at_result:
            handheld.follow_lesson()
    assert {"7>3", "6>2", "Tile: +1 on each side", "6>3", "Press Ⓑ to see it again"} <= texts
    assert handheld.shows("You win!")
    handheld.press_until("A", "That is Masters!")
    assert {"3=3   3=3", "1+7=8   4+4=8"} <= texts


def test_b_replays_the_last_move_and_changes_nothing(table):
    handheld = table(BEFORE_SUM + " 3@0", combo=1)
    before = handheld.image().tobytes()
    assert {"1+7=8   4+4=8", "9>8"} <= texts_during(handheld, "B")
    assert handheld.image().tobytes() == before and len(handheld.match.moves) == 7
    assert "This card flipped nothing" in texts_during(table("0@8"), "B")


def test_only_the_last_card_has_a_white_edge(table):
    handheld = table("0@8 0@1")
    handheld.press("A A")

    def is_marked(cell):
        edge = 32 + cell % 3 * 32 + 16, cell // 3 * 36
        return min(handheld.image().convert("RGB").getpixel(edge)) > 200

    assert [cell for cell in range(9) if is_marked(cell)] == [4]


def test_reverse_and_ace_show_their_numbers(table):
    assert "5<9" in texts_during(table("0@8 0@1", reverse=1), "A UP RIGHT A")
    handheld = table("4@4", ace=1)
    handheld.match.game.cards[5] = runner_of(handheld).seen.cards[5] = bytes((2, 2, 1, 2, 0, 0))
    handheld.press("A UP LEFT")
    assert handheld.shows("Ace! Flips 1")
    assert "1 beats A" in texts_during(handheld, "A")


def test_order_keeps_the_cursor_on_the_card_that_is_due(table):
    handheld = table("0@8 0@1", order=1)
    handheld.press("DOWN DOWN A A")
    assert handheld.match.moves[-1] // 9 == 1


def test_both_players_are_named_with_spells_on(table):
    handheld = table(spells=("might gaze topsy",) * 2, levels=(0, 3))
    assert set(runner_of(handheld).table.names) <= set(handheld.texts)


def test_every_region_and_cloth_has_a_board_of_its_own(table):
    handheld = table()
    runner, boards = runner_of(handheld), set()
    for look in range(20):
        runner.table.cloth = look % 4
        if look >= 4:
            runner.seen.options["region"] = look - 4
        handheld.press("START B")
        boards.add(handheld.image().crop(BOARD).tobytes())
    assert len(boards) == 20


def test_the_pause_menu_spells_out_every_rule(table):
    handheld = table(wall=1, combo=1, reverse=1, ace=1, order=1)
    handheld.pause("This match")
    assert set(RULES) <= set(handheld.texts) and handheld.shows("the lower number wins")


def test_a_big_flip_gets_a_line(table):
    handheld = table(BEFORE_SUM, levels=(0, 1), combo=1)
    said = texts_during(handheld, "A UP LEFT A")
    rival = runner_of(handheld).table.players[1]
    assert any(text in lines("cast/lines")[rival.portrait - 3][3] for text in said if len(text) > 2)
    assert runner_of(handheld)._remarks < 2


def test_a_spells_line_leaves_room_for_its_sign(table):
    font = table().probe.console.screen.font
    assert max(font.measure(text) for _, *texts in lines("masters/book") for text in texts) <= 143


@pytest.mark.parametrize("moves", ["", "0@0 0@1"])
def test_the_prompts_say_how_to_pick_a_card_with_spells_on(table, moves):
    prompts = table(moves, spells=("gaze", "gaze")).prompts
    assert prompts.startswith("Ⓐ Pick  ◀▶ Spell") and ("Ⓑ" in prompts) == bool(moves)


def test_the_review_offers_no_replay_of_a_spell(table):
    handheld = table("gaze 0@0 0@1 1@2 1@3 2@4 2@5 3@6 3@7 4@8", spells=("gaze", ""))
    handheld.press("SELECT")
    handheld.press_until("LEFT", "1. Gaze")
    assert "Ⓐ" not in handheld.prompts
    handheld.press("RIGHT")
    assert "Ⓐ" in handheld.prompts
