import pytest

from games.dice.hero import FLOORS, Hero
from games.dice.rules import Game
from pocket.core.match import NO_CUP, unpack
from sim import BOARD_TREE
from sim.games.dice.tour import enter_tower
from tests.games.staging import is_asked, watched
from tests.games.tables import lines

FIGHTER = 4


def saves(handheld):
    return handheld.probe.console.saves


def hero_of(handheld):
    return Hero(saves(handheld).get("dice.hero"))


def climbing(handheld, *values):
    """On the ladder, with a hero of this primary, level, experience, floors and gear."""
    gear = values[4:]
    saves(handheld).put("dice.hero", bytes(values[:4]).ljust(4, b"\0") + bytes((len(gear), *gear)))
    saves(handheld).commit()
    enter_tower(handheld)


def fight(handheld, won):
    """Deal the duel, and rig it to end soon. Stop at its result."""
    handheld.press("A")
    match = handheld.match
    deal = bytearray(match.deal)  # not the game itself, which is replayed for its achievements
    deal[6:12] = (255, 0, 255, 1, 0, 0) if won else (1, 0, 0, 255, 0, 255)
    match.start(bytes(deal))
    handheld.press_until("A", "Select Table")


def test_experience_comes_most_from_new_floors():
    hero = Hero(b"")
    for floor, won, expected in (
        (1, False, (1, 25, 0)), (1, True, (2, 25, 1)), (1, True, (2, 65, 1)), (2, True, (3, 65, 2)),
    ):  # fmt: skip
        hero.learn(floor, won)
        assert (hero.level, hero.points, hero.won) == expected


def test_a_saved_hero_can_grow():
    """Fewer slots than there are now, or more and then other fields, are read aright."""
    assert Hero(bytes((1, 2, 3, 4, 2, 5, 4, 3))).gear == [5, 4, 0]
    grown = Hero(bytes((1, 2, 3, 4, 4, 5, 4, 3, 2, 1)))
    assert grown.pack() == bytes((1, 2, 3, 4, 3, 5, 4, 3))


def test_a_saved_duel_holds_its_floor_its_terms_and_its_foes_spell(monkeypatch):
    monkeypatch.chdir(BOARD_TREE)
    match = unpack(Game, Hero(b"").challenge(5).pack())
    assert (match.options["floor"], match.terms.hints, match.terms.stake) == (5, 3, "flee")
    assert match.terms.round == NO_CUP and match.players[1].quirks == {"spell": 0b11}


def test_level_and_gear_go_into_every_deal(monkeypatch):
    monkeypatch.chdir(BOARD_TREE)
    best = Hero(bytes([3] + [255] * 7))
    assert len(lines("dice/foes")) == FLOORS >= 10
    for floor in range(1, FLOORS + 1):
        match = best.challenge(floor)
        game = match.game
        assert (game.primaries[0], game.hp[0], game.edge[0], game.armour[0]) == (3, 241, 15, 15)
        match.moves = bytes(2 * 60)  # far more contests than a duel takes
        assert len("...dice.hero" + "...dice.hero.match") + len(best.pack() + match.pack()) < 350


def test_a_fighter_wins_takes_treasure_and_keeps_it(handheld):
    enter_tower(handheld)
    handheld.press("LEFT A")
    assert handheld.shows("Fighter, level 1")
    said = watched(handheld)
    fight(handheld, True)
    assert any(line.startswith("Puddle ") for line in said)
    handheld.press_until("A", "Level 2! Hit points rise from 85 to 89.")
    assert "level" in handheld.probe.sounds
    handheld.press_until("A", "Take one treasure")
    handheld.choose("Padded coat")
    handheld.restart()
    enter_tower(handheld)
    assert handheld.shows("Fighter, level 2") and handheld.shows("Cinder")
    handheld.press("A")
    assert (handheld.match.game.hp[0], handheld.match.game.armour[0]) == (89, 3)


def test_a_first_hint_warns_of_its_cost(handheld):
    climbing(handheld, 0)
    handheld.press("A SELECT")
    assert handheld.shows("no awards") and not handheld.match.hints


def test_a_cut_in_a_duel_resumes_it(handheld):
    climbing(handheld, 1, 9, 0, 8, 3, 3, 2)
    handheld.press("A")
    handheld.play_move()
    saved = handheld.match.pack()
    handheld.restart()
    enter_tower(handheld)
    assert is_asked(handheld) and handheld.match.pack() == saved and handheld.shows("Kettle")


@pytest.mark.parametrize("frames", (0, 1, 150, 600))
def test_a_cut_during_the_last_blow_pays_once(handheld, frames):
    climbing(handheld, 1, 20, 0, 0, 5, 5, 5)
    handheld.press("A")
    match = handheld.match
    for _ in range(40):
        handheld.tap("A")
        handheld.run_until(lambda: match.is_over() or handheld.idle)
        if match.is_over():
            break
    handheld.run(frames)
    handheld.restart()
    enter_tower(handheld)
    handheld.press_until("A", "Select Gear")
    assert (hero_of(handheld).won, saves(handheld).get("dice.hero.match")) == (1, b"")


def test_treasure_waits_through_a_cut_and_a_refusal(handheld):
    climbing(handheld, 0, 2, 0, 1)
    handheld.press("B B")
    handheld.restart()
    enter_tower(handheld)
    handheld.choose("Lucky acorn")
    assert hero_of(handheld).gear == [0, 0, 1] and handheld.shows("Select Gear")


def test_defeat_teaches_a_little_and_flight_nothing(handheld):
    climbing(handheld, 0)
    handheld.press("A")
    handheld.pause("Concede")
    handheld.choose("Yes")
    assert handheld.shows("Select Gear") and hero_of(handheld).points == 0
    fight(handheld, False)
    assert (hero_of(handheld).points, hero_of(handheld).won) == (25, 0)


@pytest.mark.parametrize(("cleared", "earned"), [(11, True), (10, False)])
def test_the_top_floor_earns_its_achievement(handheld, cleared, earned):
    climbing(handheld, 1, 12, 0, cleared, 4, 4, cleared - 8)
    fight(handheld, True)
    said = watched(handheld)
    handheld.press_until("A", "Select Gear")
    assert ("Top of the Tower" in said, "The Tower is yours!" in said) == (earned, earned)


def test_a_new_hero_replaces_the_old_only_once_chosen(handheld):
    climbing(handheld, 1, 5, 0, 1, 1)
    for keys, expected in (("B", (1, 5)), ("LEFT A", (FIGHTER, 1))):
        handheld.press("SELECT SELECT")
        handheld.choose("Yes")
        handheld.press(keys)
        assert (hero_of(handheld).primary, hero_of(handheld).level) == expected


@pytest.mark.parametrize("primary", [0, FIGHTER])
def test_every_floor_and_every_treasure_fits_the_screen(handheld, primary):
    """The fixture fails on any text that does not fit."""
    climbing(handheld, primary, 20, 99, FLOORS)
    said = watched(handheld)
    for slot in (0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2):
        handheld.press("DOWN " * slot + "A")
    handheld.press("LEFT " * FLOORS + "SELECT")
    assert {line[1] for line in lines("dice/foes")} <= said


def test_continue_returns_to_a_duel_whose_result_is_no_cup_round(handheld):
    climbing(handheld, 0)
    handheld.press("A")
    handheld.play_move()
    saved = handheld.match.pack()
    handheld.restart()
    handheld.open("Continue")
    assert is_asked(handheld) and handheld.match.pack() == saved
    handheld.pause("Concede")
    handheld.choose("Yes")
    fight(handheld, True)
    assert handheld.shows("You win!")


@pytest.mark.parametrize("tower_last", [False, True])
def test_continue_opens_whichever_of_a_duel_and_a_quick_match_was_played_last(handheld, tower_last):
    def duel():
        climbing(handheld, 0)
        handheld.press("A")

    def quick_match():
        handheld.start("dice", {})

    for begin in (quick_match, duel) if tower_last else (duel, quick_match):
        begin()
        handheld.play_move()
        saved = handheld.match.pack()
        handheld.restart()
    handheld.open("Continue")
    assert handheld.match.pack() == saved and handheld.shows("Puddle") == tower_last


@pytest.mark.parametrize("keys", ["B", "B B", "UP"], ids=["odds", "the last contest", "a blend"])
def test_a_refused_hint_leaves_nothing_behind(handheld, keys):
    climbing(handheld, 2, 20, 0, 8, 3, 3, 2)
    handheld.press("A")
    handheld.play_move()
    handheld.match.hints = 3
    handheld.press("SELECT")
    afresh = handheld.image()
    handheld.press(keys + " SELECT")
    assert handheld.shows("No hints are left") and handheld.image() == afresh
